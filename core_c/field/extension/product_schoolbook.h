/* Products in GF(p)(a) with a^degree = c, term by term. For a p of a few limbs, Karatsuba's sums
 * cost more than the products that they save. Constant time. */
#pragma once

#include "field/extension/fe_element.h"

/* b[j] times term[FE_DEGREE + k - j] goes into coefficient k: the lower half is the upper one
 * times c. */
typedef struct {
  fq_factor term[2 * FE_DEGREE];
} fe_factor;

INLINE void fe_prepare(fe_factor *r, const fe *a) {
  UNROLL for (int i = 0; i < FE_DEGREE; i++) {
    fq_prepare(&r->term[FE_DEGREE + i], &a->c[i]);
    if (i > 0) {
      fq wrapped;
      fq_mul_small(&wrapped, &a->c[i], FE_TOP_POWER[0]);
      fq_prepare(&r->term[i], &wrapped);
    }
  }
}

INLINE void fe_mul_wide(fe_wide *r, const fe_factor *a, const fe *b) {
  UNROLL for (int k = 0; k < FE_DEGREE; k++) {
    fq_wide sum = {0};
    UNROLL for (int j = 0; j < FE_DEGREE; j++) {
      fq_wide product;
      fq_mul_wide(&product, &a->term[FE_DEGREE + k - j], &b->c[j]);
      fq_wide_add(&sum, &sum, &product);
    }
    r->c[k] = sum;
  }
}

INLINE void fe_sqr_wide(fe_wide *r, const fe *a) {
  UNROLL for (int k = 0; k < FE_DEGREE; k++) {
    fq_wide sum = {0};
    UNROLL for (int i = 0; i < FE_DEGREE; i++) {
      const int j = (FE_DEGREE + k - i) % FE_DEGREE;
      const int weight = i > k ? FE_TOP_POWER[0] : 1;
      fq_factor factor;
      fq_wide product;
      if (i == j) {
        fq_sqr_wide(&product, &a->c[i]);
        fq_wide_add_multiple(&sum, &product, weight);
      } else if (i < j) {
        fq_prepare(&factor, &a->c[i]);
        fq_mul_wide(&product, &factor, &a->c[j]);
        fq_wide_add_multiple(&sum, &product, 2 * weight);
      }
    }
    r->c[k] = sum;
  }
}
