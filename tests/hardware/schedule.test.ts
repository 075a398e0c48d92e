import { scheduleKwon } from 'tracezero/hardware';
import { ec_t97, ec_t127 } from 'tracezero/research';
import { describe, expect, test } from 'vitest';

const AT_RESET = ['alpha', 'beta', 'x', 'y', 'd', 't0', 't1', 't2', 't3', 't4', 't5'];

const productsOf = ({ operations }, line) =>
  operations.filter((op) => op.line === line && op.round === 1 && op.unit.startsWith('mul'));

describe("the authors' hardware", () => {
  const paper = scheduleKwon(ec_t97);
  const overlapped = scheduleKwon(ec_t97, { schedule: 'overlapped' });

  test('each line takes what their table charges', () => {
    const n = 25;
    const round = paper.steps.filter((step) => step.round === 50);
    expect(round.map(({ line, start, end }) => [line, end - start])).toEqual([
      [3, 2 + 2],
      [4, 0 + 2],
      [5, n + 2],
      [6, 1 + 2],
      [7, n + n + 2],
      [8, 0 + 2],
    ]);
    expect(productsOf(paper, 7)).toHaveLength(18);
  });

  test('the totals', () => {
    const { setup, loop, finalPower } = paper.phases;
    expect(loop).toBe(8730);
    expect(setup + loop + finalPower).toBe(paper.cycles);
    expect(paper.cycles).toBeLessThanOrEqual(9400);
    expect(paper.publishedCycles).toBe(12_866);
    expect(paper.microseconds).toBe(paper.cycles / 15);
    expect(scheduleKwon(ec_t97, { clockMHz: 29.3 }).microseconds).toBe(paper.cycles / 29.3);
  });

  test('overlapped, the next γ is formed while 13 products multiply by this one', () => {
    expect(overlapped.cycles).toBeLessThanOrEqual(6500);
    expect(productsOf(overlapped, 7)).toHaveLength(13);
    const find = (line, round) =>
      overlapped.steps.find((step) => step.line === line && step.round === round);
    expect(find(5, 51).start).toBeLessThan(find(7, 50).end);
    expect(find(5, 51).end).toBeLessThanOrEqual(find(7, 51).start);
    expect(find(7, 50).end - find(7, 50).start).toBe(25 + 25 + 2);
  });

  test('the inverter works for 2m + 2 cycles in all', () => {
    expect(paper.units.at(-1)).toMatchObject({ name: 'inverter', utilisation: 196 / paper.cycles });
  });
});

test("the loop follows the table's sum at every digit size", () => {
  for (let digitSize = 1; digitSize <= 32; digitSize++) {
    const n = Math.ceil(127 / digitSize);
    expect(scheduleKwon(ec_t127, { digitSize }).phases.loop).toBe(127 * (3 * n + 15));
  }
});

describe('combinerCycles', () => {
  test('is the n_m of the table, whose round takes 2n + n_m + 15 cycles', () => {
    for (const combinerCycles of [1, 7, 25]) {
      expect(scheduleKwon(ec_t97, { combinerCycles }).phases.loop).toBe(97 * (65 + combinerCycles));
    }
  });

  test('is in the settings only if it was given, so that they fit any digit size', () => {
    const { settings, cycles } = scheduleKwon(ec_t97);
    expect(cycles).toBe(9189);
    expect(scheduleKwon(ec_t97, { ...settings, digitSize: 32 }).cycles).toBe(2868);
    expect(scheduleKwon(ec_t97, { combinerCycles: 3 }).settings).toStrictEqual({
      ...settings,
      combinerCycles: 3,
    });
  });

  test('brings 15 multipliers under 3,600 cycles', () => {
    const plan = scheduleKwon(ec_t97, {
      schedule: 'overlapped',
      multipliers: 15,
      combinerCycles: 1,
    });
    expect(plan.cycles).toBeLessThanOrEqual(3600);
    expect(hazards(plan)).toEqual([]);
  });
});

test('products queue when there are too few multipliers', () => {
  const queued = productsOf(scheduleKwon(ec_t97, { multipliers: 6 }), 7).map((op) => op.queued);
  expect(queued).toEqual([0, 26, 52].flatMap((cycles) => Array(6).fill(cycles)));
});

/** Reads that would not see the value which the program, run in order, gives them. */
function hazards({ operations }) {
  const found = [];
  const writtenAt = new Map(AT_RESET.map((name) => [name, 0]));
  const lastReadAt = new Map();
  for (const { text, start, end, reads, writes } of operations) {
    for (const name of reads) {
      if (!(writtenAt.get(name) <= start)) found.push(`${text} reads ${name} too early`);
      lastReadAt.set(name, Math.max(start, lastReadAt.get(name) ?? 0));
    }
    for (const name of writes) {
      if (end <= lastReadAt.get(name) || end <= writtenAt.get(name)) {
        found.push(`${text} overwrites ${name} too early`);
      }
      writtenAt.set(name, end);
    }
  }
  return found;
}

/** Operations that overlap the one before on their unit, or whose wait is not accounted for. */
function misbookings({ units }) {
  return units.flatMap(({ name, operations }) =>
    operations.filter(({ unit, start, wait }, i) => {
      const idle = start - (operations[i - 1]?.end ?? 0);
      return unit !== name || idle < 0 || idle > 0 !== (wait !== undefined);
    }),
  );
}

test.each([
  ['paper', 4],
  ['overlapped', 1],
  ['overlapped', 4],
  ['overlapped', 32],
])('%s, digits of %i: no unit is booked twice, and no operand is early', (schedule, digitSize) => {
  let slower = Number.POSITIVE_INFINITY;
  for (let multipliers = 1; multipliers <= 18; multipliers++) {
    const plan = scheduleKwon(ec_t97, { schedule, digitSize, multipliers });
    expect(hazards(plan)).toEqual([]);
    expect(misbookings(plan)).toEqual([]);
    expect(plan.units.flatMap((unit) => unit.operations)).toHaveLength(plan.operations.length);
    expect(plan.units.filter(({ kind }) => kind === 'multiplier')).toHaveLength(multipliers);
    expect(plan.cycles).toBeLessThanOrEqual(slower);
    slower = plan.cycles;
  }
});
