/* GF(p) for any odd prime, on full 64-bit limbs and the emulated wide product. It is the plain
 * reference for the tuned fields, and any prime set but ed25519 can have it. Constant time.
 *
 * An element is in Montgomery's form, a R with R = 2^(64 FQ_WORDS), and is always reduced. So is a
 * wide product. There are no bounds to keep.
 *
 * Needs FQ_BITS and FQ_WORDS, the size of p; in words, FQ_MODULUS and the residues FQ_R and
 * FQ_R_SQUARED; and FQ_MODULUS_INVERSE = -1/p mod 2^64. */
#pragma once

#include "word/modular.h"

#define FQ_CHARACTERISTIC 0
_Static_assert(FQ_WORDS <= MODULAR_MOST_WORDS, "the prime is too large");

typedef struct {
  word w[FQ_WORDS];
} fq;

typedef fq fq_factor;
typedef fq fq_wide;

static const fq FQ_ONE = {FQ_R};
static const fq MODULUS = {FQ_MODULUS};
static const fq R_SQUARED = {FQ_R_SQUARED};

NOINLINE void fq_add(fq *r, const fq *a, const fq *b) {
  modular_add(r->w, a->w, b->w, MODULUS.w, FQ_WORDS);
}

NOINLINE void fq_sub(fq *r, const fq *a, const fq *b) {
  fq wrapped;
  const mask negative = mask_from_bit(natural_sub(r->w, a->w, b->w, FQ_WORDS));
  natural_add(wrapped.w, r->w, MODULUS.w, FQ_WORDS);
  natural_select(r->w, negative, wrapped.w, r->w, FQ_WORDS);
}

INLINE void fq_neg(fq *r, const fq *a) {
  fq_sub(r, &(fq){{0}}, a);
}

NOINLINE void fq_mul(fq *r, const fq *a, const fq *b) {
  modular_mul(r->w, a->w, b->w, MODULUS.w, FQ_MODULUS_INVERSE, FQ_WORDS);
}

INLINE void fq_sqr(fq *r, const fq *a) {
  fq_mul(r, a, a);
}

NOINLINE void fq_sqr_times(fq *r, const fq *a, int times) {
  *r = *a;
  for (int i = 0; i < times; i++) {
    fq_sqr(r, r);
  }
}

INLINE void fq_select(fq *r, mask take_a, const fq *a, const fq *b) {
  natural_select(r->w, take_a, a->w, b->w, FQ_WORDS);
}

/* Takes c + 2^31, which is not negative, and then takes 2^31 away. */
NOINLINE void fq_mul_int(fq *r, const fq *a, int c) {
  const word offset = (word)1 << 31;
  fq factor = {{(word)c + offset}};
  fq excess = {{offset}};
  fq_mul(&factor, &factor, &R_SQUARED);
  fq_mul(&excess, &excess, &R_SQUARED);
  fq_sub(&factor, &factor, &excess);
  fq_mul(r, a, &factor);
}

/* By doubling and adding. */
NOINLINE void fq_mul_small(fq *r, const fq *a, int c) {
  const unsigned size = c < 0 ? 0 - (unsigned)c : (unsigned)c;
  fq sum = c == 0 ? (fq){{0}} : *a;
  for (int place = 30 - __builtin_clz(size | 1); place >= 0; place--) {
    fq_add(&sum, &sum, &sum);
    if ((size >> place) & 1) {
      fq_add(&sum, &sum, a);
    }
  }
  if (c < 0) {
    fq_neg(&sum, &sum);
  }
  *r = sum;
}

/* a^(p - 2). */
NOINLINE void fq_inv(fq *r, const fq *a) {
  fq exponent = {{2}};
  fq power = FQ_ONE;
  natural_sub(exponent.w, MODULUS.w, exponent.w, FQ_WORDS);
  for (int place = FQ_BITS - 1; place >= 0; place--) {
    fq_sqr(&power, &power);
    if (natural_bit(exponent.w, FQ_WORDS, place)) {
      fq_mul(&power, &power, a);
    }
  }
  *r = power;
}

INLINE void fq_prepare(fq_factor *r, const fq *a) {
  *r = *a;
}

INLINE void fq_mul_wide(fq_wide *r, const fq_factor *a, const fq *b) {
  fq_mul(r, a, b);
}

INLINE void fq_sqr_wide(fq_wide *r, const fq *a) {
  fq_sqr(r, a);
}

INLINE void fq_wide_add(fq_wide *r, const fq_wide *a, const fq_wide *b) {
  fq_add(r, a, b);
}

INLINE void fq_wide_sub(fq_wide *r, const fq_wide *a, const fq_wide *b) {
  fq_sub(r, a, b);
}

INLINE void fq_wide_mul_small(fq_wide *r, const fq_wide *a, int c) {
  fq_mul_small(r, a, c);
}

INLINE void fq_reduce(fq *r, const fq_wide *a) {
  *r = *a;
}

INLINE mask fq_zero_mask(const fq *a) {
  return natural_is_zero(a->w, FQ_WORDS);
}

INLINE bool fq_is_zero(const fq *a) {
  return fq_zero_mask(a) & 1;
}

/* Whatever it returns, r is the integer's low FQ_BITS bits. */
NOINLINE bool fq_from_bytes(fq *r, const uint8_t bytes[FQ_BYTES]) {
  fq integer;
  fq excess;
  natural_from_bytes(integer.w, FQ_WORDS, bytes, FQ_BYTES);
  const word reduced = natural_sub(excess.w, integer.w, MODULUS.w, FQ_WORDS);
  integer.w[FQ_WORDS - 1] &= ~(word)0 >> (FQ_WORDS * WORD_BITS - FQ_BITS);
  fq_mul(r, &integer, &R_SQUARED);
  return reduced;
}

NOINLINE void fq_to_bytes(uint8_t bytes[FQ_BYTES], const fq *a) {
  fq integer;
  fq_mul(&integer, a, &(fq){{1}});
  natural_to_bytes(bytes, FQ_BYTES, integer.w);
}

/* The little-endian integer modulo p, one bit at a time. */
NOINLINE void fq_from_hash(fq *r, const uint8_t bytes[FQ_HASH_BYTES]) {
  *r = (fq){{0}};
  for (int place = 8 * FQ_HASH_BYTES - 1; place >= 0; place--) {
    fq_add(r, r, r);
    fq_add(r, r, &(fq){{(bytes[place / 8] >> (place % 8)) & 1}});
  }
  fq_mul(r, r, &R_SQUARED);
}
