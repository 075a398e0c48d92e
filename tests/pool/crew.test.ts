/** The rounds of one `pairingSync`, through real slots whose two ends are both on this thread. */
import { tzv_p672x3 as group } from 'tracezero';
import { tzv_b79x3 } from 'tracezero/research/tzv_b79x3';
import { countOperations } from 'tracezero/tools';
import { afterEach, expect, test, vi } from 'vitest';
import { withRoom } from '../../bindings/pool/room.js';
import { Crew } from '../../bindings/pool/shared-memory/crew.js';
import { PoolSlot, WorkerSlot } from '../../bindings/pool/shared-memory/slot.js';
import { Core, coreOf } from '../../bindings/runtime/core.js';
import { pairByCrew } from '../support/crew.js';
import { vectorsOf } from '../support/vectors.js';

function vectorOf(set) {
  const { P, Q, value } = vectorsOf(set.name).pairing.find((vector) => vector.value[1] !== 0n);
  return { pair: [P, Q].map(set.Point.fromAffine), value };
}

const { pair, value } = vectorOf(group);
/** A slot's header and times come before its data. */
const DATA_AT = 104;
const isWiped = (bytes) => bytes.every((byte) => byte === 0);

afterEach(() => vi.restoreAllMocks());

/** A worker that serves each share as it is posted, or leaves it unclaimed if it `misses` it. */
function promptWorker(misses = () => false, set = group) {
  const slot = new PoolSlot();
  const otherEnd = new WorkerSlot(slot.buffer);
  const served = [];
  const arrays = [new Uint8Array(slot.buffer, DATA_AT)];
  let round = 0;
  function run({ operation, outputLength, inputs }, outputs) {
    served.push(operation);
    arrays.push(inputs);
    const start = performance.timeOrigin + performance.now();
    coreOf('group', set).run(operation, outputs.subarray(0, outputLength), inputs);
    return { statuses: [0], times: [start, performance.timeOrigin + performance.now()] };
  }
  return {
    served,
    /** Where its inputs and outputs have been. */
    arrays,
    canTakeShare: () => slot.isReady,
    handOver(work) {
      slot.post(0, work, false);
      if (!misses(round++)) otherEnd.watch(run);
      return 0;
    },
    collect(deadline, outputs) {
      arrays.push(outputs);
      return slot.collect(deadline, outputs);
    },
  };
}

const outputsOf = (spy) =>
  spy.mock.results.filter(({ type }) => type === 'return').map(({ value }) => value);

test.each([
  ['every round', () => false, 15],
  ['every other round', (round) => round % 2 === 1, 7],
])('a worker takes %s of a relay, and only the value is left', (_, misses, evaluations) => {
  const worker = promptWorker(misses);
  const run = vi.spyOn(Core.prototype, 'run');
  const result = pairByCrew(group, pair, { connections: [worker] });
  expect([...outputsOf(run).slice(0, -1), ...worker.arrays].every(isWiped)).toBe(true);
  expect(result.value.toCoefficients()).toEqual(value);
  expect(result.legs.map((leg) => `${leg.index}@${leg.worker}`)).toEqual(['0@-1', '1@0']);
  expect(worker.served).toEqual([
    'relay_start',
    ...Array(evaluations).fill('relay_evaluate'),
    'final_power_share',
  ]);
});

test.each([
  ['optimalAte', ['miller_piece', 'final_power_share']],
  ['twoWay', ['miller_piece', 'final_power_share']],
  ['tzv', ['miller_piece']],
])('on three threads, the first worker of %s serves %j', (algorithm, served) => {
  const connections = [promptWorker(), promptWorker()];
  const result = pairByCrew(group, pair, { algorithm, connections });
  expect(result.value.toCoefficients()).toEqual(value);
  expect(connections[0].served).toEqual(served);
});

test('the final power stays whole while the worker has yet to answer, and counts once', () => {
  const silent = { canTakeShare: () => false };
  const run = vi.spyOn(Core.prototype, 'run');
  const { crew } = pairByCrew(group, pair, { connections: [silent] });
  expect(run.mock.lastCall[0]).toBe('final_power');
  expect(crew.gained).toBe(false);
  for (const options of [{ connections: [silent] }, {}]) {
    const { counts } = countOperations(() => pairByCrew(group, pair, options));
    expect(counts.tzv_p672x3.finalPower).toBe(1);
  }
});

test.each([group, tzv_b79x3])('$name: more shares than one final power takes', (set) => {
  const { pair, value } = vectorOf(set);
  const connections = Array.from({ length: 11 }, () => promptWorker(undefined, set));
  const result = pairByCrew(set, pair, { connections });
  expect(result.legs.length).toBeGreaterThan(8);
  expect(result.value.toCoefficients()).toEqual(value);
});

test.each([
  ['relay_find', 3],
  ['final_power_share', 0],
])('a failure of %s on the calling thread wipes all, and frees the slot', (failing, first) => {
  const worker = promptWorker();
  const { run: original } = Core.prototype;
  const run = vi.spyOn(Core.prototype, 'run').mockImplementation(function (...args) {
    const [operation, , input] = args;
    if (operation === failing && input[0] === first) throw new Error('a trap');
    return original.apply(this, args);
  });
  expect(() => pairByCrew(group, pair, { connections: [worker] })).toThrow('a trap');
  expect(worker.served.length).toBeGreaterThan(3);
  expect([...outputsOf(run), ...worker.arrays].every(isWiped)).toBe(true);
  expect(worker.canTakeShare()).toBe(true);
});

const { module } = coreOf('group', group);
const ones = new Uint8Array(504).fill(1);
const product = { module, operation: 'gt_multiply', outputLength: 504, calls: [[ones, ones]] };
const crewOf = (connection) => new Crew(coreOf('group', group), [{ connection, worker: 0 }]);

test('a failure while the shares travel takes them back, and wipes the slot', () => {
  const worker = promptWorker(() => true);
  const fail = () => expect.fail('no memory');
  expect(() => crewOf(worker).run([product, product], new Uint8Array(1008), fail)).toThrow(
    'no memory',
  );
  expect(worker.canTakeShare()).toBe(true);
  expect(isWiped(worker.arrays[0])).toBe(true);
});

test.each([
  [0, true],
  [3, false],
])('a share of 1 ms whose worker takes %i ms to wake gains: %s', (wakingMs, gained) => {
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const crew = crewOf({
    canTakeShare: () => true,
    handOver: () => wakingMs,
    collect: () => [0, 1],
  });
  crew.run([product, product], new Uint8Array(1008));
  expect(crew.gained).toBe(gained);
});

test('a room that is lent inside another leaves that one alone, and the next is zero', () => {
  const outer = withRoom(100, (room) => {
    room.fill(1);
    withRoom(100, (inner) => inner.fill(2));
    return room.slice();
  });
  expect(outer).toEqual(new Uint8Array(100).fill(1));
  for (const length of [50, 100_000]) {
    expect(withRoom(length, (room) => room.slice())).toEqual(new Uint8Array(length));
  }
});
