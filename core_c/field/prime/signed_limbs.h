/* What the prime fields of a few signed limbs have in common: all that comes before a carry or a
 * reduction. Constant time.
 *
 * Needs FQ_LIMBS. */
#pragma once

#include "word/word.h"

#define FQ_CHARACTERISTIC 0
#define FQ_COLUMNS (2 * FQ_LIMBS - 1)

typedef struct {
  int32_t limb[FQ_LIMBS];
} fq;

typedef fq fq_factor;

typedef struct {
  int64_t column[FQ_COLUMNS];
} fq_wide;

/* The bits of limb i. */
INLINE int fq_width(int i);
/* 1 or 2: the product of limbs i and j counts this many times in column i + j. */
INLINE int fq_excess(int i, int j);

INLINE bool fq_is_carried(const fq *a) {
  bool carried = true;
  for (int i = 0; i < FQ_LIMBS; i++) {
    const int32_t bound = 5 << (fq_width(i) - 2);
    carried &= -bound <= a->limb[i] && a->limb[i] <= bound;
  }
  return carried;
}

INLINE void fq_neg(fq *r, const fq *a) {
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    r->limb[i] = -a->limb[i];
  }
}

INLINE void fq_prepare(fq_factor *r, const fq *a) {
  *r = *a;
}

INLINE void fq_mul_wide(fq_wide *r, const fq_factor *a, const fq *b) {
  CHECK(fq_is_carried(a) && fq_is_carried(b));
  UNROLL for (int k = 0; k < FQ_COLUMNS; k++) {
    int64_t column = 0;
    UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
      if (0 <= k - i && k - i < FQ_LIMBS) {
        column += (int64_t)a->limb[i] * fq_excess(i, k - i) * b->limb[k - i];
      }
    }
    r->column[k] = column;
  }
}

INLINE void fq_sqr_wide(fq_wide *r, const fq *a) {
  CHECK(fq_is_carried(a));
  UNROLL for (int k = 0; k < FQ_COLUMNS; k++) {
    int64_t column = 0;
    UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
      if (i <= k - i && k - i < FQ_LIMBS) {
        const int times = (i < k - i ? 2 : 1) * fq_excess(i, k - i);
        column += (int64_t)a->limb[i] * times * a->limb[k - i];
      }
    }
    r->column[k] = column;
  }
}

INLINE void fq_wide_add(fq_wide *r, const fq_wide *a, const fq_wide *b) {
  UNROLL for (int k = 0; k < FQ_COLUMNS; k++) {
    r->column[k] = a->column[k] + b->column[k];
  }
}

INLINE void fq_wide_sub(fq_wide *r, const fq_wide *a, const fq_wide *b) {
  UNROLL for (int k = 0; k < FQ_COLUMNS; k++) {
    r->column[k] = a->column[k] - b->column[k];
  }
}

INLINE void fq_wide_mul_small(fq_wide *r, const fq_wide *a, int c) {
  UNROLL for (int k = 0; k < FQ_COLUMNS; k++) {
    r->column[k] = a->column[k] * c;
  }
}
