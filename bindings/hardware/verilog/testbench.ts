/** A testbench that holds the Verilog to one simulated run. */
import type { Points } from '../program.js';
import type { KwonSchedule } from '../types.js';
import { EPILOGUE, literal, PROLOGUE } from './syntax.js';

export function testbenchText(
  degree: number,
  { cycles, settings }: KwonSchedule,
  points: Points,
  value: readonly bigint[],
): string {
  const [element, whole] = [1, value.length].map((count) => `[${2 * degree * count - 1}:0]`);
  const expected = value.map((part) => literal(degree, part)).reverse();
  const inputs = Object.entries(points).map(([port, x]) => `${port} = ${literal(degree, x)};`);
  return `// Runs the module kwon twice, without a reset in between, and checks its value and its cycles.
// It prints PASS, or stops with FAIL and an error status. The argument +vcd writes kwon.vcd.
${PROLOGUE}

module kwon_tb;
  localparam CYCLES = ${cycles};
  localparam ${whole} EXPECTED = {
    ${expected.join(',\n    ')}
  };

  reg clk = 0, reset = 1, start = 0;
  reg ${element} px, py, qx, qy;
  wire done;
  wire ${whole} value;
  integer cycle;

  kwon dut (.clk(clk), .reset(reset), .start(start), .px(px), .py(py), .qx(qx), .qy(qy),
      .done(done), .value(value));

  always #${(500 / settings.clockMHz).toFixed(3)} clk <= !clk;

  // Inputs change, and outputs are read, at falling edges.
  task pair;
    begin
      ${inputs.join('\n      ')}
      start = 1;
      @(negedge clk);
      start = 0;
      {px, py, qx, qy} = 0;
      for (cycle = 0; cycle < CYCLES; cycle = cycle + 1) begin
        if (done !== 0) $fatal(1, "FAIL: done after %0d cycles, not %0d", cycle, CYCLES);
        @(negedge clk);
      end
      repeat (4) begin
        if (done !== 1) $fatal(1, "FAIL: not done after %0d cycles", CYCLES);
        if (value !== EXPECTED) $fatal(1, "FAIL: the value is %h", value);
        @(negedge clk);
      end
    end
  endtask

  initial begin
    if ($test$plusargs("vcd")) begin
      $dumpfile("kwon.vcd");
      $dumpvars(1, dut, dut.controller.address, dut.controller.round);
    end
    @(posedge clk);
    @(negedge clk);
    reset = 0;
    pair;
    pair;
    $display("PASS: the pairing, twice, in %0d cycles each", CYCLES);
    $finish;
  end
endmodule

${EPILOGUE}`;
}
