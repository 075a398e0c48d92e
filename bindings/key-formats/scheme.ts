/** The arguments that `parseKey` and `formatKey` share. */
import type { KeyExchange, Keys } from '../key-exchange/types.js';
import { checkBoolean, checkOptions } from '../runtime/checks.js';
import { coreOf } from '../runtime/core.js';
import { mismatch } from '../runtime/errors.js';
import type { KeyAlgorithm } from './labelled-key.js';

/** By name, so that these functions bundle no set, and no set bundles them. */
const ALGORITHMS: Partial<Record<string, KeyAlgorithm>> = { x25519: 'X25519', ed25519: 'Ed25519' };

export function checkSecretOption(options: unknown): boolean {
  const { secret = false } = checkOptions(options, ['secret']);
  return checkBoolean('options.secret', secret);
}

/** The lengths of a scheme's keys, and its algorithm if it has standard forms. */
export function checkScheme(scheme: Keys): {
  secretKey: number;
  publicKey: number;
  algorithm?: KeyAlgorithm;
} {
  const expected = 'a key exchange or a signature scheme';
  coreOf('scheme', scheme, expected);
  if (typeof scheme.getPublicKey !== 'function') {
    throw mismatch('scheme', expected, `one of ${scheme.name} that has no key pairs`);
  }
  const { secretKey, publicKey } = (scheme as KeyExchange).lengths;
  return { secretKey, publicKey, algorithm: ALGORITHMS[scheme.name] };
}
