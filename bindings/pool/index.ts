/**
 * Pairings, key exchanges and signature checks on several threads.
 * @module tracezero/pool
 */
import { checkInteger, checkOptions } from '../runtime/checks.js';
import { coreOf } from '../runtime/core.js';
import { assertAtMost, MAX_WORKERS } from '../runtime/limits.js';
import { guardMethods, refuseStray } from '../runtime/publish.js';
import { deriveKeys, pairingProduct, pairings, sharedSecrets, verify } from './batch-calls.js';
import { checkCallback } from './options.js';
import { pairing } from './pairing.js';
import { Scheduler } from './scheduler.js';
import { createPairingSync } from './shared-memory/pairing-sync.js';
import { hasSharedMemory } from './shared-memory/slot.js';
import { coreCount, spawnerOf } from './spawn.js';
import type { Pool, PoolOptions, PoolWorker } from './types.js';

export type * from './types.js';

type Methods = Record<string, (...args: never[]) => Promise<unknown>>;

/** Guards methods that return promises, so that a stray argument rejects like any other. */
function guardAsyncMethods(methods: Methods): Methods {
  const rejecting = Object.entries(guardMethods(methods)).map(([name, method]) => {
    const call = async (...args: never[]): Promise<unknown> => method(...args);
    return [name, Object.defineProperty(call, 'length', { value: method.length })];
  });
  return Object.fromEntries(rejecting);
}

/**
 * Makes a pool of Web Workers, or of `worker_threads` in Node. None starts before it is needed.
 * @example const value = await createPool({ workers: 3 }).pairing(tzv_b103x3, P, Q);
 */
export function createPool(options?: PoolOptions): Pool;
export function createPool(options?: PoolOptions, ...extra: unknown[]): Pool {
  refuseStray(extra);
  const cores = coreCount();
  const { workers: asked = cores, createWorker } = checkOptions(options, [
    'workers',
    'createWorker',
  ]);
  const workers = checkInteger('options.workers', asked, 1);
  assertAtMost('options.workers', workers, MAX_WORKERS, 'workers');
  const spawn = checkCallback<() => PoolWorker>('options.createWorker', createWorker);
  const scheduler = new Scheduler(workers, spawnerOf(spawn));
  const sharedMemory = hasSharedMemory();
  const close = (): Promise<void> => scheduler.close();
  // Where the symbol is missing, compilers that lower `await using` look for the registered one.
  const dispose: typeof Symbol.asyncDispose =
    Symbol.asyncDispose ?? Symbol.for('Symbol.asyncDispose');
  const pool = {
    workers,
    sharedMemory,
    ...guardMethods({ pairingSync: createPairingSync(scheduler, cores, sharedMemory) }),
    ...guardAsyncMethods({
      start: (set?: unknown) =>
        scheduler.start(set === undefined ? set : coreOf('group', set).module, sharedMemory),
      pairing: pairing.bind(undefined, scheduler, cores),
      pairings: pairings.bind(undefined, scheduler),
      pairingProduct: pairingProduct.bind(undefined, scheduler),
      sharedSecrets: sharedSecrets.bind(undefined, scheduler),
      deriveKeys: deriveKeys.bind(undefined, scheduler),
      verify: verify.bind(undefined, scheduler),
    }),
    // Whatever it is given, as in `.then(pool.close)`, it has to stop the workers.
    close,
    [dispose]: close,
  };
  // The set's name in the types is the caller's; at run time the calls have checked it.
  return Object.freeze(pool) as unknown as Pool;
}
