/* Products in K = GF(p)(a), a^3 = 2, over field/prime/montgomery.h: Toom's method takes 5 in GF(p)
 * where Karatsuba's takes 6. An element is evaluated at a = 0, 1, -1, 2 and infinity, limb by limb
 * and without carries. The columns of the products overflow, but interpolation is an identity of
 * integers, and so holds modulo 2^64. Constant time. */
#pragma once

#include "field/extension/fe_element.h"
#include "field/prime/montgomery.h"

#define TOOM_POINTS 5

/* The limbs are at most 7 times those of an element, so a sum of two still fits 32 bits. */
typedef struct {
  limbs at[TOOM_POINTS];
} fe_factor;

/* When it is finished, a signed sum of at most 3 products in K, once terms have cancelled. */
typedef struct {
  columns at[TOOM_POINTS];
} toom_product;

_Static_assert(FQ_LIMB_BITS <= 28 && FQ_WIDE_PRODUCTS >= 18, "room for the bounds above");

NOINLINE void fe_prepare(fe_factor *r, const fe *a) {
  for (int i = 0; i < FQ_QUADS; i++) {
    const limb_quad a0 = a->c[0].quad[i];
    const limb_quad a1 = a->c[1].quad[i];
    const limb_quad a2 = a->c[2].quad[i];
    r->at[0].quad[i] = a0;
    r->at[1].quad[i] = a0 + a1 + a2;
    r->at[2].quad[i] = a0 - a1 + a2;
    r->at[3].quad[i] = a0 + 2 * a1 + 4 * a2;
    r->at[4].quad[i] = a2;
  }
}

/* r = a + sign * b. */
INLINE void toom_add(fe_factor *r, const fe_factor *a, int sign, const fe_factor *b) {
  for (int k = 0; k < TOOM_POINTS; k++) {
    UNROLL for (int i = 0; i < FQ_QUADS; i++) {
      r->at[k].quad[i] = a->at[k].quad[i] + sign * b->at[k].quad[i];
    }
  }
}

NOINLINE void toom_mul(toom_product *r, const fe_factor *a, const fe_factor *b) {
  for (int k = 0; k < TOOM_POINTS; k++) {
    limbs_mul(&r->at[k], &a->at[k], &b->at[k]);
  }
}

INLINE word column_half(word a) {
  return (word)((int64_t)a >> 1);
}

/* Interpolates c0 + c1 a + ... + c4 a^4 and folds it by a^3 = 2. */
NOINLINE void toom_interpolate(fe_wide *r, const toom_product *a) {
  const word third = 0xaaaaaaaaaaaaaaab; /* 1/3 modulo 2^64 */
  _Pragma("clang loop vectorize(disable)") for (int i = 0; i < 2 * FQ_LIMBS; i++) {
    const word c0 = a->at[0].column[i];
    const word c4 = a->at[4].column[i];
    const word middle = a->at[1].column[i] - c0 - c4;
    const word c2 = column_half(middle + a->at[2].column[i] - c0 - c4);
    const word c1_plus_c3 = middle - c2;
    const word twice_c3 = (a->at[3].column[i] - c0 - 2 * c1_plus_c3 - 4 * c2 - 16 * c4) * third;
    r->c[0].column[i] = c0 + twice_c3;
    r->c[1].column[i] = c1_plus_c3 - column_half(twice_c3) + 2 * c4;
    r->c[2].column[i] = c2;
  }
}

NOINLINE void fe_mul_wide(fe_wide *r, const fe_factor *a, const fe *b) {
  fe_factor values;
  toom_product product;
  fe_prepare(&values, b);
  toom_mul(&product, a, &values);
  toom_interpolate(r, &product);
}

INLINE void fe_sqr_wide(fe_wide *r, const fe *a) {
  fe_factor values;
  toom_product square;
  fe_prepare(&values, a);
  for (int k = 0; k < TOOM_POINTS; k++) {
    limbs_sqr(&square.at[k], &values.at[k]);
  }
  toom_interpolate(r, &square);
}
