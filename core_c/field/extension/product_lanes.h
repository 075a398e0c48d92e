/* Products in an extension of GF(2^m) with m <= 49, where a coefficient fills half a vector.
 * One table holds the multiples of all the coefficients of a, two to a vector, so each nibble of b
 * is looked up once for them all. That beats Karatsuba, whose every term needs its own table.
 * Not constant-time. */
#pragma once

#include "field/binary/gf2m.h"
#include "field/extension/fe_element.h"

#define FE_PAIRS ((FE_DEGREE + 1) / 2)
#define LANE_NIBBLES ((FQ_DEGREE + 3) / 4)
/* The nibbles of b that a lane takes in before it is full. */
#define LANE_CAPACITY ((WORD_BITS + 1 - FQ_DEGREE) / 4)
_Static_assert(LANE_CAPACITY >= 4 && FQ_WIDE_VECTORS == 1, "the base field is too large");

/* row[i][u] is (c[2i], c[2i + 1]) times u(z). */
typedef struct {
  vec row[FE_PAIRS][16];
} fe_factor;

INLINE vec lanes_pair(const fe *a, int i) {
  const vec low = a->c[2 * i].v[0];
  return 2 * i + 1 < FE_DEGREE ? (vec){low[0], a->c[2 * i + 1].v[0][0]} : low;
}

NOINLINE void fe_prepare(fe_factor *r, const fe *a) {
  r = pointer_opaque(r);
  UNROLL for (int i = 0; i < FE_PAIRS; i++) {
    const vec pair = lanes_pair(a, i);
    vec row[16] = {VEC_ZERO};
    UNROLL for (int bit = 0; bit < 4; bit++) {
      UNROLL for (int u = 0; u < 1 << bit; u++) {
        row[(1 << bit) + u] = row[u] ^ (pair << bit);
      }
    }
    UNROLL for (int u = 0; u < 16; u++) {
      r->row[i][u] = row[u];
    }
  }
}

/* Byte i is nibble i of a, times the size of a row. */
INLINE vec row_offsets(const fq *a) {
  typedef uint8_t bytes __attribute__((vector_size(16)));
  const word high_nibbles = 0xf0f0f0f0f0f0f0f0;
  const bytes low = (bytes)((a->v[0] << 4) & high_nibbles);
  const bytes high = (bytes)(a->v[0] & high_nibbles);
  return (vec)__builtin_shufflevector(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7,
                                      23);
}

/* r = a times the nibbles from `from` up, as many as a lane can take, of b's coefficients first,
 * first + 2, ..., whose pairs line up. V8 loads all the rows of a loop's body before it adds any,
 * so a larger body would spill them; so would sums that it is free to put off. */
INLINE void lanes_product(vec r[FE_DEGREE], const fe_factor *a, const vec offsets[FE_DEGREE],
                          int first, int from) {
  const int to = from + LANE_CAPACITY < LANE_NIBBLES ? from + LANE_CAPACITY : LANE_NIBBLES;
  vec lanes[FE_DEGREE] = {VEC_ZERO};
  volatile vec settled __attribute__((unused));
  NO_UNROLL for (int nibble = to - 1; nibble >= from; nibble--) {
    const uint8_t *column = pointer_opaque((const uint8_t *)offsets + nibble);
    UNROLL for (int i = 0; i < FE_DEGREE; i++) {
      lanes[i] <<= 4;
    }
    UNROLL for (int j = first; j < FE_DEGREE; j += 2) {
      const vec *rows = pointer_opaque((const uint8_t *)a + column[j * sizeof(vec)]);
      UNROLL for (int i = 0; i < FE_PAIRS; i++) {
        lanes[j / 2 + i] ^= rows[16 * i];
      }
    }
  }
  UNROLL for (int i = 0; i < FE_DEGREE; i++) {
    settled = lanes[i];
    r[i] = lanes[i];
  }
}

NOINLINE void fe_mul_wide(fe_wide *r, const fe_factor *a, const fe *b) {
  vec offsets[FE_DEGREE];
  UNROLL for (int j = 0; j < FE_DEGREE; j++) {
    offsets[j] = row_offsets(&b->c[j]);
  }
  /* The low and high words of the product's coefficients, in pairs. */
  vec low[FE_DEGREE] = {VEC_ZERO};
  vec high[FE_DEGREE] = {VEC_ZERO};
  UNROLL for (int from = 0; from < LANE_NIBBLES; from += LANE_CAPACITY) {
    vec even[FE_DEGREE];
    vec odd[FE_DEGREE];
    lanes_product(even, a, offsets, 0, from);
    lanes_product(odd, a, offsets, 1, from);
    UNROLL for (int i = 0; i < FE_DEGREE; i++) {
      const vec pair = even[i] ^ vec_middle(odd[i], i > 0 ? odd[i - 1] : VEC_ZERO);
      low[i] ^= pair << (4 * from);
      high[i] ^= from > 0 ? pair >> (WORD_BITS - 4 * from) : VEC_ZERO;
    }
  }
  fq_wide sum[2 * FE_DEGREE - 1];
  UNROLL for (int k = 0; k < COUNT_OF(sum); k++) {
    sum[k].v[0] = (vec){low[k / 2][k % 2], high[k / 2][k % 2]};
  }
  fe_fold(r, sum);
}

INLINE void fe_sqr_wide(fe_wide *r, const fe *a) {
  fq_wide sum[2 * FE_DEGREE + 1] = {0};
  UNROLL for (int i = 0; i < FE_PAIRS; i++) {
    vec squares[2];
    vec_spread(squares, lanes_pair(a, i));
    sum[4 * i].v[0] = squares[0];
    sum[4 * i + 2].v[0] = squares[1];
  }
  fe_fold(r, sum);
}

/* The low m bits of each lane, plus `excess` times z^m. */
INLINE vec lanes_fold(vec a, vec excess) {
  a &= ((word)1 << FQ_DEGREE) - 1;
  UNROLL for (int term = 0; term < COUNT_OF(FQ_MODULUS); term++) {
    a ^= excess << FQ_MODULUS[term];
  }
  return a;
}

INLINE void fe_reduce_inline(fe *r, const fe_wide *a) {
  CHECK(FQ_DEGREE + FQ_MODULUS[0] <= WORD_BITS && 2 * FQ_MODULUS[0] <= FQ_DEGREE);
  UNROLL for (int i = 0; i < FE_DEGREE; i += 2) {
    const vec first = a->c[i].v[0];
    const vec second = i + 1 < FE_DEGREE ? a->c[i + 1].v[0] : VEC_ZERO;
    const vec high = {first[1], second[1]};
    vec pair = {first[0], second[0]};
    pair = lanes_fold(pair, (pair >> FQ_DEGREE) | (high << (WORD_BITS - FQ_DEGREE)));
    pair = lanes_fold(pair, pair >> FQ_DEGREE);
    r->c[i].v[0] = pair & (vec){~(word)0, 0};
    if (i + 1 < FE_DEGREE) {
      r->c[i + 1].v[0] = vec_middle(VEC_ZERO, pair);
    }
  }
}
