/* What the lanes of field/quad.h share for every p = 2^127 - c. The five limbs have the widths 26,
 * 25, 26, 25, 25. */
#pragma once

#include "field/lanes/quad_lanes.h"

_Static_assert(FQ_BITS == 127 && FQ_LIMBS == 5, "another field");

INLINE void quad_select(quad *r, mask take_a, const quad *a, const quad *b) {
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    r->limb[i] = lanes_select(take_a, a->limb[i], b->limb[i]);
  }
}

/* Two rounds of butterflies. They negate by complement, which is 1 short each time; one constant
 * makes up for that, and takes 2p from the sum of all four lanes to centre it like the others. */
INLINE void quad_hadamard(quad *r, const quad *a) {
  CHECK(quad_within(a, -16, 116));
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    const lanes x = a->limb[i];
    const lanes y = __builtin_shufflevector(x, x, 1, 0, 3, 2) + (x ^ (lanes){0, -1, 0, -1});
    const lanes first = __builtin_shufflevector(y, y, 0, 0, 1, 1);
    const lanes second = __builtin_shufflevector(y, y, 2, 2, 3, 3);
    const int32_t p_limb = fq_limb_mask(i) - (i == 0 ? FQ_OFFSET - 1 : 0);
    r->limb[i] = first + (second ^ (lanes){0, -1, 0, -1}) + (lanes){-2 * p_limb, 1, 2, 1};
  }
  CHECK(quad_within(r, -235, 235));
}

/* (a[i] - a[j]) (b[i] - b[j]), as often as a[i] b[j] counts in its column. */
INLINE wide_lanes quad_cross(const quad *a, const quad *b, int i, int j) {
  return lanes_mul((a->limb[i] - a->limb[j]) * fq_excess(i, j), b->limb[i] - b->limb[j]);
}
