/* Written by npm run build:core from params.json. */
#pragma once

/* What bk4glv is made of. */
#define FQ_MONTGOMERY_FRIENDLY /* field/prime/montgomery_friendly.h */
#define FQ_INVERSE_VAR         /* field/prime/inverse_var.h */
#define FE_PRODUCT_KARATSUBA   /* field/extension/product_karatsuba.h */
#define CURVE_JACOBIAN         /* curve/jacobian/jacobian.h */
#define FORMULAS_GENUS2        /* curve/jacobian/genus2.h */
#define LIFT_PRIME             /* curve/jacobian/lift_prime.h */
#define CURVE_BUHLER_KOBLITZ   /* curve/jacobian/buhler_koblitz.h */
#define MULTIPLY_JOINT_TABLE   /* scalar/joint_table.h */
#define SUBGROUP_ANY_VAR       /* group/any_subgroup_var.h */
#define POINT_DIVISOR_STATE    /* group/encoding/divisor_state.h */

#define CONSTANT_TIME 0
#define SCRATCH_BYTES 16384

#define FQ_LIMBS 5
#define FQ_OFFSET 27443
#define FQ_R {268427264, 268435455, 106954751, 214, 0}
#define FQ_R_SQUARED {201326292, 160311787, 228574206, 134347783, 24786}
#define FQ_HASH_SHIFT {83277363, 229685801, 109126124, 195140411, 218}
#define FQ_BYTES 16
#define FQ_HASH_BYTES 32
#define GCD_LIMBS 5
#define GCD_MODULUS {1, 0, 1073302736, 1073741823, 127}
#define GCD_MODULUS_INVERSE 1073741823u

#define FE_DEGREE 1
#define FE_REDUCTION {0}
#define FE_FROBENIUS_SCALES {{{268427264, 268435455, 106954751, 214, 0}}}

#define CURVE_F {{{268296192, 268435455, 207618047, 3644, 0}}, {{0, 0, 0, 0, 0}}, {{0, 0, 0, 0, 0}}, {{0, 0, 0, 0, 0}}, {{0, 0, 0, 0, 0}}, {{268427264, 268435455, 106954751, 214, 0}}}
#define CURVE_H {{{0, 0, 0, 0, 0}}, {{0, 0, 0, 0, 0}}, {{0, 0, 0, 0, 0}}}
#define CURVE_H_DEGREE (-1)
#define CURVE_F_SUPPORT 33
#define CURVE_H_SUPPORT 0
#define CURVE_WEIGHTED 1
#define FQ_SQUARE_ROOT {2, 64, {{0, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {5, 5}, {4, 3}, {4, 3}, {1, 0}}, {{94173665, 74807106, 36621993, 75571699, 28837}}}
#define ROOT_HALF_CHAIN {{0, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {4, 15}, {5, 5}, {4, 3}, {6, 13}, {63, 1}, {0, 0}}
#define CURVE_XI_POWERS {{{74660795, 24577534, 82575360, 94700924, 23369}}, {{254601553, 51636642, 81925006, 78499009, 11549}}, {{153766464, 71541252, 239020969, 205442564, 25235}}}

#define SCALAR_BITS 254
#define SCALAR_BYTES 32
#define SCALAR_WORDS 4
#define SCALAR_ORDER {0xa4239c9a8b868defu, 0xd244e988d519ba2u, 0x4661a0e5a59cb908u, 0x3fffffffffff94cdu}
#define SCALAR_R {0x6f718d95d1e5c844u, 0xcb6ec59dcab99175u, 0xe6797c69698d1bdfu, 0x1accau}
#define SCALAR_R_SQUARED {0x6855840ad8e08b7cu, 0x11ef2cd091acf8dfu, 0xe38e27804f3e11f9u, 0x2bdfe97f8a68ecdbu}
#define SCALAR_ORDER_INVERSE 15982658096960093937u

#define SPLIT_PARTS 4
#define SPLIT_BASIS {{{{0x1991821ee8a4650eu, 0x0u, 0x0u, 0x0u}}, {{0x15dc41dc2cbf3c61u, 0x0u, 0x0u, 0x0u}}, {{0x59d04894a9b61002u, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0x5805396ac231045u, 0x0u, 0x0u, 0x0u}}}, {{{0x5805396ac231045u, 0x0u, 0x0u, 0x0u}}, {{0xebeed177c37eab37u, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0xefa411ba7f63d3e4u, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0xabb00b02026d0043u, 0x0u, 0x0u, 0x0u}}}, {{{0xbc0bf94783092c5fu, 0x0u, 0x0u, 0x0u}}, {{0x105bee45809c2c1cu, 0x0u, 0x0u, 0x0u}}, {{0x15dc41dc2cbf3c61u, 0x0u, 0x0u, 0x0u}}, {{0xfc4abfbd441ad753u, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}}, {{{0xfc4abfbd441ad753u, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0x403ec675c111aaf4u, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0xebeed177c37eab37u, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}, {{0xe66e7de1175b9af2u, 0xffffffffffffffffu, 0xffffffffffffffffu, 0xffffffffffffffffu}}}}
#define SPLIT_FRACTION_WORDS 8
#define SPLIT_ROUNDING {{0x8122580b55cc935au, 0xd2143c75d4dedccbu, 0xc514c2345233cab1u, 0xd97717e91ef9ef32u, 0x70d4df0071c6cd8u, 0x368f4bc5ebcf5543u, 0x28225d107902cb31u, 0x0u}, {0xbfb5588777f879deu, 0x1777916bcea78c09u, 0xa7a8eff3d1842e7du, 0x743f0786013a8a67u, 0xa45505ff0749bf1fu, 0x5ec08913597c65b4u, 0xb00a72d584629beu, 0x0u}, {0x5b295e77765c9c46u, 0x9c2c61bd81d48a3bu, 0x626b0e698f1240b7u, 0xf059ec548f98d642u, 0xfd15c6f7efc501cbu, 0xfe64abc285ece353u, 0x5760160404db2016u, 0x1u}, {0x365eefd9b4d41ae3u, 0x653d0364e85f68d2u, 0x866ef579c3894ae4u, 0xa77fbc5a78014a8fu, 0xc3611f89ab65b07au, 0x1a44dbac05fe217fu, 0x20b7dc8b0138739fu, 0x0u}}

#define SPLIT_ENDOMORPHISM point_rotate

#define CURVE_GENUS 2
#define CURVE_HASH_BYTES 66
#define POINT_BYTES 65
#define SCALAR_HASH_BYTES 48
#define MULTIPLY_ROWS 8
#define MULTIPLY_WIDTH 5
#define MULTIPLY_COORDINATES COORDINATES_JACOBIAN
#define GROUP_GENERATOR {2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 204, 148, 255, 255, 255, 255, 255, 127, 198, 201, 17, 183, 111, 2, 159, 79, 69, 104, 107, 72, 151, 224, 125, 80, 107, 156, 250, 235, 174, 41, 42, 87, 229, 52, 215, 176, 65, 69, 243, 107}
