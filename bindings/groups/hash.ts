import { sha256 } from '@noble/hashes/sha2.js';
import { type Bytes, concat } from '../runtime/bytes.js';
import { checkBytes, checkLabel, checkOptions } from '../runtime/checks.js';
import { mismatch } from '../runtime/errors.js';
import { report } from '../runtime/observer.js';
import { temporary, wipe } from '../runtime/secrets.js';
import { Status } from '../runtime/status.js';
import { runSteps, type Steps, step } from '../runtime/steps.js';
import { utf8ToBytes } from '../runtime/text.js';
import type { GroupContext } from './context.js';

const MAX_TAG_LENGTH = 255;

/** Reads a domain tag, which is text or bytes, and not empty. */
export function checkDst(argument: string, value: unknown): Bytes {
  const dst = checkLabel(argument, value);
  if (dst.length > 0) return dst;
  throw mismatch(argument, 'a domain tag', value === undefined ? 'none' : 'an empty one');
}

/** The arguments of `hashToPoint` and `hashToScalar`. */
function checkHashInput(message: unknown, options: unknown): [Uint8Array, Bytes] {
  const dst = checkDst('options.dst', checkOptions(options, ['dst']).dst);
  return [checkBytes('message', message), dst];
}

/** RFC 9380's DST_prime: the tag, hashed if it is too long (section 5.3.3), then its length. */
function primed(dst: Uint8Array): Bytes {
  const oversize = dst.length > MAX_TAG_LENGTH;
  const tag = oversize ? sha256(concat(utf8ToBytes('H2C-OVERSIZE-DST-'), dst)) : dst;
  return concat(tag, Uint8Array.of(tag.length));
}

type Hasher = ReturnType<typeof sha256.create>;

/** The first part of RFC 9380's expand_message_xmd with SHA-256, which reads the message. */
function absorb(message: Uint8Array): Hasher {
  return sha256.create().update(new Uint8Array(sha256.blockLen)).update(message);
}

/** The rest of it. It uses `absorbed` up, and leaves no copy of the message or the result. */
function expand(absorbed: Hasher, dst: Uint8Array, length: number): Bytes {
  const tag = primed(dst);
  const seed = absorbed.update(concat(Uint8Array.of(length >> 8, length, 0), tag)).digest();
  const uniform = new Uint8Array(length);
  const block = new Uint8Array(seed.length);
  for (let offset = 0, index = 1; offset < length; offset += block.length, index++) {
    for (let i = 0; i < block.length; i++) block[i] ^= seed[i];
    const hasher = sha256.create().update(block).update(Uint8Array.of(index)).update(tag);
    hasher.digestInto(block);
    hasher.destroy();
    uniform.set(block.subarray(0, length - offset), offset);
  }
  wipe(seed, block);
  return uniform;
}

/** Tries the counters 0, 1, 2, …; each succeeds with a chance of at least 2^-genus. */
export function* hashSteps(
  context: GroupContext,
  operation: string,
  message: unknown,
  options: unknown,
  lengths = { input: context.descriptor.lengths.hash, output: context.pointLength },
): Steps<Bytes> {
  const [bytes, dst] = checkHashInput(message, options);
  const absorbed = absorb(bytes);
  for (let counter = 0; ; counter++) {
    const attempt = absorbed.clone().update(Uint8Array.of(counter >> 8, counter));
    const uniform = expand(attempt, dst, lengths.input);
    const { status, output } = yield step(context.core, operation, lengths.output, uniform);
    wipe(uniform);
    if (status !== Status.Ok) continue;
    absorbed.destroy();
    return output;
  }
}

export function hashToState(context: GroupContext, message: unknown, options: unknown): Bytes {
  return runSteps(hashSteps(context, 'point_from_hash', message, options));
}

/** RFC 9380's hash_to_curve, for a group that has it. It maps two big-endian field elements. */
export function* hashToCurveSteps(
  context: GroupContext,
  message: unknown,
  options: unknown,
): Steps<Bytes> {
  const { degree, lengths } = context.descriptor;
  const [bytes, dst] = checkHashInput(message, options);
  const uniform = expand(absorb(bytes), dst, lengths.hash);
  const size = lengths.hash / (2 * degree);
  for (let start = 0; start < uniform.length; start += size) {
    uniform.subarray(start, start + size).reverse();
  }
  const { output } = yield step(context.core, 'point_from_hash', context.pointLength, uniform);
  wipe(uniform);
  return output;
}

/** RFC 9380's expand_message_xmd with SHA-256, on unchecked arguments, into a temporary. */
function expandMessage(message: unknown, options: unknown, length: number): Bytes {
  const [bytes, dst] = checkHashInput(message, options);
  return temporary(expand(absorb(bytes), dst, length));
}

/** Constant-time in the message's content. */
export function hashToScalarBytes(
  context: GroupContext,
  message: unknown,
  options: unknown,
): Bytes {
  const uniform = expandMessage(message, options, context.scalarHashLength);
  report(context.descriptor.name, 'hash_to_scalar', [], Status.Ok);
  return context.reduceScalar(uniform);
}
