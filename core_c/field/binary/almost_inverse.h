/* The inversion of field/binary/gf2m.h, by the almost inverse algorithm (Schroeppel, Orman,
 * O'Malley and Spatscheck), several times as fast as a power. Not constant-time.
 *
 * Needs FQ_INVERSE_SCALE = z^(-2m). */
#pragma once

#include "field/binary/gf2m.h"
#include "word/mask.h"

/* The modulus fits too, as m is odd. */
#define FQ_WORDS ((FQ_DEGREE + WORD_BITS - 1) / WORD_BITS)

/* A remainder of Euclid's algorithm, with a * cofactor = z^k * value for the shifts k so far. */
typedef struct {
  word value[FQ_WORDS];
  word cofactor[FQ_WORDS];
} remainder_pair;

/* Divides u by z until it is odd, and returns how often. u is not 0. */
INLINE int remainders_strip_var(remainder_pair *u, remainder_pair *v) {
  int total = 0;
  while (u->value[0] % 2 == 0) {
    const int shift = __builtin_ctzll(u->value[0] | ((word)1 << 63));
    UNROLL for (int i = 0; i < FQ_WORDS; i++) {
      const int top = FQ_WORDS - 1 - i;
      u->value[i] >>= shift;
      v->cofactor[top] <<= shift;
      if (top > 0) {
        u->value[i] |= u->value[i + 1] << (WORD_BITS - shift);
        v->cofactor[top] |= v->cofactor[top - 1] >> (WORD_BITS - shift);
      }
    }
    total += shift;
  }
  return total;
}

/* (u, v) = (u + v, the lesser of the two), by masks: no predictor could guess the comparison. */
INLINE void remainders_step(remainder_pair *u, remainder_pair *v) {
  word less = 0;
  UNROLL for (int i = 0; i < FQ_WORDS; i++) {
    less = (word)(u->value[i] < v->value[i]) | ((word)(u->value[i] == v->value[i]) & less);
  }
  const mask swap = mask_from_bit(less);
  UNROLL for (int i = 0; i < FQ_WORDS; i++) {
    u->value[i] ^= v->value[i];
    u->cofactor[i] ^= v->cofactor[i];
    v->value[i] ^= swap & u->value[i];
    v->cofactor[i] ^= swap & u->cofactor[i];
  }
}

INLINE bool remainder_is_one(const remainder_pair *u) {
  word others = u->value[0] ^ 1;
  UNROLL for (int i = 1; i < FQ_WORDS; i++) {
    others |= u->value[i];
  }
  return others == 0;
}

/* r = z^(-k) * a, for k <= 2m. */
INLINE void fq_unshift_var(fq *r, const fq *a, int k) {
  static const fq scale = FQ_INVERSE_SCALE;
  fq_mul(r, a, &scale);
  for (int rest = 2 * FQ_DEGREE - k; rest > 0; rest -= FQ_DEGREE - 1) {
    const int exponent = rest < FQ_DEGREE ? rest : FQ_DEGREE - 1;
    fq monomial = {{VEC_ZERO}};
    monomial.v[exponent / VEC_BITS][exponent / WORD_BITS % 2] = (word)1 << (exponent % WORD_BITS);
    fq_mul(r, r, &monomial);
  }
}

/* The inverse of 0 is 0. */
NOINLINE void fq_inv(fq *r, const fq *a) {
  if (fq_is_zero(a)) {
    *r = *a;
    return;
  }
  remainder_pair u = {.cofactor = {1}};
  remainder_pair v = {0};
  UNROLL for (int i = 0; i < FQ_WORDS; i++) {
    u.value[i] = a->v[i / 2][i % 2];
  }
  v.value[FQ_WORDS - 1] = (word)1 << (FQ_DEGREE % WORD_BITS);
  UNROLL for (int term = 0; term < COUNT_OF(FQ_MODULUS); term++) {
    v.value[FQ_MODULUS[term] / WORD_BITS] |= (word)1 << (FQ_MODULUS[term] % WORD_BITS);
  }
  int shifts = remainders_strip_var(&u, &v);
  while (!remainder_is_one(&u)) {
    remainders_step(&u, &v);
    shifts += remainders_strip_var(&u, &v);
  }
  fq almost = {{VEC_ZERO}};
  UNROLL for (int i = 0; i < FQ_WORDS; i++) {
    almost.v[i / 2][i % 2] = u.cofactor[i];
  }
  fq_unshift_var(r, &almost, shifts);
}
