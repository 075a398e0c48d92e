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

/* Limb i of 2p. Taking it from a sum of four carried limbs centres that like their differences. */
INLINE int32_t quad_twice_p(int i) {
  return 2 * (fq_limb_mask(i) - (i == 0 ? FQ_OFFSET - 1 : 0));
}

/* Interleaves the lanes of two vectors, then takes the sum and the difference of the halves. */
INLINE void lanes_butterfly(lanes *a, lanes *b) {
  const lanes low = __builtin_shufflevector(*a, *b, 0, 4, 1, 5);
  const lanes high = __builtin_shufflevector(*a, *b, 2, 6, 3, 7);
  *a = low + high;
  *b = low - high;
}

/* Two butterflies leave the first halves of both results in x, and the second halves in y. */
INLINE void quad_hadamard_pair(quad *a, quad *b) {
  CHECK(quad_within(a, -16, 116) && quad_within(b, -16, 116));
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    lanes x = a->limb[i];
    lanes y = b->limb[i];
    lanes_butterfly(&x, &y);
    lanes_butterfly(&x, &y);
    x -= (lanes){quad_twice_p(i), 0, quad_twice_p(i), 0};
    a->limb[i] = __builtin_shufflevector(x, y, 0, 1, 4, 5);
    b->limb[i] = __builtin_shufflevector(x, y, 2, 3, 6, 7);
  }
  CHECK(quad_within(a, -235, 235) && quad_within(b, -235, 235));
}

/* The same transform of four tuples at once, each in one lane of the four quads. */
NOINLINE void quad_hadamard_across(quad a[4]) {
  for (int n = 0; n < 4; n++) {
    CHECK(quad_within(&a[n], -16, 116));
  }
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    const lanes sums[2] = {a[0].limb[i] + a[1].limb[i], a[2].limb[i] + a[3].limb[i]};
    const lanes differences[2] = {a[0].limb[i] - a[1].limb[i], a[2].limb[i] - a[3].limb[i]};
    a[0].limb[i] = sums[0] + sums[1] - quad_twice_p(i);
    a[1].limb[i] = sums[0] - sums[1];
    a[2].limb[i] = differences[0] + differences[1];
    a[3].limb[i] = differences[0] - differences[1];
  }
}

/* a or 2a. x86 can add on more of its ports than it can shift. */
INLINE lanes lanes_times(lanes a, int factor) {
  return factor == 2 ? a + lanes_opaque(a) : a;
}

/* (a[i] - a[j]) (b[i] - b[j]), as often as a[i] b[j] counts in its column. */
INLINE wide_lanes quad_cross(const quad *a, const quad *b, int i, int j) {
  return lanes_mul(lanes_times(a->limb[i] - a->limb[j], fq_excess(i, j)), b->limb[i] - b->limb[j]);
}
