/* Products in K by Karatsuba's method, which takes the fewest in GF(q). Constant time. */
#pragma once

#include "field/extension/fe_element.h"

/* One product for each i <= j: of c[i] if i = j, and else of c[i] + c[j]. */
#define FE_TERMS (FE_DEGREE * (FE_DEGREE + 1) / 2)

typedef struct {
  fq_factor term[FE_TERMS];
} fe_factor;

/* Where Karatsuba's term for i <= j stands. */
INLINE int fe_term(int i, int j) {
  return j * (j + 1) / 2 + i;
}

INLINE void fe_to_terms(fq terms[FE_TERMS], const fe *a) {
  UNROLL for (int j = 0; j < FE_DEGREE; j++) {
    terms[fe_term(j, j)] = a->c[j];
    UNROLL for (int i = 0; i < j; i++) {
      fq_add(&terms[fe_term(i, j)], &a->c[i], &a->c[j]);
    }
  }
}

/* Assembles a product from those of its terms. */
INLINE void fe_from_terms(fe_wide *r, const fq_wide products[FE_TERMS]) {
  fq_wide sum[2 * FE_DEGREE - 1] = {0};
  UNROLL for (int j = 0; j < FE_DEGREE; j++) {
    fq_wide_add(&sum[2 * j], &sum[2 * j], &products[fe_term(j, j)]);
    UNROLL for (int i = 0; i < j; i++) {
      fq_wide cross;
      fq_wide_sub(&cross, &products[fe_term(i, j)], &products[fe_term(i, i)]);
      fq_wide_sub(&cross, &cross, &products[fe_term(j, j)]);
      fq_wide_add(&sum[i + j], &sum[i + j], &cross);
    }
  }
  fe_fold(r, sum);
}

NOINLINE void fe_prepare(fe_factor *r, const fe *a) {
  fq terms[FE_TERMS];
  fe_to_terms(terms, a);
  for (int k = 0; k < FE_TERMS; k++) {
    fq_prepare(&r->term[k], &terms[k]);
  }
}

NOINLINE void fe_mul_wide(fe_wide *r, const fe_factor *a, const fe *b) {
  fq terms[FE_TERMS];
  fq_wide products[FE_TERMS];
  fe_to_terms(terms, b);
  for (int k = 0; k < FE_TERMS; k++) {
    fq_mul_wide(&products[k], &a->term[k], &terms[k]);
  }
  fe_from_terms(r, products);
}

INLINE void fe_sqr_wide(fe_wide *r, const fe *a) {
  fq terms[FE_TERMS];
  fq_wide squares[FE_TERMS];
  fe_to_terms(terms, a);
  for (int k = 0; k < FE_TERMS; k++) {
    fq_sqr_wide(&squares[k], &terms[k]);
  }
  fe_from_terms(r, squares);
}
