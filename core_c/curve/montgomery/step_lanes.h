/* The step of curve/montgomery/x_ladder.h for 2^255 - 19, in the letters of RFC 7748. Eight of its
 * nine products fill two products of four lanes:
 *
 *   (AA, BB, DA, CB)      = (A, B, D, C) (A, B, A, B)
 *   (x2, z2, x3, z3 / x1) = (AA, E, DA + CB, DA - CB) (BB, AA + a24 E, DA + CB, DA - CB) */
#pragma once

#include "field/lanes/quad_25519.h"

/* The product by x1 as a matrix, since x1 never changes: column k of z x1, with the excess above
 * 2^255 folded in, is the sum of z[i] entry[k][i]. Entries are below 19 * 2^26. */
typedef struct {
  uint32_t entry[FQ_LIMBS][FQ_LIMBS];
} line_difference;

INLINE void line_prepare(line_difference *r, const fq *x1) {
  NO_UNROLL for (int k = 0; k < FQ_LIMBS; k++) {
    NO_UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
      const int j = k - i + (i > k ? FQ_LIMBS : 0);
      CHECK(x1->limb[j] >= 0 && x1->limb[j] <= fq_limb_mask(j));
      r->entry[k][i] = (uint32_t)x1->limb[j] * (i > k ? FQ_OFFSET : 1) << (i & j & 1);
    }
  }
}

/* Writes the whole vector: a load that follows a narrower store has to wait for it. */
INLINE void line_set_z3(quad *pair, int i, word limb) {
  lanes vector = lanes_opaque(pair->limb[i]);
  vector[3] = (int32_t)limb;
  pair->limb[i] = vector;
}

/* z3 = x1 z3. In and out: the limbs of a product, which keeps a column below 2^60. */
NOINLINE void line_scale_z3(quad *pair, const line_difference *x1) {
  word z[FQ_LIMBS];
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    z[i] = (uint32_t)pair->limb[i][3];
  }
  word carry = 0;
  UNROLL for (int k = 0; k < FQ_LIMBS; k++) {
    word column = 0;
    UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
      column += z[i] * x1->entry[k][i];
    }
    column = word_opaque(column) + carry; /* last, as it is the one term that comes late */
    line_set_z3(pair, k, column & fq_limb_mask(k));
    carry = column >> fq_width(k);
  }
  carry = carry * FQ_OFFSET + (uint32_t)pair->limb[0][3];
  line_set_z3(pair, 0, carry & fq_limb_mask(0));
  line_set_z3(pair, 1, pair->limb[1][3] + (carry >> fq_width(0)));
  CHECK(quad_within(pair, 0, 101));
}

INLINE void line_step(quad *pair, mask double_second, const line_difference *x1) {
  const lanes odd = {0, -1, 0, -1};
  quad left;
  quad right;
  NO_UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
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

  line_scale_z3(pair, x1);
}
