/* K(s) in characteristic 2, with s^2 = s + 1. An element is a pair of fe, and a result may alias
 * any operand. */
#pragma once

#include "field/binary/binary_extension.h"

/* A factor in K(s): its two coefficients, and their sum. */
typedef struct {
  fe_factor term[3];
} pair_factor;

INLINE void pair_add(fe r[2], const fe a[2], const fe b[2]) {
  fe_add(&r[0], &a[0], &b[0]);
  fe_add(&r[1], &a[1], &b[1]);
}

/* r = a + b * s. */
INLINE void pair_add_times_s(fe r[2], const fe a[2], const fe b[2]) {
  fe sum;
  fe_add(&sum, &b[0], &b[1]);
  fe_add(&r[0], &a[0], &b[1]);
  fe_add(&r[1], &a[1], &sum);
}

INLINE void pair_prepare(pair_factor *r, const fe a[2]) {
  fe sum;
  fe_add(&sum, &a[0], &a[1]);
  fe_prepare(&r->term[0], &a[0]);
  fe_prepare(&r->term[1], &a[1]);
  fe_prepare(&r->term[2], &sum);
}

/* Karatsuba: (a0 b0 + a1 b1) + ((a0 + a1)(b0 + b1) + a0 b0) s. 3 products and 2 reductions. */
NOINLINE void pair_mul_prepared(fe r[2], const pair_factor *a, const fe b[2]) {
  fe sum;
  fe_wide low;
  fe_wide high;
  fe_wide cross;
  fe_add(&sum, &b[0], &b[1]);
  fe_mul_wide(&low, &a->term[0], &b[0]);
  fe_mul_wide(&high, &a->term[1], &b[1]);
  fe_mul_wide(&cross, &a->term[2], &sum);
  fe_wide_add(&high, &high, &low);
  fe_wide_add(&cross, &cross, &low);
  fe_reduce(&r[0], &high);
  fe_reduce(&r[1], &cross);
}

NOINLINE void pair_mul(fe r[2], const fe a[2], const fe b[2]) {
  pair_factor factor;
  pair_prepare(&factor, a);
  pair_mul_prepared(r, &factor, b);
}
