/* Products of wide integers in half as many multiplications, by Winograd's identity
 *
 *   x f + y g = (x + g)(y + f) - x y - f g.
 *
 * x and y are limbs 2i and 2i + 1 of one operand. f is pair j of the other's limbs, and g is the
 * pair one limb lower, so that x f + y g belongs to pair i + j of the columns. It pays because two
 * widening products are three instructions on x86, and four sums of limbs are one. Constant time.
 *
 * Every limb of an operand lies in [-2^30, 2^30), so that a sum of two fits 32 bits. */
#pragma once

#include "field/prime/montgomery/montgomery_limbs.h"
#include "word/lanes.h"

/* The pairs x, y. The top limb has no partner, and is multiplied in the usual way. */
#define ROW_PAIRS (FQ_LIMBS / 2)
/* So many of them fill the registers. */
#define BLOCK_PAIRS 3

_Static_assert(FQ_LIMBS % 4 == 1 && ROW_PAIRS % BLOCK_PAIRS == 0, "whole quads and whole blocks");

INLINE bool limbs_can_be_summed(const limbs *a) {
  bool can = true;
  for (int i = 0; i < FQ_QUADS; i++) {
    can &= lanes_within(a->quad[i], -(1 << 30), (1 << 30) - 1);
  }
  return can;
}

INLINE column_pair pair_product(limb_quad a, limb_quad b, int half) {
  return pair_mul_add((column_pair){0}, a, b, half, false);
}

/* r = the top limb of a times b, minus every x y + f g. The i and the j that meet in a pair of
 * columns are a range that starts at 0 or ends at the top, so one running sum gives them all. */
INLINE void columns_start_product(columns *r, const limbs *a, const limbs *b) {
  column_pair sum = {0};
  limb_quad f = {0};
  limb_quad g;
  UNROLL for (int j = 0; j <= ROW_PAIRS; j++) {
    if (j % 2 == 0) {
      g = quad_shift_up(b->quad[j / 2], f);
      f = b->quad[j / 2];
    }
    sum -= pair_product(f, g, j % 2);
    r->pair[ROW_PAIRS + j] = sum;
    if (j < ROW_PAIRS) {
      sum -= (word)((int64_t)a->limb[2 * j] * a->limb[2 * j + 1]);
      r->pair[j] = sum;
    }
    ORDER_MEMORY();
  }
  const limb_quad top = (limb_quad){0} + a->limb[FQ_LIMBS - 1];
  UNROLL for (int j = 0; j <= ROW_PAIRS; j++) {
    f = j % 2 == 0 ? b->quad[j / 2] : f;
    r->pair[ROW_PAIRS + j] = pair_mul_add(sum - r->pair[ROW_PAIRS + j], top, f, j % 2, true);
    ORDER_MEMORY();
  }
}

/* A square takes only the j above i, twice. This is what it lacks then: r = minus twice their
 * x y + f g, plus (x^2, 2 x y) in pair 2i, minus y^2 in pair 2i + 1, where g has given 2 y^2.
 * The upper lane of f g is x y, for j = i. */
INLINE void columns_start_square(columns *r, const limbs *a) {
  column_pair twice_fg[ROW_PAIRS + 1];
  column_pair sum = {0};
  column_pair squares;
  limb_quad f = {0};
  limb_quad g;
  UNROLL for (int k = 0; k < FQ_LIMBS; k++) {
    const int i = k / 2;
    if (k > ROW_PAIRS) {
      sum += twice_fg[k - ROW_PAIRS - 1][1];
    } else {
      if (k % 2 == 0) {
        g = quad_shift_up(a->quad[i], f);
        f = a->quad[i];
      }
      twice_fg[k] = pair_product(f + f, g, k % 2);
      sum -= twice_fg[k];
    }
    if (k % 2 == 0) {
      squares = pair_product(a->quad[i / 2], a->quad[i / 2], i % 2);
      sum += twice_fg[i];
      r->pair[k] = sum + __builtin_shufflevector(squares, twice_fg[i], 0, 3);
    } else {
      sum -= twice_fg[i][1];
      r->pair[k] = sum - vec_middle(VEC_ZERO, squares);
    }
    ORDER_MEMORY();
  }
}

/* r[i + j] += (x + g)(y + f), for the BLOCK_PAIRS pairs i at `rows`, and the pairs j of b. For a
 * square, where those rows start at pair `from` of b, it is twice that for the j above them. Both
 * are constants. */
INLINE void columns_add_block(column_pair *r, const int32_t *rows, const limbs *b, bool square,
                              int from) {
  const int lowest = square ? from + 1 : 0;
  limb_quad factor[2 * BLOCK_PAIRS];
  limb_quad f[FQ_QUADS];
  limb_quad g[FQ_QUADS];
  limb_quad below = lowest >= 2 ? b->quad[lowest / 2 - 1] : (limb_quad){0};
  UNROLL for (int t = 0; t < 2 * BLOCK_PAIRS; t++) {
    factor[t] = (limb_quad){0} + rows[t];
  }
  UNROLL for (int k = lowest; k < ROW_PAIRS + BLOCK_PAIRS; k++) {
    const int quad = k / 2;
    if (k <= ROW_PAIRS && (k % 2 == 0 || k == lowest)) {
      f[quad] = b->quad[quad];
      g[quad] = quad_shift_up(f[quad], below);
      below = f[quad];
    }
    bool started = !square;
    column_pair sum = r[k];
    UNROLL for (int i = 0; i < BLOCK_PAIRS; i++) {
      const int j = k - i;
      if (j >= lowest + square * i && j <= ROW_PAIRS) {
        sum = pair_mul_add(sum, factor[2 * i] + g[j / 2], factor[2 * i + 1] + f[j / 2], j % 2,
                           started);
        started = true;
      }
    }
    r[k] = square ? r[k] + sum + sum : sum;
    ORDER_MEMORY();
  }
}

NOINLINE void limbs_mul_winograd(columns *r, const limbs *a, const limbs *b) {
  CHECK(limbs_can_be_summed(a) && limbs_can_be_summed(b));
  columns_start_product(r, a, b);
  NO_UNROLL for (int i = 0; i < ROW_PAIRS; i += BLOCK_PAIRS) {
    columns_add_block(pointer_opaque(r->pair + i), pointer_opaque(a->limb + 2 * i), b, false, 0);
  }
}

NOINLINE void limbs_sqr_winograd(columns *r, const limbs *a) {
  CHECK(limbs_can_be_summed(a));
  columns_start_square(r, a);
  UNROLL for (int i = 0; i < ROW_PAIRS; i += BLOCK_PAIRS) {
    columns_add_block(r->pair + i, a->limb + 2 * i, a, true, i);
  }
}
