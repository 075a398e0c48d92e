/** One processor through several runs, with every register compared with the model at every clock. */
import { simulateKwon, toVerilog } from 'tracezero/hardware';
import { ec_t97 } from 'tracezero/research/ec_t97';
import { expect, test } from 'vitest';
import { elementOf } from '../support/vcd.js';
import { icarus } from './tools.js';

const SETTINGS = { schedule: 'overlapped', digitSize: 25, multipliers: 7, combinerCycles: 2 };
const { BASE, ZERO } = ec_t97.Point;

function bitsOf(element) {
  const bits = [...element.toString(3)].map((trit) => ['00', '01', '10'][trit]);
  return `194'b${bits.join('')}`;
}

/** Starts on P and Q, and then prints `done` and the registers for that many cycles. */
function stimulus({ P, Q, cycles }) {
  const coordinates = [P, Q].flatMap((point) => Object.values(point.toAffine() ?? [0n, 0n]));
  return `points = {${coordinates.map(bitsOf)}}; start = 1;
    repeat (${cycles}) begin @(negedge clk) start = 0; points = 776'bx; show; end`;
}

function bench(names, body) {
  return `\`timescale 1ns / 1ps
  module bench;
    reg clk = 0, reset = 1, start = 0;
    reg [775:0] points;
    wire done;
    kwon dut (.clk(clk), .reset(reset), .start(start), .done(done), .value(),
      .px(points[775:582]), .py(points[581:388]), .qx(points[387:194]), .qy(points[193:0]));
    always #5 clk = !clk;
    task show;
      $display("%b${' %b'.repeat(names.length)}", done, ${names.map((name) => `dut.registers.${name}`)});
    endtask
    initial begin
      @(posedge clk); @(negedge clk) reset = 0;
      ${body}
      $finish;
    end
  endmodule`;
}

test('the registers follow stateAt, also when start cuts a run short; reset stops one', async () => {
  const { cycles, operations, stateAt } = simulateKwon(ec_t97, BASE, BASE, SETTINGS);
  const names = Object.keys(stateAt(0).registers);
  const writeToT = operations.find(({ line, round }) => line === 6 && round === 2).end + 1;
  const runs = [
    { P: BASE.double(), Q: BASE, cycles: cycles + 3 },
    // The next start comes at the very edge at which this run writes t.
    { P: BASE, Q: BASE.multiply(5n), cycles: writeToT },
    { P: ZERO, Q: BASE, cycles: cycles + 1 },
    { P: BASE, Q: BASE, cycles: 40 },
  ];
  const afterReset = `reset = 1; @(negedge clk) reset = 0; repeat (${cycles}) @(negedge clk) show;`;
  const body = [...runs.map(stimulus), afterReset].join('\n');
  const { status, output } = await icarus(toVerilog(ec_t97, SETTINGS), bench(names, body));
  expect(status, output.slice(0, 500)).toBe(0);
  const lines = output.trimEnd().split('\n');

  for (const [index, run] of runs.entries()) {
    const model = simulateKwon(ec_t97, run.P, run.Q, SETTINGS);
    for (const [cycle, line] of lines.splice(0, run.cycles).entries()) {
      const [done, ...bits] = line.split(' ');
      const expected = model.stateAt(Math.min(cycle, cycles)).registers;
      // A register that the model has yet to write is x at first, and later keeps an old value.
      const differing = names.filter(
        (name, i) =>
          (index === 0 || expected[name] !== undefined) && elementOf(bits[i]) !== expected[name],
      );
      expect({ index, cycle, done, differing }).toEqual({
        index,
        cycle,
        done: cycle >= cycles ? '1' : '0',
        differing: [],
      });
    }
  }
  expect(lines).toHaveLength(cycles);
  expect(new Set(lines).size).toBe(1);
  expect(lines[0]).toMatch(/^0 /);
});
