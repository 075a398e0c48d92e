/** The pool's calls on lists. Each checks and copies its arguments, then says what one item takes. */
import { Gt } from '../groups/pairing/gt.js';
import { anyPairingContextOf } from '../groups/pairing/pairing-group.js';
import { checkDerivation, checkOwnKeys, deriveFromSecret } from '../key-exchange/derive.js';
import { keyExchangeCoreOf } from '../key-exchange/scheme.js';
import { verifierOf } from '../key-exchange/verifier.js';
import type { Bytes } from '../runtime/bytes.js';
import {
  checkList,
  checkOptions,
  checkSecretKey,
  copyBytes,
  describe,
  isBytes,
} from '../runtime/checks.js';
import { atIndex, mismatch } from '../runtime/errors.js';
import { wipe } from '../runtime/secrets.js';
import { Status, statusError } from '../runtime/status.js';
import { type Steps, step } from '../runtime/steps.js';
import type { KeyExchange } from '../types.js';
import { readItems, runBatch } from './batch.js';
import { LANES, operationsInLanes } from './lanes.js';
import { type BatchSettings, checkBatchOptions } from './options.js';
import type { Scheduler } from './scheduler.js';
import { finalPower, multiplyInto } from './shares.js';

const COMMON = ['signal', 'onProgress'] as const;

export async function pairings(
  scheduler: Scheduler,
  group: unknown,
  pairs: unknown,
  options?: unknown,
): Promise<unknown[]> {
  const context = anyPairingContextOf('group', group);
  const given = checkOptions(options, ['algorithm', 'settled', ...COMMON]);
  const { id } = context.algorithm('options.algorithm', given.algorithm);
  const settings = checkBatchOptions(given);
  const items = readItems('pairs', pairs, settings, (pair) => context.pairStates(pair));
  function* steps(states: readonly Bytes[]): Steps<Gt> {
    const { output } = yield step(context.core, 'pairing', context.gtStateLength, id, ...states);
    return new Gt(context, output);
  }
  return runBatch(scheduler, { items, steps }, settings);
}

export async function pairingProduct(
  scheduler: Scheduler,
  group: unknown,
  pairs: unknown,
  options?: unknown,
): Promise<Gt> {
  const context = anyPairingContextOf('group', group);
  const { core, descriptor, gtStateLength } = context;
  const settings = checkBatchOptions(checkOptions(options, COMMON));
  const algorithm = context.algorithm('algorithm', undefined);
  const states = checkList('pairs', pairs, (pair) => context.pairStates(pair));

  // An item is a few pairs whose loops run as one. Each worker gets as many, of about equal size.
  const rounds = Math.ceil(states.length / (descriptor.millerBatch * scheduler.workers));
  const count = Math.min(rounds * scheduler.workers, states.length);
  const countBefore = (index: number): number => Math.floor((index * states.length) / count);
  const items = Array.from({ length: count }, (_, i) =>
    states.slice(countBefore(i), countBefore(i + 1)),
  );
  const [one, product] = [context.one(), context.one()];
  function* steps(some: readonly (readonly Bytes[])[]): Steps<void> {
    const inputs = [algorithm.id, one, Uint8Array.of(some.length), ...some.flat()];
    const { output } = yield step(core, 'miller_accumulate', gtStateLength, ...inputs);
    multiplyInto(context, product, output);
    wipe(output);
  }
  try {
    await runBatch(scheduler, { items, steps, countBefore }, settings);
    return new Gt(context, finalPower(context, algorithm, product));
  } finally {
    wipe(product);
  }
}

/** The secret that `secretKey` shares with each public key, as `finish` turns it into a result. */
async function exchangeWithEach(
  scheduler: Scheduler,
  scheme: KeyExchange,
  secretKey: Uint8Array,
  publicKeys: unknown,
  settings: BatchSettings,
  finish: (secret: Bytes, publicKey: Bytes) => Bytes,
): Promise<unknown[]> {
  const core = keyExchangeCoreOf(scheme);
  const { lengths } = scheme;
  const own = secretKey.slice();
  function* steps(peer: Bytes, index: number): Steps<Bytes> {
    const { status, output } = yield step(core, 'shared_secret', lengths.sharedSecret, own, peer);
    if (status === Status.Ok) return finish(output, peer);
    const error = statusError(status, 'publicKey');
    throw status === Status.ZeroSecret ? error : atIndex(error, index);
  }
  try {
    const items = readItems('publicKeys', publicKeys, settings, (key) =>
      copyBytes('publicKey', key, lengths.publicKey),
    );
    const lanes = operationsInLanes(core.module).includes('shared_secret') ? LANES : 1;
    return await runBatch(scheduler, { items, steps, lanes }, settings);
  } finally {
    own.fill(0);
  }
}

export async function sharedSecrets(
  scheduler: Scheduler,
  scheme: KeyExchange,
  secretKey: unknown,
  publicKeys: unknown,
  options?: unknown,
): Promise<unknown[]> {
  keyExchangeCoreOf(scheme);
  const settings = checkBatchOptions(checkOptions(options, ['settled', ...COMMON]));
  const own = checkSecretKey('secretKey', secretKey, scheme.lengths.secretKey);
  return exchangeWithEach(scheduler, scheme, own, publicKeys, settings, (secret) => secret);
}

export async function deriveKeys(
  scheduler: Scheduler,
  scheme: KeyExchange,
  own: unknown,
  publicKeys: unknown,
  options?: unknown,
): Promise<unknown[]> {
  keyExchangeCoreOf(scheme);
  const given = checkOptions(options, ['info', 'salt', 'length', 'settled', ...COMMON]);
  const settings = checkBatchOptions(given);
  const derivation = checkDerivation({ salt: given.salt, info: given.info, length: given.length });
  try {
    const pair = checkOwnKeys(own, scheme, scheme.lengths);
    const publicKey = pair.publicKey.slice();
    const derive = (secret: Bytes, peer: Bytes): Bytes =>
      deriveFromSecret(scheme.name, secret, [publicKey, peer], derivation);
    return await exchangeWithEach(scheduler, scheme, pair.secretKey, publicKeys, settings, derive);
  } finally {
    derivation.salt.fill(0);
  }
}

export async function verify(
  scheduler: Scheduler,
  scheme: unknown,
  signed: unknown,
  options?: unknown,
): Promise<unknown[]> {
  const verifier = verifierOf(scheme);
  const settings = checkBatchOptions(checkOptions(options, COMMON));
  const items = checkList('items', signed, (item) => {
    if (typeof item !== 'object' || item === null) {
      throw mismatch('items', '{ signature, message, publicKey }', describe(item));
    }
    const copyOf = (name: string): unknown => {
      const value = (item as Record<string, unknown>)[name];
      return isBytes(value) ? copyBytes(name, value) : value;
    };
    return verifier(copyOf('signature'), copyOf('message'), copyOf('publicKey'));
  });
  return runBatch(scheduler, { items, steps: (steps) => steps }, settings);
}
