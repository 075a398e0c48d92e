/** What can be seen without a Verilog tool. tests/verilog/ runs the designs. */
import { toVerilog } from 'tracezero/hardware';
import { ec_t97, ec_t127 } from 'tracezero/research';
import { expect, test } from 'vitest';

test.each(['paper', 'overlapped'])(
  '%s: the loop is folded, whatever the multipliers',
  (schedule) => {
    for (let multipliers = 1; multipliers <= 18; multipliers++) {
      const group = multipliers % 3 === 0 ? ec_t127 : ec_t97;
      const combinerCycles = multipliers % 2 === 0 ? undefined : 1;
      const verilog = toVerilog(group, { schedule, multipliers, combinerCycles });
      expect(verilog.split('\n').length).toBeLessThan(3000);
      expect(verilog).toMatch(/^[\n -~]+$/);
      expect(verilog.match(/kwon_multiplier mul\d+/g)).toHaveLength(multipliers);
    }
  },
);
