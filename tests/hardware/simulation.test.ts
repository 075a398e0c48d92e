import { scheduleKwon, simulateKwon, toVerilog } from 'tracezero/hardware';
import { ec_b239, ec_t97, ec_t127, tzv_t43x5 } from 'tracezero/research';
import { describe, expect, test } from 'vitest';
import { assertThrows } from '../support/errors.js';
import { vectorsOf } from '../support/vectors.js';
import { schoolbookProduct, schoolbookSum } from './schoolbook.js';

function simulateVector(group, vector, options = {}) {
  const [P, Q] = [vector.P, vector.Q].map((affine) => group.Point.fromAffine(affine));
  return simulateKwon(group, P, Q, options);
}

describe.each([ec_t97, ec_t127])('$name', (group) => {
  const vectors = vectorsOf(group.name).pairing;

  test('the registers end on every vector, those with the identity too', () => {
    for (const vector of vectors) expect(simulateVector(group, vector).value).toEqual(vector.value);
  });

  test.each([
    ['paper', 1, 1],
    ['paper', 7, 5],
    ['paper', 32, 17],
    ['overlapped', 1, 13],
    ['overlapped', 4, 18],
    ['overlapped', 17, 2],
    ['overlapped', 32, 1],
  ])('%s, with digits of %i and %i multipliers', (schedule, digitSize, multipliers) => {
    const settings = { schedule, digitSize, multipliers };
    const run = simulateVector(group, vectors[1], settings);
    expect(run.value).toEqual(vectors[1].value);
    expect(run.cycles).toBe(scheduleKwon(group, settings).cycles);
  });

  test.each([
    ['paper', 1],
    ['paper', 18],
    ['overlapped', 14],
  ])('%s: a fault in multiplier %i changes the value', (schedule, faultyMultiplier) => {
    const { value } = simulateVector(group, vectors[1], { schedule, faultyMultiplier });
    expect(value).not.toEqual(vectors[1].value);
  });
});

describe('the state at a cycle', () => {
  const vector = vectorsOf('ec_t97').pairing[1];
  const run = simulateVector(ec_t97, vector);
  const times = schoolbookProduct(ec_t97.params.field);
  const unitAt = (cycle, name) => run.stateAt(cycle).units.find((unit) => unit.name === name);

  test('begins with the points and ends with the value', () => {
    const { P, Q, value } = vector;
    expect(run.stateAt(0).registers).toMatchObject({
      ...{ alpha: P.x, beta: P.y, x: Q.x, y: Q.y, d: 1n, t0: 1n, t5: 0n },
      mu: undefined,
    });
    const { registers, units, steps } = run.stateAt(run.cycles);
    expect([0, 1, 2, 3, 4, 5].map((i) => registers[`t${i}`])).toEqual(value);
    expect(steps).toEqual([]);
    expect(units.filter(({ operation, wait }) => operation || wait)).toEqual([]);
  });

  test('a multiplier takes in one digit each clock, and then its register changes', () => {
    const { unit, start, end } = run.operations.find(({ text }) => text === 'q1 = beta·y');
    const { beta, y } = run.stateAt(start).registers;
    expect(end - start).toBe(1 + 25);
    expect(unitAt(start, unit).accumulator).toBeUndefined();
    for (let taken = 0; taken < 25; taken++) {
      const topDigits = y / 81n ** BigInt(25 - taken);
      expect(unitAt(start + 1 + taken, unit).accumulator).toBe(times(beta, topDigits));
    }
    expect(run.stateAt(end - 1).registers.q1).toBeUndefined();
    expect(run.stateAt(end).registers.q1).toBe(times(beta, y));
  });

  test('the inverter takes 2m clocks, between its read and its write', () => {
    const [{ start, end }] = run.units.find(({ kind }) => kind === 'inverter').operations;
    const { w } = run.stateAt(start).registers;
    expect(end - start).toBe(2 * 97 + 2);
    expect(times(w, unitAt(end - 2, 'inverter').accumulator)).not.toBe(1n);
    expect(times(w, run.stateAt(end).registers.w)).toBe(1n);
  });

  test('names the line, and what idle units wait for', () => {
    // Lines 1, 3 and 4 take 3 + 4 + 2 cycles.
    expect(run.stateAt(8).steps).toMatchObject([{ line: 4, round: 1 }]);
    expect(run.stateAt(9).steps).toMatchObject([{ line: 5, round: 1 }]);
    expect(unitAt(8, 'mul1').wait).toEqual({ reason: 'operand', register: 'mu' });
    expect(unitAt(8, 'mul2').wait).toEqual({ reason: 'sequence' });
    expect(['mul1', 'mul2'].map((name) => unitAt(8, name).waitsFor)).toEqual(['adder', 'adder']);
    expect(unitAt(8, 'inverter').wait).toEqual({ reason: 'unneeded', line: 13, round: 0 });
    expect(unitAt(9, 'mul1').operation.text).toBe('q0 = mu·mu');
  });

  test('refuses a cycle outside the run', () => {
    for (const cycle of [-1, 0.5, run.cycles + 1, '3']) {
      assertThrows(() => run.stateAt(cycle), 'INVALID_ARGUMENT', /cycle: .* from 0 to \d+/);
    }
  });
});

