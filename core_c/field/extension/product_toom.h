/* Products in K = GF(p)(a), a^3 = 2, over field/prime/montgomery.h: Toom's method takes 5 in GF(p)
 * where Karatsuba's takes 6. An element is evaluated at a = 0, 1, -1, 2 and infinity, limb by limb
 * and without carries. The columns of the products overflow, but interpolation is an identity of
 * integers, and so holds modulo 2^64. Constant time. */
#pragma once

#include "field/fe.h"

#define TOOM_POINTS 5

/* The limbs are at most 7 times those of an element, so a sum of two still fits 32 bits. */
typedef struct {
  limbs at[TOOM_POINTS];
} toom_values;

/* When it is finished, a signed sum of at most 3 products in K, once terms have cancelled. */
typedef struct {
  columns at[TOOM_POINTS];
} toom_product;

_Static_assert(FQ_LIMB_BITS <= 28 && FQ_WIDE_PRODUCTS >= 18, "room for the bounds above");

NOINLINE void toom_evaluate(toom_values *r, const fe *a) {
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
INLINE void toom_add(toom_values *r, const toom_values *a, int sign, const toom_values *b) {
  for (int k = 0; k < TOOM_POINTS; k++) {
    UNROLL for (int i = 0; i < FQ_QUADS; i++) {
      r->at[k].quad[i] = a->at[k].quad[i] + sign * b->at[k].quad[i];
    }
  }
}

NOINLINE void toom_mul(toom_product *r, const toom_values *a, const toom_values *b) {
  for (int k = 0; k < TOOM_POINTS; k++) {
    limbs_mul(&r->at[k], &a->at[k], &b->at[k]);
  }
}

INLINE word column_half(word a) {
  return (word)((int64_t)a >> 1);
}

/* Interpolates c0 + c1 a + ... + c4 a^4, folds it by a^3 = 2 and reduces. */
NOINLINE void toom_finish(fe *r, const toom_product *a) {
  const word third = 0xaaaaaaaaaaaaaaab; /* 1/3 modulo 2^64 */
  fe_wide wide;
  _Pragma("clang loop vectorize(disable)") for (int i = 0; i < 2 * FQ_LIMBS; i++) {
    const word c0 = a->at[0].column[i];
    const word c4 = a->at[4].column[i];
    const word middle = a->at[1].column[i] - c0 - c4;
    const word c2 = column_half(middle + a->at[2].column[i] - c0 - c4);
    const word c1_plus_c3 = middle - c2;
    const word twice_c3 = (a->at[3].column[i] - c0 - 2 * c1_plus_c3 - 4 * c2 - 16 * c4) * third;
    wide.c[0].column[i] = c0 + twice_c3;
    wide.c[1].column[i] = c1_plus_c3 - column_half(twice_c3) + 2 * c4;
    wide.c[2].column[i] = c2;
  }
  fe_reduce(r, &wide);
}

NOINLINE void fe_mul_values(fe *r, const toom_values *a, const toom_values *b) {
  toom_product product;
  toom_mul(&product, a, b);
  toom_finish(r, &product);
}

NOINLINE void fe_mul_toom(fe *r, const fe *a, const fe *b) {
  toom_values left;
  toom_values right;
  toom_evaluate(&left, a);
  toom_evaluate(&right, b);
  fe_mul_values(r, &left, &right);
}

NOINLINE void fe_sqr_toom(fe *r, const fe *a) {
  toom_values values;
  toom_product square;
  toom_evaluate(&values, a);
  for (int k = 0; k < TOOM_POINTS; k++) {
    limbs_sqr(&square.at[k], &values.at[k]);
  }
  toom_finish(r, &square);
}

/* r = m * a + n * b, for constants with |m| + |n| <= 14. */
INLINE void fe_combine(fe *r, int m, const fe *a, int n, const fe *b) {
  for (int i = 0; i < FE_DEGREE; i++) {
    limbs_combine(&r->c[i], m, &a->c[i], n, &b->c[i]);
  }
}
