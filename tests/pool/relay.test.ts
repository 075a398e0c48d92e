/** The stages of a relay, through a real slot whose two ends are both on this thread. */
import { tzv_p672x3 as group } from 'tracezero';
import { afterEach, expect, test, vi } from 'vitest';
import { PoolSlot, WorkerSlot } from '../../bindings/pool/shared-memory/slot.js';
import { Core, coreOf } from '../../bindings/runtime/core.js';
import { pairByRelay } from '../support/relay.js';
import { vectorsOf } from '../support/vectors.js';

const { P, Q, value } = vectorsOf(group.name).pairing.find((vector) => vector.value[1] !== 0n);
const pair = [P, Q].map(group.Point.fromAffine);
const isWiped = (bytes) => bytes.every((byte) => byte === 0);

afterEach(() => vi.restoreAllMocks());

/** A worker that serves each stage as it is posted, or leaves it unclaimed if it `misses` it. */
function promptWorker(misses = () => false) {
  const slot = new PoolSlot();
  const otherEnd = new WorkerSlot(slot.buffer);
  const [served, collected] = [[], []];
  let stage = 0;
  function run({ operation, outputLength, inputs }) {
    served.push(operation);
    const outputs = coreOf('group', group).run(operation, outputLength, inputs);
    return { outputs, statuses: [0], times: [0, 0] };
  }
  const connection = {
    canTakeShare: () => slot.isReady,
    handOver(work) {
      slot.post(0, work, false);
      if (!misses(stage++)) otherEnd.watch(run);
    },
    collect(deadline) {
      const result = slot.collect(deadline);
      if (result) collected.push(result.outputs);
      return result;
    },
  };
  return { connection, served, collected };
}

const outputsOf = (spy) =>
  spy.mock.results.filter(({ type }) => type === 'return').map(({ value }) => value);

test.each([
  ['every stage', () => false, 15],
  ['every other stage', (stage) => stage % 2 === 1, 7],
])('a worker takes %s, and only the value is left', (_, misses, evaluations) => {
  const { connection, served, collected } = promptWorker(misses);
  const run = vi.spyOn(Core.prototype, 'run');
  const result = pairByRelay(group, ...pair, connection);
  expect([...outputsOf(run).slice(0, -1), ...collected].every(isWiped)).toBe(true);
  expect(result.toCoefficients()).toEqual(value);
  expect(served).toEqual(['relay_start', ...Array(evaluations).fill('relay_evaluate')]);
});

test('a failure on the calling thread wipes the stages so far, and frees the slot', () => {
  const { connection, collected } = promptWorker();
  const { run: original } = Core.prototype;
  const run = vi.spyOn(Core.prototype, 'run').mockImplementation(function (...args) {
    const [operation, , stage] = args;
    if (operation === 'relay_find' && stage[0] === 3) throw new Error('a trap');
    return original.apply(this, args);
  });
  expect(() => pairByRelay(group, ...pair, connection)).toThrow('a trap');
  expect(collected).toHaveLength(4);
  expect([...outputsOf(run), ...collected].every(isWiped)).toBe(true);
  expect(connection.canTakeShare()).toBe(true);
});
