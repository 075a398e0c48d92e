/* GF(2^m), m odd, in a polynomial basis: bit i is the coefficient of z^i. Elements are always
 * reduced. Products index tables by their operands, so this field is not constant-time.
 *
 * Needs FQ_DEGREE; FQ_MODULUS_TERMS, the exponents of z^m reduced, highest first; and
 * FQ_ROOT_TERMS, those of sqrt(z). */
#pragma once

#include "field/binary/comb_product.h"
#include "word/memory.h"

#define FQ_CHARACTERISTIC 2

static const fq FQ_ONE = {{{1, 0}}};
static const int FQ_MODULUS[] = FQ_MODULUS_TERMS;
static const int FQ_ROOT_OF_Z[] = FQ_ROOT_TERMS;

INLINE void fq_add(fq *r, const fq *a, const fq *b) {
  UNROLL for (int i = 0; i < FQ_VECTORS; i++) {
    r->v[i] = a->v[i] ^ b->v[i];
  }
}

INLINE void fq_sub(fq *r, const fq *a, const fq *b) {
  fq_add(r, a, b);
}

INLINE void fq_mul_small(fq *r, const fq *a, int c) {
  UNROLL for (int i = 0; i < FQ_VECTORS; i++) {
    r->v[i] = c % 2 != 0 ? a->v[i] : VEC_ZERO;
  }
}

INLINE void fq_neg(fq *r, const fq *a) {
  fq_mul_small(r, a, -1);
}

INLINE void fq_wide_add(fq_wide *r, const fq_wide *a, const fq_wide *b) {
  UNROLL for (int i = 0; i < FQ_WIDE_VECTORS; i++) {
    r->v[i] = a->v[i] ^ b->v[i];
  }
}

INLINE void fq_wide_sub(fq_wide *r, const fq_wide *a, const fq_wide *b) {
  fq_wide_add(r, a, b);
}

INLINE void fq_wide_mul_small(fq_wide *r, const fq_wide *a, int c) {
  UNROLL for (int i = 0; i < FQ_WIDE_VECTORS; i++) {
    r->v[i] = c % 2 != 0 ? a->v[i] : VEC_ZERO;
  }
}

/* Rewrites the part of a from z^m up by the modulus, and returns the new length in bits. */
INLINE int fq_fold(fq_wide *a, int length) {
  if (length <= FQ_DEGREE) {
    return length;
  }
  const int excess = length - FQ_DEGREE;
  vec high[FQ_VECTORS];
  UNROLL for (int i = 0; i < FQ_VECTORS; i++) {
    high[i] = bits_window(a->v, length, FQ_DEGREE + i * VEC_BITS);
  }
  UNROLL for (int i = 0; i < FQ_WIDE_VECTORS; i++) {
    a->v[i] &= bits_mask(FQ_DEGREE, i);
    UNROLL for (int term = 0; term < COUNT_OF(FQ_MODULUS); term++) {
      a->v[i] ^= bits_window(high, excess, i * VEC_BITS - FQ_MODULUS[term]);
    }
  }
  return excess + FQ_MODULUS[0];
}

/* r = a mod the modulus, for an a of `length` bits. Three folds reach any second term of the
 * modulus up to z^(2m/3); those that are not needed compile to nothing. */
INLINE void fq_reduce_bits(fq *r, const fq_wide *a, int length) {
  fq_wide folded;
  UNROLL for (int i = 0; i < FQ_WIDE_VECTORS; i++) {
    folded.v[i] = a->v[i];
  }
  length = fq_fold(&folded, length);
  length = fq_fold(&folded, length);
  length = fq_fold(&folded, length);
  CHECK(length <= FQ_DEGREE);
  (void)length;
  UNROLL for (int i = 0; i < FQ_VECTORS; i++) {
    r->v[i] = folded.v[i];
  }
}

INLINE void fq_reduce(fq *r, const fq_wide *a) {
  fq_reduce_bits(r, a, FQ_WIDE_BITS);
}

INLINE void fq_sqr_wide(fq_wide *r, const fq *a) {
  vec spread[2 * FQ_VECTORS];
  UNROLL for (int i = 0; i < FQ_VECTORS; i++) {
    vec_spread(&spread[2 * i], a->v[i]);
  }
  UNROLL for (int i = 0; i < FQ_WIDE_VECTORS; i++) {
    r->v[i] = spread[i];
  }
}

NOINLINE void fq_mul(fq *r, const fq *a, const fq *b) {
  fq_factor factor;
  fq_wide product;
  fq_prepare(&factor, a);
  fq_mul_wide(&product, &factor, b);
  fq_reduce(r, &product);
}

INLINE void fq_sqr(fq *r, const fq *a) {
  fq_wide square;
  fq_sqr_wide(&square, a);
  fq_reduce(r, &square);
}

/* With a = even^2 + z * odd^2, the root is even + sqrt(z) * odd. */
INLINE void fq_root(fq *r, const fq *a) {
  const int half = (FQ_DEGREE + 1) / 2;
  vec odd[VECTORS_FOR((FQ_DEGREE + 1) / 2)];
  fq_wide sum = {{VEC_ZERO}};
  UNROLL for (int i = 0; i < COUNT_OF(odd); i++) {
    const vec low = a->v[2 * i];
    const vec high = 2 * i + 1 < FQ_VECTORS ? a->v[2 * i + 1] : VEC_ZERO;
    sum.v[i] = vec_gather(high, low);
    odd[i] = vec_gather(high >> 1, low >> 1);
  }
  UNROLL for (int i = 0; i < FQ_WIDE_VECTORS; i++) {
    UNROLL for (int term = 0; term < COUNT_OF(FQ_ROOT_OF_Z); term++) {
      sum.v[i] ^= bits_window(odd, half - 1, i * VEC_BITS - FQ_ROOT_OF_Z[term]);
    }
  }
  fq_reduce_bits(r, &sum, half - 1 + FQ_ROOT_OF_Z[0]);
}

INLINE bool fq_is_zero(const fq *a) {
  vec bits = VEC_ZERO;
  UNROLL for (int i = 0; i < FQ_VECTORS; i++) {
    bits |= a->v[i];
  }
  return (bits[0] | bits[1]) == 0;
}

/* The coefficient of z^0, which tells a from a + 1. */
INLINE int fq_low_bit(const fq *a) {
  return (int)(a->v[0][0] & 1);
}

INLINE void fq_from_hash(fq *r, const uint8_t bytes[FQ_HASH_BYTES]) {
  *r = (fq){{VEC_ZERO}};
  __builtin_memcpy(r->v, bytes, FQ_BYTES);
  r->v[FQ_DEGREE / VEC_BITS] &= bits_mask(FQ_DEGREE, FQ_DEGREE / VEC_BITS);
}

INLINE bool fq_from_bytes(fq *r, const uint8_t bytes[FQ_BYTES]) {
  fq_from_hash(r, bytes);
  return bytes[FQ_BYTES - 1] >> (FQ_DEGREE % 8) == 0;
}

INLINE void fq_to_bytes(uint8_t bytes[FQ_BYTES], const fq *a) {
  __builtin_memcpy(bytes, a->v, FQ_BYTES);
}
