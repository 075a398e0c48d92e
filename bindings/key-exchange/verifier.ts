/** How the pool finds the steps of a signature scheme's `verify`. */
import { describeSet } from '../runtime/core.js';
import { mismatch } from '../runtime/errors.js';
import type { Steps } from '../runtime/steps.js';

/** Checks the types and lengths at once, and leaves the work to the steps. */
export type Verifier = (signature: unknown, message: unknown, publicKey: unknown) => Steps<boolean>;

const verifiers = /* @__PURE__ */ new WeakMap<object, Verifier>();

export function registerVerifier<Scheme extends object>(
  scheme: Scheme,
  verifier: Verifier,
): Scheme {
  verifiers.set(scheme, verifier);
  return scheme;
}

export function verifierOf(scheme: unknown): Verifier {
  const verifier = verifiers.get(scheme as object);
  if (verifier) return verifier;
  throw mismatch('scheme', 'a signature scheme of tracezero', describeSet(scheme));
}
