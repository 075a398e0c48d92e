/* Written by npm run build:core from params.json. */
#pragma once

/* What tzv_b47x5 is made of. */
#define FQ_BINARY             /* field/binary/almost_inverse.h, field/binary/gf2m.h */
#define FE_PRODUCT_LANES      /* field/extension/product_lanes.h */
#define CURVE_ORDINARY_BINARY /* curve/weierstrass/ordinary_binary.h */
#define SUBGROUP_ANY_VAR      /* group/any_subgroup_var.h */
#define POINT_X_AND_SIGN      /* group/encoding/x_and_sign.h */

#define CONSTANT_TIME 0
#define SCRATCH_BYTES 16384

#define FQ_DEGREE 47
#define FQ_INVERSE_SCALE {{{0x9425094250bu, 0x0u}}}
#define FQ_MODULUS_TERMS {5, 0}
#define FQ_ROOT_TERMS {24, 3}
#define FQ_BYTES 6
#define FQ_HASH_BYTES 6

#define FE_DEGREE 5
#define FE_REDUCTION {1, 0, 1, 0, 0}
#define FE_FROBENIUS_MATRIX {{1, 0, 0, 0, 0}, {0, 0, 0, 0, 1}, {1, 0, 1, 1, 0}, {0, 1, 1, 1, 0}, {1, 1, 0, 1, 1}}
#define FE_ROOT_MATRIX {{1, 0, 0, 0, 0}, {1, 1, 0, 1, 1}, {0, 1, 0, 0, 0}, {1, 1, 0, 0, 1}, {0, 0, 1, 0, 0}}
#define FE_SQUARE_MATRIX {{1, 0, 0, 0, 0}, {0, 0, 1, 0, 0}, {0, 0, 0, 0, 1}, {0, 1, 0, 1, 0}, {1, 0, 1, 1, 0}}

#define PROJECTIVE_Y_WEIGHT 2
#define CURVE_A2 {{{0x0u, 0x0u}}}
#define CURVE_A6 {{{0x28u, 0x0u}}}
#define CURVE_A2_SHORT 0
#define CURVE_A6_SHORT 40

#define SCALAR_BITS 189
#define SCALAR_BYTES 24
#define SCALAR_WORDS 3
#define SCALAR_ORDER {0x48411494f4f24405u, 0xa7b823bc8f039002u, 0x1000001e87403a3fu}
#define SCALAR_R {0xc42fcb45a5ce03b5u, 0x2c35e7f39eca8fddu, 0xffffe36133c9645u}
#define SCALAR_R_SQUARED {0x200027b3604bd726u, 0x5028923e0529c2b6u, 0x30ee8190a2eabc9u}
#define SCALAR_ORDER_INVERSE 18080965964452599603u

#define SPLIT_PARTS 4
#define SPLIT_BASIS {{{{0x800000000000u, 0x0u, 0x0u}}, {{0xffffffffff0bc5ffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0x1u, 0x0u, 0x0u}}, {{0x0u, 0x0u, 0x0u}}}, {{{0x0u, 0x0u, 0x0u}}, {{0x800000000000u, 0x0u, 0x0u}}, {{0xffffffffff0bc5ffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0x1u, 0x0u, 0x0u}}}, {{{0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0x7fffffffffffu, 0x0u, 0x0u}}, {{0xffffffffff0bc5feu, 0xffffffffffffffffu, 0xffffffffffffffffu}}}, {{{0xffffffffff0bc5feu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0xffffffffff0bc5ffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0xffffffffff0bc5ffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0xffff7fffff0bc5ffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}}}
#define SPLIT_FRACTION_WORDS 6
#define SPLIT_ROUNDING {{0x3594493388669e0fu, 0xd41469e09fa0aa75u, 0x676fef47682d99edu, 0x92dee12be2128u, 0x0u, 0x20000u}, {0x6549b1c507c825dfu, 0xfa8b51685e1b26a8u, 0xd6d5fcebf51e9543u, 0x92dee21838716u, 0x3d0e80400000000u, 0x0u}, {0xfc643152ceb1a2deu, 0x7281e90b7d030719u, 0xa9f5b5aee3aee50bu, 0xa0112dee21838720u, 0x347f4f863u, 0x0u}, {0xcf602396e5d66648u, 0x200fdb52c9ad8a3du, 0x560a551cfff7c032u, 0x2863c3b1b9f198cfu, 0x15fu, 0x0u}}

#define SPLIT_ENDOMORPHISM point_frobenius

#define CURVE_GENUS 1
#define CURVE_HASH_BYTES 31
#define POINT_BYTES 31
#define SCALAR_HASH_BYTES 40
#define MULTIPLY_ROWS 8
#define MULTIPLY_WIDTH 5
#define MULTIPLY_COORDINATES COORDINATES_PROJECTIVE
#define GROUP_GENERATOR {1, 213, 188, 158, 156, 83, 6, 250, 223, 193, 200, 68, 67, 51, 63, 254, 198, 88, 34, 59, 240, 83, 120, 180, 105, 32, 33, 30, 190, 94, 64, 104, 89, 14, 59, 55, 42, 72, 250, 163, 3, 79, 63, 222, 11, 143, 210, 200, 121, 193, 59, 136, 47, 70, 78, 35, 181, 108, 106, 232, 125}
