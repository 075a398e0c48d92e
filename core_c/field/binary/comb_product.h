/* The product of field/binary/gf2m.h: Lopez and Dahab's comb, with a whole byte for a tooth, so
 * that the sum moves by shuffles.
 *
 * V8 emits all the loads of straight-line code before the arithmetic on them, and spills them. So
 * the wide fields keep real loops, and the narrow ones store each partial sum. */
#pragma once

#include "field/binary/gf2m_element.h"

INLINE void fq_prepare(fq_factor *r, const fq *a) {
  const fq operand = *a;
  r = pointer_opaque(r);
  UNROLL for (int i = 0; i < FQ_VECTORS; i++) {
    UNROLL for (int half = 0; half < 2; half++) {
      vec row[16] = {VEC_ZERO};
      UNROLL for (int bit = 0; bit < 4; bit++) {
        const vec shifted = bits_window(operand.v, FQ_DEGREE, i * VEC_BITS - 4 * half - bit);
        UNROLL for (int u = 0; u < 1 << bit; u++) {
          row[(1 << bit) + u] = row[u] ^ shifted;
        }
      }
      UNROLL for (int u = 0; u < 16; u++) {
        r->row[half][i][u] = row[u];
      }
    }
  }
}

/* sum += a * (byte `tooth` of b), which is FQ_VECTORS long. */
INLINE void fq_add_rows(vec *sum, const fq_factor *a, const fq *b, int tooth) {
  /* Volatile keeps this a byte load, which is cheaper than extracting a lane. */
  const unsigned byte = ((const volatile uint8_t *)b)[tooth];
  const fq_factor *low = pointer_opaque((const uint8_t *)a + (byte & 15) * sizeof(vec));
  const fq_factor *high = pointer_opaque((const uint8_t *)a + (byte >> 4) * sizeof(vec));
  UNROLL for (int i = 0; i < FQ_VECTORS; i++) {
    sum[i] ^= low->row[0][i][0] ^ high->row[1][i][0];
  }
}

#if FQ_VECTORS == 1
/* So many teeth share one vector. The groups are independent, which hides their latency. */
#define COMB_GROUP ((VEC_BITS + 1 - FQ_DEGREE) / 8)

INLINE void fq_comb(vec sum[2], const fq_factor *a, const fq *b) {
  volatile vec settled __attribute__((unused));
  UNROLL for (int first = 0; first < FQ_BYTES; first += COMB_GROUP) {
    const int last = (first + COMB_GROUP < FQ_BYTES ? first + COMB_GROUP : FQ_BYTES) - 1;
    vec group = VEC_ZERO;
    UNROLL for (int tooth = first + COMB_GROUP - 1; tooth >= first; tooth--) {
      if (tooth < last) {
        group = vec_byte_up(group, VEC_ZERO);
      }
      if (tooth <= last) {
        fq_add_rows(&group, a, b, tooth);
      }
    }
    settled = group;
    sum[0] ^= first == 0 ? group : vec_bytes_up(group, VEC_ZERO, first);
    if (first > 0) {
      sum[1] ^= vec_bytes_up(VEC_ZERO, group, first);
    }
  }
}
#else
/* sum = (sum << 8) + a * (byte `tooth` of each of the first `columns` vectors of b). */
INLINE void fq_comb_step(vec *sum, const fq_factor *a, const fq *b, int tooth, int columns) {
  UNROLL for (int i = FQ_WIDE_VECTORS - 1; i >= 0; i--) {
    sum[i] = vec_byte_up(sum[i], i > 0 ? sum[i - 1] : VEC_ZERO);
  }
  b = pointer_opaque((const uint8_t *)b + tooth);
  UNROLL for (int j = 0; j < columns; j++) {
    fq_add_rows(sum + j, a, b, 16 * j);
  }
}

INLINE void fq_comb(vec *sum, const fq_factor *a, const fq *b) {
  const int top_teeth = FQ_BYTES - 16 * (FQ_VECTORS - 1);
  NO_UNROLL for (int tooth = 15; tooth >= top_teeth; tooth--) {
    fq_comb_step(sum, a, b, tooth, FQ_VECTORS - 1);
  }
  NO_UNROLL for (int tooth = top_teeth - 1; tooth >= 0; tooth--) {
    fq_comb_step(sum, a, b, tooth, FQ_VECTORS);
  }
}
#endif

INLINE void fq_mul_wide(fq_wide *r, const fq_factor *a, const fq *b) {
  vec sum[2 * FQ_VECTORS] = {VEC_ZERO};
  fq_comb(sum, pointer_opaque(a), pointer_opaque(b));
  UNROLL for (int i = 0; i < FQ_WIDE_VECTORS; i++) {
    r->v[i] = sum[i];
  }
}
