/* The step of curve/montgomery/x_ladder.h for 2^255 - 19, in the letters of RFC 7748. Eight of its
 * nine products fill two products of four lanes:
 *
 *   (AA, BB, DA, CB)      = (A, B, D, C) (A, B, A, B)
 *   (x2, z2, x3, z3 / x1) = (AA, E, DA + CB, DA - CB) (BB, AA + a24 E, DA + CB, DA - CB) */
#pragma once

#include "field/lanes/quad_25519.h"

INLINE void line_step(quad *pair, mask double_second, const fq *x1) {
  const lanes odd = {0, -1, 0, -1};
  quad left;
  quad right;
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    const lanes xz = pair->limb[i];
    const lanes sums = SHUFFLE(xz, 1, 0, 3, 2) + quad_negate_where(odd, xz, i);
    const lanes abcd = lanes_select(double_second, SHUFFLE(sums, 2, 3, 0, 1), sums);
    left.limb[i] = SHUFFLE(abcd, 0, 1, 3, 2);
    right.limb[i] = SHUFFLE(abcd, 0, 1, 0, 1);
  }
  quad_mul(pair, &left, &right);

  /* a24 E, in lane 1. The upper halves of these products are never needed. */
  wide_lanes scaled[FQ_LIMBS];
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    right.limb[i] = SHUFFLE(pair->limb[i], 1, 0, 3, 2);
    left.limb[i] =
        (right.limb[i] & (lanes){0, -1, -1, -1}) + quad_negate_where(odd, pair->limb[i], i);
    scaled[i] = lanes_mul(left.limb[i], (lanes){0, MONTGOMERY_A24});
    scaled[i].high = scaled[i].low;
  }
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    const int below = quad_below(i);
    const lanes carry = wide_window(scaled[below], fq_width(below)) * (i == 0 ? FQ_OFFSET : 1);
    const lanes sum = right.limb[i] + (wide_truncate(scaled[i]) & fq_limb_mask(i)) + carry;
    right.limb[i] = __builtin_shufflevector(sum, left.limb[i], 0, 1, 6, 7);
  }
  quad_mul(pair, &left, &right);

  fq z3;
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    z3.limb[i] = pair->limb[i][3];
  }
  fq_mul(&z3, &z3, x1);
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    pair->limb[i][3] = z3.limb[i];
  }
}
