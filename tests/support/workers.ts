import { Worker } from 'node:worker_threads';
import { createPool } from 'tracezero/pool';
import { onTestFinished } from 'vitest';
import { WORKER_SOURCE } from '../../bindings/generated/worker-source.js';

/** A pool that is closed when the test ends. */
export function openPool(options?) {
  const pool = createPool(options);
  onTestFinished(() => pool.close());
  return pool;
}

/**
 * A `createWorker` that keeps its workers in `started`. `prelude(n)` is code that the nth worker
 * runs first, with `port` for its parent port.
 */
export function trackedWorkers(prelude = (_n) => '') {
  const started = [];
  function createWorker() {
    const port = "const port = process.getBuiltinModule('node:worker_threads').parentPort";
    const source = `${port}; ${prelude(started.length)}; ${WORKER_SOURCE}`;
    started.push(new Worker(source, { eval: true, execArgv: [] }));
    return started.at(-1);
  }
  return { started, createWorker };
}
