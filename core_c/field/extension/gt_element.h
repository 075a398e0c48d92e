/* An element of GF(q^k): GT_DEGREE = k / FE_DEGREE coefficients in K, in the order of the basis
 * that the set's parameters name. */
#pragma once

#include "field/fe.h"

#define GT_STATE_BYTES (GT_DEGREE * FE_BYTES)

typedef struct {
  fe c[GT_DEGREE];
} gt;

/* r = a^q. */
CONTRACT void gt_frobenius(gt *r, const gt *a);

/* r = a^(q^times). */
NOINLINE void gt_frobenius_times(gt *r, const gt *a, int times) {
  *r = *a;
  for (int i = 0; i < times; i++) {
    gt_frobenius(r, r);
  }
}
