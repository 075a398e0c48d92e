/* Written by npm run build:core from params.json. */
#pragma once

/* What tzv_b41x5 is made of. */
#define FQ_BINARY             /* field/binary/almost_inverse.h, field/binary/gf2m.h */
#define FE_PRODUCT_LANES      /* field/extension/product_lanes.h */
#define CURVE_ORDINARY_BINARY /* curve/weierstrass/ordinary_binary.h */
#define SUBGROUP_ANY_VAR      /* group/any_subgroup_var.h */
#define POINT_X_AND_SIGN      /* group/encoding/x_and_sign.h */

#define CONSTANT_TIME 0
#define SCRATCH_BYTES 16384

#define FQ_DEGREE 41
#define FQ_INVERSE_SCALE {{{0x134d34d34d7u, 0x0u}}}
#define FQ_MODULUS_TERMS {3, 0}
#define FQ_ROOT_TERMS {21, 2}
#define FQ_BYTES 6
#define FQ_HASH_BYTES 6

#define FE_DEGREE 5
#define FE_REDUCTION {1, 0, 1, 0, 0}
#define FE_FROBENIUS_MATRIX {{1, 0, 0, 0, 0}, {0, 0, 1, 0, 0}, {0, 0, 0, 0, 1}, {0, 1, 0, 1, 0}, {1, 0, 1, 1, 0}}
#define FE_ROOT_MATRIX {{1, 0, 0, 0, 0}, {1, 1, 0, 1, 1}, {0, 1, 0, 0, 0}, {1, 1, 0, 0, 1}, {0, 0, 1, 0, 0}}
#define FE_SQUARE_MATRIX {{1, 0, 0, 0, 0}, {0, 0, 1, 0, 0}, {0, 0, 0, 0, 1}, {0, 1, 0, 1, 0}, {1, 0, 1, 1, 0}}

#define PROJECTIVE_Y_WEIGHT 2
#define CURVE_A2 {{{0x0u, 0x0u}}}
#define CURVE_A6 {{{0xau, 0x0u}}}
#define CURVE_A2_SHORT 0
#define CURVE_A6_SHORT 10

#define SCALAR_BITS 164
#define SCALAR_BYTES 21
#define SCALAR_WORDS 3
#define SCALAR_ORDER {0xd9a66dabe6c83805u, 0x74675f181cb805du, 0xfffff5360u}
#define SCALAR_R {0x5c1cd00a17a5ca4u, 0x48c09b6edab5a17u, 0x9ffff941cu}
#define SCALAR_R_SQUARED {0x2d941bba558169e6u, 0x53ea46633b1bac97u, 0x2d8b2183u}
#define SCALAR_ORDER_INVERSE 17512408000577678131u

#define SPLIT_PARTS 4
#define SPLIT_BASIS {{{{0x20000000000u, 0x0u, 0x0u}}, {{0x1593ffu, 0x0u, 0x0u}}, {{0x1u, 0x0u, 0x0u}}, {{0x0u, 0x0u, 0x0u}}}, {{{0x0u, 0x0u, 0x0u}}, {{0xfffffe0000000000u, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0xffffffffffea6c01u, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}}, {{{0x1u, 0x0u, 0x0u}}, {{0x1u, 0x0u, 0x0u}}, {{0xfffffe0000000001u, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0xffffffffffea6c02u, 0xffffffffffffffffu, 0xffffffffffffffffu}}}, {{{0xffffffffffea6c02u, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0xffffffffffea6c01u, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0xffffffffffea6c01u, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0x1ffffea6c01u, 0x0u, 0x0u}}}}
#define SPLIT_FRACTION_WORDS 6
#define SPLIT_ROUNDING {{0x9dfb666c95938e29u, 0x4d58237907c57519u, 0xda989e9c6cdfad98u, 0xd6995e2fe8361810u, 0x1cu, 0x800000u}, {0xa8573f9516b3c0b5u, 0xff1dc57d57048501u, 0x7b241ef224124edau, 0x2966606c2138bbd5u, 0x64ffbfffffffffe3u, 0x5u}, {0x30e61d07f972d9aeu, 0x41cefa5b6cadf9edu, 0x1b62be4f19555561u, 0x2966606c326588e6u, 0x5cc5364ffc3u, 0x0u}, {0x9185e869f3cd41b8u, 0xfc2341ab15bb4c82u, 0x7ff5d8153528ca9bu, 0xb02093d3dd9a77b2u, 0x2f10e75u, 0x0u}}

#define SPLIT_ENDOMORPHISM point_frobenius

#define CURVE_GENUS 1
#define CURVE_HASH_BYTES 31
#define POINT_BYTES 31
#define SCALAR_HASH_BYTES 37
#define MULTIPLY_ROWS 8
#define MULTIPLY_WIDTH 5
#define MULTIPLY_COORDINATES COORDINATES_PROJECTIVE
#define GROUP_GENERATOR {1, 230, 152, 11, 148, 12, 1, 41, 70, 66, 53, 64, 1, 92, 235, 1, 184, 14, 0, 130, 151, 56, 152, 84, 1, 13, 162, 173, 223, 151, 0, 34, 38, 169, 233, 44, 1, 252, 1, 83, 233, 91, 0, 157, 79, 59, 195, 193, 0, 130, 18, 116, 176, 100, 0, 67, 133, 232, 0, 191, 0}
