import { simulateKwon } from 'tracezero/hardware';
import { ec_t97 } from 'tracezero/research/ec_t97';
import { expect, test } from 'vitest';
import { assertThrows } from '../support/errors.js';
import { bitsAt, elementOf, parseVcd } from '../support/vcd.js';

const { BASE } = ec_t97.Point;
const settings = { schedule: 'overlapped', digitSize: 16, multipliers: 5, clockMHz: 100 } as const;
const PERIOD_PS = 10_000;
const run = simulateKwon(ec_t97, BASE, BASE.double(), settings);

test('the dump agrees with the state, cycle by cycle', () => {
  const signals = parseVcd(run.toVcd());
  const early = Array.from({ length: 60 }, (_, cycle) => cycle);
  for (const cycle of [...early, run.cycles - 100, run.cycles]) {
    const bits = (path) => bitsAt(signals.get(`kwon.${path}`), cycle * PERIOD_PS);
    const { registers, units } = run.stateAt(cycle);
    const dumped = Object.keys(registers).map((name) => elementOf(bits(`registers.${name}`)));
    expect(dumped).toEqual(Object.values(registers));
    for (const { name, operation, accumulator } of units) {
      const activity = ['busy', 'line', 'round'].map((wire) =>
        Number(`0b${bits(`${name}.${wire}`)}`),
      );
      expect(activity).toEqual(operation ? [1, operation.line, operation.round] : [0, 0, 0]);
      if (name === 'adder' || name === 'combiner') continue;
      expect(elementOf(bits(`${name}.accumulator`))).toBe(accumulator);
    }
  }
  const clock = signals.get('kwon.clock');
  expect(clock.slice(0, 3).join(' ')).toBe('0,1 5000,0 10000,1');
  expect(clock.at(-2)).toEqual([run.cycles * PERIOD_PS, '1']);
});

test('the accumulators can be left out', () => {
  const paths = [...parseVcd(run.toVcd({ accumulators: false })).keys()];
  expect(paths).toContain('kwon.mul5.busy');
  expect(paths.filter((path) => path.endsWith('accumulator'))).toEqual([]);
  assertThrows(() => run.toVcd({ accumulators: 0 }), 'INVALID_ARGUMENT', /true or false/);
  assertThrows(() => run.toVcd({ registers: false }), 'INVALID_ARGUMENT', /'registers'/);
});

test('a range of cycles holds what the whole dump holds there, and nothing else', () => {
  const whole = parseVcd(run.toVcd());
  for (const [from, to] of [
    [0, 0],
    [123, 150],
    [run.cycles - 3, run.cycles],
  ]) {
    const part = parseVcd(run.toVcd({ from, to }));
    expect([...part.keys()]).toEqual([...whole.keys()]);
    const times = Array.from({ length: to - from + 1 }, (_, i) => (from + i) * PERIOD_PS);
    for (const [path, changes] of part) {
      expect(changes[0][0]).toBe(times[0]);
      expect(changes.at(-1)[0]).toBeLessThan(times.at(-1) + PERIOD_PS);
      expect(times.map((time) => bitsAt(changes, time))).toEqual(
        times.map((time) => bitsAt(whole.get(path), time)),
      );
    }
  }
  assertThrows(() => run.toVcd({ from: 9, to: 8 }), 'INVALID_ARGUMENT', /to: .* from 9 to/);
  assertThrows(() => run.toVcd({ from: run.cycles + 1 }), 'INVALID_ARGUMENT', /from: .* from 0/);
});
