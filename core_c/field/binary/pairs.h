/* K(s) in characteristic 2, with s^2 = s + 1. An element is a pair of fe, and a result may alias
 * any operand. */
#pragma once

#include "field/binary/binary_extension.h"
#include "field/binary/pair_term.h"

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

/* For a caller that has prepared a[1] itself. */
INLINE void pair_prepare_rest(pair_factor *r, const fe a[2]) {
  fe_prepare(&r->of[0], &a[0]);
#ifndef PAIR_SCHOOLBOOK
  fe sum;
  fe_add(&sum, &a[0], &a[1]);
  fe_prepare(&r->of[2], &sum);
#endif
}

INLINE void pair_prepare(pair_factor *r, const fe a[2]) {
  fe_prepare(&r->of[1], &a[1]);
  pair_prepare_rest(r, a);
}

/* 3 products in K, or 4 with PAIR_SCHOOLBOOK, and 2 reductions. */
NOINLINE void pair_mul_prepared(fe r[2], const pair_factor *a, const fe b[2]) {
  fq terms[2][FE_TERMS];
  pair_operand operands[FE_TERMS];
  fe_to_terms(terms[0], &b[0]);
  fe_to_terms(terms[1], &b[1]);
  UNROLL for (int k = 0; k < FE_TERMS; k++) {
    pair_operand_set(&operands[k], &terms[0][k], &terms[1][k]);
  }
  fq_wide products[2][FE_TERMS];
  NO_UNROLL for (int k = 0; k < FE_TERMS; k++) {
    fq_wide product[2];
    pair_term_mul(product, a, k, &operands[k]);
    products[0][k] = product[0];
    products[1][k] = product[1];
  }
  NO_UNROLL for (int j = 0; j < 2; j++) {
    fe_wide wide;
    fe_from_terms(&wide, products[j]);
    fe_reduce_inline(&r[j], &wide);
  }
}

NOINLINE void pair_mul(fe r[2], const fe a[2], const fe b[2]) {
  pair_factor factor;
  pair_prepare(&factor, a);
  pair_mul_prepared(r, &factor, b);
}
