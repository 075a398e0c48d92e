/* What K offers in characteristic 2 alone. Its degree over GF(2) is odd. */
#pragma once

#include "field/fe.h"

#define FE_BITS (FE_DEGREE * FQ_DEGREE)

/* r = a^(2^exponent), for any integer exponent, from the nearest conjugate of a. */
NOINLINE void fe_sqr_times(fe *r, const fe *a, int exponent) {
  exponent = (exponent % FE_BITS + FE_BITS) % FE_BITS;
  *r = *a;
  for (; 2 * exponent > FQ_DEGREE; exponent -= FQ_DEGREE) {
    fe_frobenius(r, r);
  }
  for (; exponent > 0; exponent--) {
    fe_sqr(r, r);
  }
  for (; exponent < 0; exponent++) {
    fe_root(r, r);
  }
}

/* Finds by the half-trace the r with r^2 + r = c and the given low bit, if there is one.
 * c lies in the subfield of `bits` bits: FE_BITS, or FQ_DEGREE. */
NOINLINE bool fe_solve_quadratic(fe *r, const fe *c, int bits, int low_bit) {
  fe root = *c;
  for (int i = 0; i < (bits - 1) / 2; i++) {
    fe_sqr(&root, &root);
    fe_sqr(&root, &root);
    fe_add(&root, &root, c);
  }
  fe check;
  fe_sqr(&check, &root);
  fe_add(&check, &check, &root);
  const bool solved = fe_equal(&check, c);
  fe_add_small(r, &root, fq_low_bit(&root.c[0]) ^ low_bit);
  return solved;
}
