/* Written by npm run build:core from params.json. */
#pragma once

/* What tzv_b83x3 is made of. */
#define FQ_BINARY             /* field/binary/almost_inverse.h, field/binary/gf2m.h */
#define FE_PRODUCT_KARATSUBA  /* field/extension/product_karatsuba.h */
#define CURVE_ORDINARY_BINARY /* curve/weierstrass/ordinary_binary.h */
#define SUBGROUP_ANY_VAR      /* group/any_subgroup_var.h */
#define POINT_LINE_BINARY     /* group/encoding/line_binary.h */

#define CONSTANT_TIME 0
#define SCRATCH_BYTES 16384

#define FQ_DEGREE 83
#define FQ_INVERSE_SCALE {{{0x8dce7d53ee0c0b7fu, 0x6fc96u}}}
#define FQ_MODULUS_TERMS {7, 4, 2, 0}
#define FQ_ROOT_TERMS {82, 80, 79, 77, 76, 74, 73, 71, 70, 68, 67, 65, 64, 62, 61, 59, 58, 56, 55, 53, 52, 50, 49, 47, 46, 44, 43, 41, 39, 38, 36, 35, 33, 32, 30, 29, 27, 26, 24, 23, 21, 20, 18, 17, 15, 14, 12, 11, 9, 8, 5, 4, 3, 0}
#define FQ_BYTES 11
#define FQ_HASH_BYTES 11

#define FE_DEGREE 3
#define FE_REDUCTION {1, 1, 0}
#define FE_FROBENIUS_MATRIX {{1, 0, 0}, {0, 1, 1}, {0, 1, 0}}
#define FE_ROOT_MATRIX {{1, 0, 0}, {0, 1, 1}, {0, 1, 0}}
#define FE_SQUARE_MATRIX {{1, 0, 0}, {0, 0, 1}, {0, 1, 1}}

#define PROJECTIVE_Y_WEIGHT 2
#define CURVE_A2 {{{0x1u, 0x0u}}}
#define CURVE_A6 {{{0x7u, 0x0u}}}
#define CURVE_A2_SHORT 1
#define CURVE_A6_SHORT 7

#define SCALAR_BITS 167
#define SCALAR_BYTES 21
#define SCALAR_WORDS 3
#define SCALAR_ORDER {0x70a7484e1a79ac2du, 0x163a4c207717b849u, 0x4000000000u}
#define SCALAR_R {0x383d619d6679ac2du, 0x945ded3f51551b28u, 0x3fffa716cfu}
#define SCALAR_R_SQUARED {0x2713ba159488935cu, 0x7eb99595f98a1febu, 0x32b94ba342u}
#define SCALAR_ORDER_INVERSE 8298009504239483995u

#define SPLIT_PARTS 2
#define SPLIT_BASIS {{{{0xffffffffffffffffu, 0x7ffffu, 0x0u}}, {{0xfffffd38b67bf11cu, 0xffffffffffffffffu, 0xffffffffffffffffu}}}, {{{0x2c749840ee4u, 0x0u, 0x0u}}, {{0x2c749840ee3u, 0x80000u, 0x0u}}}}
#define SPLIT_FRACTION_WORDS 6
#define SPLIT_ROUNDING {{0xad37d667a8fce9cdu, 0xfc9af61a403f39c5u, 0xac5bcc7eb9272044u, 0x23db47u, 0x200000000000u, 0x0u}, {0x35793e4c1b76a45u, 0xa39680f2582130dau, 0xac5d3c9785315b04u, 0x1d26103b8c23db47u, 0xbu, 0x0u}}

#define SPLIT_ENDOMORPHISM point_frobenius

#define LINE_CUBE_ROOT_CHAIN {{0, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {6, 7}, {3, 1}, {1, 0}}

#define CURVE_GENUS 1
#define CURVE_HASH_BYTES 34
#define POINT_BYTES 23
#define SCALAR_HASH_BYTES 37
#define MULTIPLY_ROWS 8
#define MULTIPLY_WIDTH 5
#define MULTIPLY_COORDINATES COORDINATES_PROJECTIVE
#define GROUP_GENERATOR {1, 241, 119, 27, 187, 200, 230, 185, 175, 9, 207, 6, 1, 95, 145, 122, 211, 160, 66, 206, 147, 152, 7, 240, 119, 27, 187, 200, 230, 185, 175, 9, 207, 6, 241, 119, 27, 187, 200, 230, 185, 175, 9, 207, 6, 131, 159, 104, 195, 146, 7, 59, 28, 130, 43, 7, 130, 192, 249, 185, 65, 167, 121, 210, 17, 179, 0}
