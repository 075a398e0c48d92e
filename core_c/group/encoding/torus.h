/* The torus of norm 1, parametrised by the subfield of index 2: every value but 1 is
 * e = (c + iota) / (c + conjugate of iota) for exactly one c. Constant time where the field is. */
#pragma once

#include "field/gt.h"

INLINE bool gt_index_in_subfield(int i) {
  return i / GT_IOTA % 2 == 0;
}

/* c = (iota - e * conjugate of iota) / (e - 1), and 0 for e = 1. */
NOINLINE void torus_to_parameter(gt *c, const gt *e) {
  gt iota = {0};
  gt numerator;
  gt denominator;
  fe_set_small(&iota.c[GT_IOTA], 1);
  gt_conjugate(&numerator, &iota);
  gt_mul(&numerator, &numerator, e);
  gt_sub(&numerator, &iota, &numerator);
  gt_set_one(&denominator);
  gt_sub(&denominator, e, &denominator);
  gt_conjugate(c, &denominator);
  gt_mul(c, &numerator, c);
  gt_over_norm(c, c, &denominator);
}

NOINLINE void torus_from_parameter(gt *e, const gt *c) {
  *e = *c;
  fe_set_small(&e->c[GT_IOTA], 1);
  gt_conjugate(e, e);
  gt_unitary(e, e);
}
