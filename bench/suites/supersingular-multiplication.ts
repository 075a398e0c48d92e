import { ec_b239, ec_b307, ec_b457, tzv_b79x3, tzv_b103x3, tzv_b157x3 } from 'tracezero/research';
import { BINARY_METHODS, tableSuite } from '../multiplication-table.js';

export const suite = tableSuite({
  name: 'supersingular-multiplication',
  title: 'Scalar multiplication on supersingular curves and varieties',
  methods: BINARY_METHODS,
  rivals: [
    [1, 0],
    [3, 2],
    [5, 4],
  ],
  tables: [
    {
      columns: [ec_b239, tzv_b79x3, ec_b307, tzv_b103x3, ec_b457, tzv_b157x3],
      code64: {
        operations: {
          double: [0.167, 0.236, 0.259, 0.28, 0.341, 0.421],
          add: [4.143, 2.619, 6.258, 3.273, 14.59, 5.832],
          frobenius: [null, 0.019, null, 0.019, null, 0.029],
        },
        lines: [
          [522.1, 226.8, 1062.8, 396.5, 3747.0, 734.7],
          [369.8, 164.7, 725.3, 280.1, 2442.3, 532.0],
          [232.8, 117.6, 445.2, 185.5, 1408.1, 346.2],
          [null, 164.7, null, 283.7, null, 532.0],
          [null, 128.3, null, 225.5, null, 422.2],
          [null, 119.8, null, 203.7, null, 388.5],
          [null, 102.7, null, 170.9, null, 312.5],
        ],
      },
      code32: {
        operations: {
          double: [0.193, 0.228, 0.309, 0.286, 1.14, 0.555],
          add: [8.013, 3.341, 12.515, 4.709, 27.51, 8.254],
          frobenius: [null, 0.029, null, 0.033, null, 0.039],
        },
        lines: [
          [913.0, 320.5, 1720.4, 509.1, 6865.5, 924.3],
          [673.9, 235.0, 1218.6, 363.6, 4884.6, 588.2],
          [391.3, 149.5, 716.8, 218.1, 2871.9, 420.1],
          [null, 277.8, null, 363.6, null, 756.3],
          [null, 213.7, null, 290.9, null, 672.2],
          [null, 213.7, null, 254.5, null, 504.2],
          [null, 170.9, null, 218.1, null, 420.1],
        ],
      },
    },
  ],
});
