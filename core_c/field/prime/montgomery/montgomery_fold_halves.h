/* Montgomery's reduction for wide fields, on half limbs. Constant time.
 *
 * As in montgomery_fold.h, the low limbs are cleared at once, each by its own precomputed power of
 * 2 modulo p, and one usual step finishes the division. But here a limb is cut in two halves of 16
 * bits, so that i32x4.dot_i16x8_s takes eight products at a time. That is one instruction on x86,
 * and three on ARM.
 *
 * Needs FQ_HALF_FOLDS: a `fold` for each of the FOLDED limbs, and then one for p itself. The build
 * checks that no sum of their multiples can overflow 32 bits. */
#pragma once

#include "field/prime/montgomery/montgomery_columns.h"

#define FOLDED (FQ_LIMBS - 1)
#define FOLDED_QUADS (FOLDED / 4)
/* So many limbs, and a constant for each, fill the registers. */
#define FOLD_ROWS 6
#define HALF_BITS (FQ_LIMB_BITS / 2)
#define HALF_MASK ((1 << HALF_BITS) - 1)

_Static_assert(FOLDED % 4 == 0 && FOLDED % FOLD_ROWS == 0, "whole quads and whole blocks of rows");
_Static_assert(FQ_BITS <= FOLDED * FQ_LIMB_BITS, "a residue fits the folded quads");

typedef int16_t halves __attribute__((vector_size(16)));

/* Two constants, f and g = f 2^HALF_BITS. For limb k, f = radix^(k - FOLDED) modulo p. For each
 * limb of quad i, quad[i][h] has its half h in f and then in g. */
typedef struct {
  halves quad[FQ_QUADS][2];
} fold;

static const fold HALF_FOLDS[FOLDED + 1] = FQ_HALF_FOLDS;

/* In each 32-bit lane, the sum of the two products of halves. */
INLINE limb_quad halves_dot(halves a, halves b) {
#ifdef __wasm_simd128__
  return (limb_quad)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#else
  limb_quad r;
  for (int i = 0; i < 4; i++) {
    r[i] = a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1];
  }
  return r;
#endif
}

/* Puts each carried limb's lower half, centred, in its low 16 bits, and the rest in its high 16. */
INLINE limb_quad quad_to_halves(limb_quad a) {
  const int32_t bias = 1 << (HALF_BITS - 1);
  const limb_quad biased = a + bias;
  const unsigned_lanes high = (unsigned_lanes)(biased >> HALF_BITS) << 16;
  return (limb_quad)((halves)((biased & HALF_MASK) | (limb_quad)high) -
                     (halves)((limb_quad){0} + bias));
}

/* sums += x f + y g for `rows` limbs, each as its halves x and y, and their folds. sums[2i + h] is
 * for half h of the limbs of quad i. Only the first `filled` quads of them are read, and the others
 * count as zero. The three counts are constants. */
INLINE void fold_rows(limb_quad *sums, int filled, int quads, const int32_t *pairs, int rows,
                      const fold *folds) {
  halves factor[FOLD_ROWS];
  UNROLL for (int k = 0; k < rows; k++) {
    factor[k] = (halves)((limb_quad){0} + pairs[k]);
  }
  UNROLL for (int j = 0; j < 2 * quads; j++) {
    limb_quad sum = j < 2 * filled ? sums[j] : (limb_quad){0};
    UNROLL for (int k = 0; k < rows; k++) {
      sum += halves_dot(factor[k], folds[k].quad[j / 2][j % 2]);
    }
    sums[j] = sum;
    ORDER_MEMORY();
  }
}

/* r = a/R modulo p, carried, and at most |a|/R + 0.51 p in absolute value. */
INLINE void limbs_reduce_by_halves(limbs *r, const columns *a, word inverse) {
  limb_quad below[2] = {{0}};
  limb_quad carries = {0};
  limbs low;
  limbs high;
  UNROLL for (int i = 0; i < FOLDED_QUADS + FQ_QUADS; i++) {
    const limb_quad quad = quad_from_columns(a->column, 2 * FQ_LIMBS, i, below);
    if (i < FOLDED_QUADS) {
      limbs_put_carried(&low, i, quad, &carries);
      low.quad[i] = quad_to_halves(low.quad[i]);
    } else {
      high.quad[i - FOLDED_QUADS] = quad;
    }
    ORDER_MEMORY();
  }
  high.quad[0] += quad_shift_up((limb_quad){0}, carries);

  /* Hidden, so that they stay in memory: the engine would spill them at greater cost. */
  limb_quad room[2 * FQ_QUADS];
  limb_quad *sums = pointer_opaque(room);
  const int32_t *pairs = pointer_opaque(low.limb);
  const limb_quad *rest = pointer_opaque(high.quad);
  const fold *folds = pointer_opaque(HALF_FOLDS);
  UNROLL for (int k = 0; k < FOLDED; k += FOLD_ROWS) {
    fold_rows(sums, k > 0 ? FOLDED_QUADS : 0, FOLDED_QUADS, pairs + k, FOLD_ROWS, folds + k);
  }

  /* The multiple of p that clears the lowest limb that is left. */
  const word lowest = (word)rest[0][0] + (word)sums[0][0] + ((word)sums[1][0] << HALF_BITS);
  const int32_t m = quad_to_halves((limb_quad){(int32_t)limb_centred(lowest * inverse)})[0];
  fold_rows(sums, FOLDED_QUADS, FQ_QUADS, &m, 1, folds + FOLDED);

  /* Limb k of the result is what stays in limb k + 1, and what moves there from limb k. */
  limb_quad stays[FQ_QUADS + 1] = {{0}};
  UNROLL for (int i = 0; i < FQ_QUADS; i++) {
    stays[i] =
        rest[i] + (sums[2 * i] & FQ_LIMB_MASK) + ((sums[2 * i + 1] & HALF_MASK) << HALF_BITS);
  }
  carries = (limb_quad){0} + (stays[0][0] >> FQ_LIMB_BITS);
  UNROLL for (int i = 0; i < FQ_QUADS; i++) {
    const limb_quad above = (limb_quad)vec_bytes_up((vec)stays[i + 1], (vec)stays[i], 12);
    const limb_quad moves = (sums[2 * i] >> FQ_LIMB_BITS) + (sums[2 * i + 1] >> HALF_BITS);
    limbs_put_carried(r, i, above + moves, &carries);
  }
}
