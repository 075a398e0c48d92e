/* field/quad.h for p = 2^127 - c with c < 2^10, and for constants of any size, with limb i of all
 * four elements in one vector.
 *
 * Every product comes out carried: its limbs lie in [0, 2^width) but for a slack below 2^16. So a
 * summed limb is at most 2.01 * 2^width in size. No column of a product is above 6 * 2^51 times the
 * square of that factor, which leaves its carry 31 bits. */
#pragma once

#include "field/lanes/quad_127.h"

_Static_assert(FQ_OFFSET < 1 << 10, "a folded carry must fit in a limb");

typedef fq quad_constant[4];

INLINE lanes column_low(const wide_lanes columns[FQ_COLUMNS], int i) {
  return wide_truncate(columns[i]) & fq_limb_mask(i);
}

INLINE lanes column_high(const wide_lanes columns[FQ_COLUMNS], int i) {
  CHECK(wide_fits(columns[i], fq_width(i) + 31));
  return wide_window(columns[i], fq_width(i));
}

/* c times a whole column would overflow. So the columns from 2^127 up are cut into 32-bit limbs,
 * and c times each of those folds onto a low column. Two rounds of carries follow. */
INLINE void quad_from_columns(quad *r, wide_lanes columns[FQ_COLUMNS]) {
  const lanes offset = {FQ_OFFSET, FQ_OFFSET, FQ_OFFSET, FQ_OFFSET};
  const int top = FQ_LIMBS - 1;
  const lanes top_low = column_low(columns, top);
  UNROLL for (int i = 0; i < top; i++) {
    const lanes excess = column_high(columns, top + i) + column_low(columns, top + i + 1);
    columns[i] = wide_add(columns[i], lanes_mul(excess, offset));
  }
  columns[top] = lanes_mul(column_high(columns, 2 * top), offset);

  lanes loose[FQ_LIMBS];
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    const lanes carry = column_high(columns, quad_below(i));
    loose[i] = column_low(columns, i) + (i == 0 ? carry * offset : carry);
  }
  loose[top] += top_low;
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    const lanes carry = loose[quad_below(i)] >> fq_width(quad_below(i));
    r->limb[i] = (loose[i] & fq_limb_mask(i)) + (i == 0 ? carry * offset : carry);
  }
  CHECK(quad_within(r, -1, 101));
}

/* 15 products instead of 25, as a[i] b[j] + a[j] b[i] = d[i] + d[j] - cross(i, j) with
 * d[i] = a[i] b[i]. Not inlined, nor is the square: V8 would spill most values. */
NOINLINE void quad_mul(quad *r, const quad *a, const quad *b) {
  CHECK(quad_within(a, -204, 204) && quad_within(b, -204, 204));
  wide_lanes d[FQ_LIMBS];
  wide_lanes columns[FQ_COLUMNS] = {0};
  UNROLL for (int j = 0; j < FQ_LIMBS; j++) {
    d[j] = lanes_mul(a->limb[j], b->limb[j]);
    UNROLL for (int i = 0; i <= j; i++) {
      wide_lanes term = i < j ? wide_add(d[i], d[j]) : d[j];
      if (fq_excess(i, j) == 2) {
        term = wide_add(term, term);
      }
      if (i < j) {
        term = wide_sub(term, quad_cross(a, b, i, j));
      }
      columns[i + j] = wide_add(columns[i + j], term);
    }
  }
  quad_from_columns(r, columns);
}

NOINLINE void quad_sqr(quad *r, const quad *a) {
  CHECK(quad_within(a, -204, 204));
  wide_lanes columns[FQ_COLUMNS] = {0};
  UNROLL for (int j = 0; j < FQ_LIMBS; j++) {
    UNROLL for (int i = 0; i <= j; i++) {
      const lanes left = a->limb[i] * fq_excess(i, j);
      const lanes right = a->limb[j] * (i < j ? 2 : 1);
      columns[i + j] = wide_add(columns[i + j], lanes_mul(left, right));
    }
  }
  quad_from_columns(r, columns);
}

/* The constant's limbs must be reduced, as the build writes them. It may scale a summed quad. */
INLINE void quad_scale(quad *r, const quad *a, const quad_constant *c) {
  quad factor;
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    factor.limb[i] = (lanes){(*c)[0].limb[i], (*c)[1].limb[i], (*c)[2].limb[i], (*c)[3].limb[i]};
  }
  quad_mul(r, a, &factor);
}

INLINE void quad_carry(quad *r, const quad *a) {
  *r = *a;
}
