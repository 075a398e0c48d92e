/* Sums whose limbs are not carried, as operands of a product. A sum of n elements makes the product
 * count n times towards the bound of an fq_wide, unless its parts cancel there. Constant time. */
#pragma once

#include "field/extension/fe_element.h"

/* Whether the limbs are no larger than those of a sum of n carried elements. */
INLINE bool fq_weighs_at_most(const fq *a, int n) {
  bool light = true;
  for (int i = 0; i < FQ_LIMBS; i++) {
    light &= a->limb[i] >= -n * (FQ_LIMB_HALF + 16) && a->limb[i] <= n * (FQ_LIMB_HALF + 16);
  }
  return light;
}

/* r = a + sign * b, for a constant sign. 32 bits hold a sum of 15 elements. */
INLINE void fq_add_uncarried(fq *r, const fq *a, int sign, const fq *b) {
  CHECK(fq_weighs_at_most(a, 7) && fq_weighs_at_most(b, 7));
  UNROLL for (int i = 0; i < FQ_QUADS; i++) {
    r->quad[i] = a->quad[i] + sign * b->quad[i];
  }
}

NOINLINE void fe_add_uncarried(fe *r, const fe *a, const fe *b) {
  UNROLL for (int i = 0; i < FE_DEGREE; i++) {
    fq_add_uncarried(&r->c[i], &a->c[i], 1, &b->c[i]);
  }
}
