/** The Verilog against the C core's pairing and the model's cycles, and under the tools' checks. */
import { simulateKwon, toVerilog } from 'tracezero/hardware';
import { ec_t97, ec_t127 } from 'tracezero/research';
import { describe, expect, test } from 'vitest';
import { elementOf, parseVcd } from '../support/vcd.js';
import { icarus, runWith } from './tools.js';

const GROUPS = { ec_t97, ec_t127 };
const FAST = { schedule: 'overlapped', multipliers: 15, combinerCycles: 1 };
const SHORT = { ...FAST, digitSize: 25 };

function runOf(group, settings) {
  const [P, Q] = [0xc0ffeen, 0xfacaden].map((k) => group.Point.BASE.multiply(k));
  const run = simulateKwon(group, P, Q, settings);
  expect(run.value).toEqual(group.pairing(P, Q).toCoefficients());
  return run;
}

describe.concurrent.each([
  ['ec_t97', { digitSize: 1, multipliers: 1 }],
  ['ec_t97', {}],
  ['ec_t97', FAST],
  ['ec_t97', { schedule: 'overlapped', digitSize: 32, multipliers: 1 }],
  ['ec_t97', { schedule: 'overlapped', digitSize: 1, multipliers: 18 }],
  ['ec_t127', { schedule: 'overlapped', digitSize: 32, multipliers: 18, combinerCycles: 1 }],
  ['ec_t127', { digitSize: 7, multipliers: 5, combinerCycles: 3 }],
])('%s %j', (name, settings) => {
  const verilog = toVerilog(GROUPS[name], settings);

  test('gives the pairing, twice, in exactly the cycles of the model', async () => {
    const run = runOf(GROUPS[name], settings);
    expect(await icarus(verilog, run.toTestbench())).toEqual({
      status: 0,
      output: `PASS: the pairing, twice, in ${run.cycles} cycles each\n`,
    });
  }, 900_000);

  test('has no lint', async () => {
    const command = 'verilator --lint-only -Wall --default-language 1364-2005 kwon.v';
    expect(await runWith({ 'kwon.v': verilog }, command)).toEqual({ status: 0, output: '' });
  });
});

test.concurrent.each([
  ['ec_t97', {}],
  ['ec_t127', { schedule: 'overlapped', digitSize: 1, multipliers: 1 }],
])('%s %j: Yosys finds no latch, no loop and no wire without a driver', async (name, settings) => {
  const script = 'hierarchy -check -top kwon; proc; check -assert; select -assert-none t:*latch*';
  const files = { 'kwon.v': toVerilog(GROUPS[name], settings) };
  expect(await runWith(files, `yosys -q -p '${script}' kwon.v`)).toEqual({ status: 0, output: '' });
});

describe.concurrent('the testbench', () => {
  const verilog = toVerilog(ec_t97, SHORT);
  const testbench = runOf(ec_t97, SHORT).toTestbench();

  test.each([
    ['a stuck trit', 'accumulator <= result;', 'accumulator <= result >> 2 << 2;', /the value is/],
    ['a wrong sign', 'kwon_subtract subtract_', 'kwon_add subtract_', /the value is/],
    ['a round too few', 'round <= 1;', 'round <= 2;', /done after \d+ cycles, not/],
    ['a cycle too many', 'stay <= 193;', 'stay <= 194;', /not done after/],
    ['a done that does not hold', 'address <= DONE', 'address <= IDLE', /not done after/],
  ])('fails on %s', async (_, sound, faulty, message) => {
    expect(verilog).toContain(sound);
    const { status, output } = await icarus(verilog.replace(sound, faulty), testbench);
    expect(status).not.toBe(0);
    expect(output).toMatch(message);
    expect(output).not.toContain('PASS');
  });

  test('writes a waveform on request', async () => {
    const files = { 'kwon.v': verilog, 'kwon_tb.v': testbench };
    const command = 'iverilog -o kwon kwon.v kwon_tb.v && vvp kwon +vcd >log && cat kwon.vcd';
    const signals = parseVcd((await runWith(files, command)).output);
    expect(elementOf(signals.get('kwon_tb.dut.t0').at(-1)[1].padStart(194, '0'))).toBe(
      runOf(ec_t97, SHORT).value[0],
    );
  });
});
