/* An element of GF(3^m) to and from the integer whose digits in base 3 are its coefficients. The
 * integer is held in limbs of 32 bits, and gives up or takes in 16 digits at a time. */
#pragma once

#include "field/ternary/gf3m.h"

#define CHUNK_TRITS 16
#define CHUNK_BASE 43046721 /* 3^16 */
#define FQ_CHUNKS ((FQ_DEGREE + CHUNK_TRITS - 1) / CHUNK_TRITS)
#define LIMBS_FOR(bytes) (((bytes) + 3) / 4)

/* Divides in place, and returns the remainder. */
INLINE uint32_t limbs_divide_by_chunk(uint32_t *limbs, int count) {
  word rest = 0;
  for (int i = count - 1; i >= 0; i--) {
    rest = rest << 32 | limbs[i];
    limbs[i] = (uint32_t)(rest / CHUNK_BASE);
    rest %= CHUNK_BASE;
  }
  return (uint32_t)rest;
}

/* r = the integer mod 3^m. Returns whether it was below 3^m. */
INLINE bool fq_from_integer(fq *r, const uint8_t *bytes, int length) {
  uint32_t limbs[LIMBS_FOR(FQ_HASH_BYTES)] = {0};
  word nonzero[2] = {0};
  word negative[2] = {0};
  __builtin_memcpy(limbs, bytes, (size_t)length);
  for (int chunk = 0; chunk < FQ_CHUNKS; chunk++) {
    /* Each division takes three bytes or more off the integer. */
    uint32_t digits = limbs_divide_by_chunk(limbs, LIMBS_FOR(length - 3 * chunk));
    word ones = 0;
    word twos = 0;
    UNROLL for (int i = 0; i < CHUNK_TRITS; i++) {
      ones |= (digits % 3 & 1) << i;
      twos |= (digits % 3 >> 1) << i;
      digits /= 3;
    }
    const int place = chunk * CHUNK_TRITS;
    nonzero[place / WORD_BITS] |= (ones | twos) << (place % WORD_BITS);
    negative[place / WORD_BITS] |= twos << (place % WORD_BITS);
  }
  const trits all = {{nonzero[0], nonzero[1]}, {negative[0], negative[1]}};
  const trits excess = trits_and(all, ~bits_mask(FQ_DEGREE, 0));
  *r = trits_and(all, bits_mask(FQ_DEGREE, 0));
  /* The bytes hold less than 256 * 3^m, so what is left of them fits the first limb. */
  return fq_is_zero(&excess) && limbs[0] == 0;
}

NOINLINE bool fq_from_bytes(fq *r, const uint8_t bytes[FQ_BYTES]) {
  return fq_from_integer(r, bytes, FQ_BYTES);
}

NOINLINE void fq_from_hash(fq *r, const uint8_t bytes[FQ_HASH_BYTES]) {
  fq_from_integer(r, bytes, FQ_HASH_BYTES);
}

/* The low 16 bits, read as digits in base 3. */
INLINE word chunk_value(word bits) {
  static const uint8_t nibble[16] = {0, 1, 3, 4, 9, 10, 12, 13, 27, 28, 30, 31, 36, 37, 39, 40};
  word value = 0;
  UNROLL for (int shift = CHUNK_TRITS - 4; shift >= 0; shift -= 4) {
    value = 81 * value + nibble[(bits >> shift) & 15];
  }
  return value;
}

NOINLINE void fq_to_bytes(uint8_t bytes[FQ_BYTES], const fq *a) {
  uint32_t limbs[LIMBS_FOR(FQ_BYTES)] = {0};
  UNROLL for (int chunk = FQ_CHUNKS - 1; chunk >= 0; chunk--) {
    const int place = chunk * CHUNK_TRITS;
    word carry = chunk_value(a->nonzero[place / WORD_BITS] >> (place % WORD_BITS)) +
                 chunk_value(a->negative[place / WORD_BITS] >> (place % WORD_BITS));
    UNROLL for (int i = 0; i < COUNT_OF(limbs); i++) {
      carry += (word)limbs[i] * CHUNK_BASE;
      limbs[i] = (uint32_t)carry;
      carry >>= 32;
    }
  }
  __builtin_memcpy(bytes, limbs, FQ_BYTES);
}
