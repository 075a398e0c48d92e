import {
  ec_b163,
  ec_b191,
  hec2_b83,
  hec2_b97,
  tzv_b41x5,
  tzv_b47x5,
  tzv_b83x3,
  tzv_b97x3,
  tzv2_b41x3,
  tzv2_b47x3,
} from 'tracezero/research';
import { BINARY_METHODS, tableSuite } from '../multiplication-table.js';

export const suite = tableSuite({
  name: 'binary-multiplication',
  title: 'Scalar multiplication on ordinary curves and varieties in characteristic 2',
  methods: BINARY_METHODS,
  // The last pair is the variety of genus 2 and the Jacobian.
  rivals: [
    [1, 0],
    [2, 0],
    [3, 0],
    [4, 0],
    [4, 3],
  ],
  tables: [
    {
      columns: [ec_b163, tzv_b83x3, tzv_b41x5, hec2_b83, tzv2_b41x3],
      code64: {
        operations: {
          double: [2.267, 2.732, 2.327, 1.227, 1.729],
          add: [2.316, 2.742, 2.351, 2.577, 4.485],
          frobenius: [null, 0.019, 0.019, null, 0.02],
        },
        lines: [
          [704.4, 734.5, 603.5, 467.4, 680.1],
          [618.4, 649.5, 534.7, 402.8, 560.8],
          [562.7, 588.0, 481.9, 340.6, 461.6],
          [null, 425.1, 312.2, null, 431.7],
          [null, 387.3, 230.5, null, 375.2],
          [null, 373.1, null, null, 356.7],
          [null, 349.5, 188.9, null, 318.1],
        ],
      },
      code32: {
        operations: {
          double: [3.757, 3.652, 3.483, 1.66, 2.329],
          add: [3.825, 3.652, 3.483, 3.513, 6.664],
          frobenius: [null, 0.029, 0.032, null, 0.036],
        },
        lines: [
          [1130.5, 961.2, 872.5, 640.4, 960.2],
          [1029.3, 869.1, 784.5, 545.3, 779.2],
          [933.1, 788.8, 709.2, 466.6, 639.7],
          [null, 569.2, 427.4, null, 601.7],
          [null, 517.2, 349.0, null, 523.3],
          [null, 505.4, null, null, 496.2],
          [null, 467.6, 278.5, null, 445.5],
        ],
      },
    },
    {
      columns: [ec_b191, tzv_b97x3, tzv_b47x5, hec2_b97, tzv2_b47x3],
      code64: {
        operations: {
          double: [2.714, 3.149, 2.686, 1.415, 1.955],
          add: [2.714, 3.16, 2.713, 2.927, 5.125],
          frobenius: [null, 0.019, 0.021, null, 0.02],
        },
        lines: [
          [975.6, 987.1, 795.2, 632.6, 868.7],
          [868.6, 888.1, 706.9, 531.5, 714.9],
          [783.8, 800.0, 637.4, 450.5, 590.7],
          [null, 583.8, 401.8, null, 553.6],
          [null, 522.5, 319.7, null, 480.1],
          [null, 496.7, null, null, 455.9],
          [null, 467.7, 252.4, null, 403.6],
        ],
      },
      code32: {
        operations: {
          double: [4.781, 4.401, 3.921, 2.01, 2.519],
          add: [4.817, 4.446, 3.913, 4.132, 7.188],
          frobenius: [null, 0.033, 0.036, null, 0.036],
        },
        lines: [
          [1694.2, 1487.0, 1119.2, 968.9, 1182.3],
          [1530.2, 1354.8, 1020.4, 820.1, 959.6],
          [1380.1, 1209.6, 913.1, 689.6, 786.1],
          [null, 880.6, 582.7, null, 777.0],
          [null, 787.0, 439.7, null, 646.8],
          [null, 767.7, null, null, 609.7],
          [null, 712.9, 347.1, null, 538.5],
        ],
      },
    },
  ],
});