describe.each([
  { schedule: 'paper', multipliers: 7, digitSize: 25 },
  { schedule: 'overlapped', multipliers: 18, digitSize: 25 },
  { schedule: 'overlapped', multipliers: 2, digitSize: 32, combinerCycles: 1 },
])('%j', (settings) => {
  const run = simulateVector(ec_t97, vectorsOf('ec_t97').pairing[1], settings);

  test('every wait is true of what happens next', () => {
    const loopEnd = run.cycles - run.phases.finalPower;
    const cycles = Array.from({ length: 150 }, (_, i) => [i, loopEnd - 50 + i]).flat();
    for (const cycle of cycles) {
      const ahead = run.operations.filter(({ end }) => end > cycle);
      for (const { name, wait, waitsFor } of run.stateAt(cycle).units.filter((unit) => unit.wait)) {
        const next = ahead.find(({ unit }) => unit === name);
        const { reason, register } = wait;
        const writer = ahead.find(({ writes }) => writes.includes(register));
        const awaited = ahead.filter(({ unit }) => unit === waitsFor);
        const isTrue = {
          operand: () => writer.unit === waitsFor && writer.end === next.start,
          overwrite: () =>
            writer === next &&
            awaited.some(({ reads, start }) => reads.includes(register) && start === next.end - 1),
          sequence: () => awaited.some(({ end }) => end === next.start),
          unneeded: () => wait.line === next.line && wait.round === next.round,
        }[reason]();
        expect(isTrue, `${name} at ${cycle}: ${JSON.stringify(wait)}`).toBe(true);
        if (cycle < loopEnd && next.line >= 10) expect(reason).toBe('unneeded');
      }
    }
  });

  test('the operands of an operation are enough to work out what it writes', () => {
    const times = schoolbookProduct(ec_t97.params.field);
    for (const { kind, operands, ticks, start, end, writes } of run.operations.filter(
      ({ round }) => round < 2,
    )) {
      const registers = { ...run.stateAt(start).registers, 1: 1n };
      const sums = operands.map((terms) =>
        schoolbookSum(terms.map(({ register, sign }) => [sign, registers[register]])),
      );
      const written = writes.map((name) => run.stateAt(end).registers[name]);
      const cube = (a, count) => (count === 0 ? a : cube(times(a, times(a, a)), count - 1));
      if (kind === 'multiplier') expect(written).toEqual([times(...sums)]);
      else if (kind === 'cuber') expect(written).toEqual([cube(sums[0], ticks)]);
      else if (kind === 'inverter') expect(times(written[0], sums[0])).toBe(1n);
      else expect(written).toEqual(sums);
    }
  });
});

describe('bad input', () => {
  const { BASE } = ec_t97.Point;

  test.each([
    [{ digitSize: 0 }, /digitSize: expected an integer from 1 to 32, got 0/],
    [{ digitSize: 33 }, /from 1 to 32, got 33/],
    [{ digitSize: 2.5 }, /from 1 to 32, got 2.5/],
    [{ multipliers: 0 }, /multipliers: expected an integer from 1 to 18, got 0/],
    [{ multipliers: 19 }, /from 1 to 18, got 19/],
    [{ multipliers: null }, /from 1 to 18, got null/],
    [{ clockMHz: 0 }, /clockMHz: expected a number from 0.001 to 10000, got 0/],
    [{ clockMHz: Number.NaN }, /got NaN/],
    [{ clockMHz: Number.POSITIVE_INFINITY }, /got Infinity/],
    [{ clockMHz: '15' }, /got a string/],
    [{ schedule: 'fast' }, /one of 'paper', 'overlapped', got 'fast'/],
    [{ combinerCycles: 0 }, /combinerCycles: expected an integer from 1 to 25, got 0/],
    [{ combinerCycles: 5, digitSize: 32 }, /from 1 to 4, got 5/],
    [{ digits: 4 }, /got 'digits'/],
  ])('%o is refused', (options, message) => {
    assertThrows(() => simulateKwon(ec_t97, BASE, BASE, options), 'INVALID_ARGUMENT', message);
    assertThrows(() => scheduleKwon(ec_t97, options), 'INVALID_ARGUMENT', message);
    assertThrows(() => toVerilog(ec_t97, options), 'INVALID_ARGUMENT', message);
  });

  test('a fault needs a multiplier that exists', () => {
    const options = { multipliers: 3, faultyMultiplier: 4 };
    assertThrows(() => simulateKwon(ec_t97, BASE, BASE, options), 'INVALID_ARGUMENT', /1 to 3/);
  });

  test('other groups and their points are refused', () => {
    for (const group of [ec_b239, tzv_t43x5]) {
      const P = group.Point.BASE;
      assertThrows(() => simulateKwon(group, P, P), 'INVALID_ARGUMENT', /'ec_t97', 'ec_t127'/);
    }
    assertThrows(() => scheduleKwon({ ...ec_t97 }), 'INVALID_ARGUMENT', /^group:/);
    const other = ec_t127.Point.BASE;
    assertThrows(() => simulateKwon(ec_t97, BASE, other), 'INVALID_ARGUMENT', /^Q: .*ec_t127/);
    assertThrows(() => simulateKwon(ec_t97, BASE.toAffine(), BASE), 'INVALID_ARGUMENT', /^P:/);
  });
});
