import {
  ec_p160,
  ec_p192,
  ec_p256,
  hec2_p80,
  hec2_p96,
  hec2_p128,
  hec3_p54,
  hec3_p64,
  hec3_p84,
  tzv_p40x5,
  tzv_p48x5,
  tzv_p64x5,
  tzv_p80x3,
  tzv_p96x3,
  tzv_p128x3,
  tzv2_p40x3,
  tzv2_p48x3,
  tzv2_p64x3,
} from 'tracezero/research';
import { PRIME_METHODS, tableSuite } from '../multiplication-table.js';

export const suite = tableSuite({
  name: 'prime-multiplication',
  title: 'Scalar multiplication on curves and varieties over prime fields',
  methods: PRIME_METHODS,
  // The last pair is the variety of genus 2 and the Jacobian.
  rivals: [
    [1, 0],
    [2, 0],
    [3, 0],
    [4, 0],
    [5, 0],
    [5, 1],
  ],
  tables: [
    {
      columns: [ec_p160, hec2_p80, hec3_p54, tzv_p80x3, tzv_p40x5, tzv2_p40x3],
      code64: {
        lines: [
          [631.6, 501.2, 446.1, 360.7, 280.7, 660.9],
          [567.3, 428.7, 399.2, 338.9, 269.9, 617.1],
          [null, null, null, 310.2, null, 565.8],
          [514.8, 387.2, 366.9, 300.6, 215.0, 505.8],
          [197.2, 422.8, null, 303.8, 246.5, null],
          [167.6, 377.9, null, 286.6, 238.1, null],
          [null, null, null, 259.3, null, null],
          [155.8, 343.8, null, 258.5, 191.0, null],
        ],
      },
      code32: {
        lines: [
          [1106.7, 913.8, 1203.8, 660.3, 644.8, 1586.0],
          [974.6, 809.1, 1035.4, 616.4, 617.8, 1473.6],
          [null, null, null, 563.4, null, 1274.8],
          [893.3, 733.6, 930.8, 539.0, 481.3, 1223.1],
          [529.2, 833.7, null, 568.8, 668.3, null],
          [442.0, 739.5, null, 529.5, 637.8, null],
          [null, null, null, 479.8, null, null],
          [400.1, 672.9, null, 467.6, 491.6, null],
        ],
      },
    },
    {
      columns: [ec_p192, hec2_p96, hec3_p64, tzv_p96x3, tzv_p48x5, tzv2_p48x3],
      code64: {
        lines: [
          [920.4, 628.0, 619.0, 462.2, 347.4, 832.3],
          [804.4, 547.1, 556.3, 434.7, 334.4, 766.1],
          [null, null, null, 397.9, null, 723.1],
          [729.8, 495.8, 505.4, 385.9, 258.8, 641.0],
          [295.5, 502.2, null, 365.2, 312.1, null],
          [251.4, 446.4, null, 342.4, 288.7, null],
          [null, null, null, 311.3, null, null],
          [232.0, 403.5, null, 301.6, 224.1, null],
        ],
      },
      code32: {
        lines: [
          [1949.2, 1163.3, 1524.6, 924.2, 807.0, 1926.5],
          [1740.9, 1043.4, 1370.9, 850.5, 768.3, 1763.1],
          [null, null, null, 788.0, null, 1559.2],
          [1569.8, 944.2, 1238.9, 750.8, 586.9, 1531.8],
          [870.4, 1065.6, null, 824.5, 810.0, null],
          [742.5, 948.1, null, 754.7, 769.5, null],
          [null, null, null, 692.3, null, null],
          [655.3, 849.5, null, 660.8, 584.2, null],
        ],
      },
    },
    {
      columns: [ec_p256, hec2_p128, hec3_p84, tzv_p128x3, tzv_p64x5, tzv2_p64x3],
      code64: {
        lines: [
          [1891.4, 1043.4, 2098.7, 812.4, 628.9, 1401.6],
          [1700.9, 901.2, 1775.6, 757.7, 586.0, 1307.9],
          [null, null, null, 696.0, null, 1182.1],
          [1523.2, 773.8, 1537.3, 654.9, 431.7, 1015.0],
          [565.5, 756.0, null, 600.7, 543.1, null],
          [486.6, 640.9, null, 560.6, 508.2, null],
          [null, null, null, 511.9, null, null],
          [435.8, 568.9, null, 491.2, 401.8, null],
        ],
      },
      code32: {
        lines: [
          [4365.3, 2453.8, 3210.9, 1920.6, 1166.1, 2726.3],
          [3892.8, 2199.5, 2850.2, 1779.8, 1097.4, 2516.5],
          [null, null, null, 1638.1, null, 2572.6],
          [3486.6, 1974.3, 2561.1, 1541.0, 831.2, 2192.5],
          [1977.4, 2151.6, null, 1738.4, 1175.0, null],
          [1674.2, 1910.6, null, 1638.9, 1102.7, null],
          [null, null, null, 1500.9, null, null],
          [1452.7, 1712.6, null, 1397.6, 826.1, null],
        ],
      },
    },
  ],
});
