/* Written by npm run build:core from params.json. */
#pragma once

/* What tzv_p64x5 is made of. */
#define FQ_PSEUDO_MERSENNE    /* field/prime/pseudo_mersenne.h */
#define FQ_INVERSE_VAR        /* field/prime/inverse_var.h */
#define FE_PRODUCT_SCHOOLBOOK /* field/extension/product_schoolbook.h */
#define CURVE_ORDINARY_PRIME  /* curve/weierstrass/ordinary_prime.h */
#define SUBGROUP_ANY_VAR      /* group/any_subgroup_var.h */
#define POINT_X_AND_SIGN      /* group/encoding/x_and_sign.h */

#define CONSTANT_TIME 0
#define SCRATCH_BYTES 16384

#define FQ_BITS 64
#define FQ_OFFSET 95
#define FQ_LIMBS 3
#define FQ_BYTES 8
#define FQ_HASH_BYTES 24
#define GCD_LIMBS 3
#define GCD_MODULUS {1073741729, 1073741823, 15}
#define GCD_MODULUS_INVERSE 350378911u

#define FE_DEGREE 5
#define FE_REDUCTION {2, 0, 0, 0, 0}
#define FE_FROBENIUS_SCALES {{{1, 0, 0}}, {{711293, 1485984, 888194}}, {{2219926, 478893, 331148}}, {{3088195, 1511774, 824920}}, {{2369098, 717651, 52888}}}

#define CURVE_A6 {{129, 0, 0}}
#define FQ_SQUARE_ROOT {2, 5, {{0, 1}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {1, 0}}, {{416308, 1140973, 258740}}}
#define ROOT_HALF_CHAIN {{0, 7}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 13}, {4, 1}, {0, 0}}

#define SCALAR_BITS 257
#define SCALAR_BYTES 33
#define SCALAR_WORDS 5
#define SCALAR_ORDER {0x7a52e65cc9a21e81u, 0x7a271da59c0407beu, 0x484814c099fdcd22u, 0x182c02b03u, 0x1u}
#define SCALAR_R {0x8ef50e2d3123e802u, 0xfd693cd61effad0cu, 0x2a8993610f76f514u, 0xfffffd33e82efb62u, 0x0u}
#define SCALAR_R_SQUARED {0xa5d50e1d4954488fu, 0xab5b3e43bccb6376u, 0xc4c10b2ab0dbf31eu, 0x96e80e6a698b1fb6u, 0x0u}
#define SCALAR_ORDER_INVERSE 4353210713735421567u

#define SPLIT_PARTS 4
#define SPLIT_BASIS {{{{0xffffffffffffffa1u, 0x0u, 0x0u, 0x0u, 0x0u}}, {{0xfffffffe7d3fd382u, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0x1u, 0x0u, 0x0u, 0x0u, 0x0u}}, {{0x0u, 0x0u, 0x0u, 0x0u, 0x0u}}}, {{{0x0u, 0x0u, 0x0u, 0x0u, 0x0u}}, {{0xffffffffffffffa1u, 0x0u, 0x0u, 0x0u, 0x0u}}, {{0xfffffffe7d3fd382u, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0x1u, 0x0u, 0x0u, 0x0u, 0x0u}}}, {{{0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0xffffffffffffffa0u, 0x0u, 0x0u, 0x0u, 0x0u}}, {{0xfffffffe7d3fd381u, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}}, {{{0x182c02c7fu, 0x0u, 0x0u, 0x0u, 0x0u}}, {{0x182c02c7eu, 0x0u, 0x0u, 0x0u, 0x0u}}, {{0x182c02c7eu, 0x0u, 0x0u, 0x0u, 0x0u}}, {{0x182c02c1fu, 0x1u, 0x0u, 0x0u, 0x0u}}}}
#define SPLIT_FRACTION_WORDS 9
#define SPLIT_ROUNDING {{0x789a0f10c05bdaecu, 0x37e52681c45cf475u, 0x9087af02889a28cau, 0x55988c3aac2b2d51u, 0x5daca104e8d3d3b5u, 0xa34f48a4f4fb8cedu, 0x2341u, 0x5fu, 0x1u}, {0xa3841ba5ff0edcc2u, 0x42bed3bb5a2d02beu, 0x59362fc98b424ee4u, 0x6bd45384ed5631b1u, 0xfacac5221a4ebd66u, 0xa34fe86dc37b219du, 0x11f0aa10584u, 0x182c02c7eu, 0x0u}, {0xcb205c65c8fc4ef1u, 0x3fb57081a2fecc0eu, 0x5c44385a9004ec2au, 0x52c4388d85a3332au, 0xb1191974a5bd911du, 0x1b9041ee75a8231bu, 0x4848166ebcbb8fd1u, 0x1u, 0x0u}, {0x1afba29c6ff5b268u, 0xb35414478ec673e0u, 0x95c6b865e95a58fu, 0x8bb63709b18e37edu, 0xd6aa43efb0d8b7d8u, 0x6645b62526d606f6u, 0x6d32f474u, 0x0u, 0x0u}}

#define SPLIT_ENDOMORPHISM point_frobenius

#define CURVE_GENUS 1
#define CURVE_HASH_BYTES 121
#define POINT_BYTES 41
#define SCALAR_HASH_BYTES 49
#define MULTIPLY_ROWS 8
#define MULTIPLY_WIDTH 5
#define MULTIPLY_COORDINATES COORDINATES_JACOBIAN
#define GROUP_GENERATOR {1, 134, 93, 159, 15, 198, 1, 146, 151, 88, 238, 42, 121, 33, 77, 170, 228, 75, 250, 88, 192, 199, 9, 86, 250, 126, 20, 170, 212, 7, 65, 14, 47, 30, 225, 127, 46, 18, 229, 136, 30, 63, 33, 236, 31, 232, 181, 72, 138, 124, 36, 66, 146, 206, 145, 184, 229, 234, 217, 83, 151, 198, 102, 251, 147, 163, 23, 118, 5, 5, 213, 59, 24, 87, 5, 221, 223, 191, 67, 157, 46}
