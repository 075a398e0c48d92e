/* SHA-512's compression function (FIPS 180-4, section 6.4). Constant time.
 *
 * Needs SHA512_ROUND_CONSTANTS. */
#pragma once

#include "word/memory.h"

#define SHA512_WORDS 8
#define SHA512_BLOCK_BYTES 128
#define SHA512_ROUNDS 80

INLINE word rotate_right(word a, int bits) {
  return __builtin_rotateright64(a, (word)bits);
}

NOINLINE void words_from_big_endian(word *r, const uint8_t *bytes, int count) {
  NO_UNROLL for (int i = 0; i < count; i++, bytes += sizeof(word)) {
    word value;
    __builtin_memcpy(&value, bytes, sizeof(word));
    r[i] = __builtin_bswap64(value);
  }
}

NOINLINE void sha512_compress(word state[SHA512_WORDS], const uint8_t block[SHA512_BLOCK_BYTES]) {
  static const word constants[SHA512_ROUNDS] = SHA512_ROUND_CONSTANTS;
  word schedule[SHA512_ROUNDS + 16]; /* each round extends it, and the last words go unused */
  /* Each round makes a new a and e, and the standard's b, c, d and f, g, h are the three before.
   * In memory they need not move, and leave the engine its few registers. */
  word as[SHA512_ROUNDS + 4];
  word es[SHA512_ROUNDS + 4];
  words_from_big_endian(schedule, block, 16);
  NO_UNROLL for (int j = 0; j < 4; j++) {
    as[3 - j] = state[j];
    es[3 - j] = state[4 + j];
  }
  word a = state[0];
  word e = state[4];
  NO_UNROLL for (int i = 0; i < SHA512_ROUNDS; i++) {
    word *w = pointer_opaque(schedule + i);
    word *dcb = pointer_opaque(as + i);
    word *hgf = pointer_opaque(es + i);
    w[16] = w[0] + (rotate_right(w[1], 1) ^ rotate_right(w[1], 8) ^ (w[1] >> 7)) + w[9] +
            (rotate_right(w[14], 19) ^ rotate_right(w[14], 61) ^ (w[14] >> 6));
    const word sum = hgf[0] + constants[i] + w[0] + (hgf[1] ^ (e & (hgf[2] ^ hgf[1]))) +
                     (rotate_right(e, 14) ^ rotate_right(e, 18) ^ rotate_right(e, 41));
    const word majority = (dcb[1] & dcb[2]) | (a & (dcb[1] | dcb[2]));
    hgf[4] = e = dcb[0] + sum;
    dcb[4] = a = sum + majority + (rotate_right(a, 28) ^ rotate_right(a, 34) ^ rotate_right(a, 39));
  }
  NO_UNROLL for (int j = 0; j < 4; j++) {
    state[j] += as[SHA512_ROUNDS + 3 - j];
    state[4 + j] += es[SHA512_ROUNDS + 3 - j];
  }
}

/* Hashes the next `length` bytes of a message, after `before` others, which were whole blocks. If
 * these are the `last`, it pads them, and the state is then the digest. */
INLINE void sha512_absorb(word state[SHA512_WORDS], word before, const uint8_t *bytes, int length,
                          bool last) {
  const word bits = __builtin_bswap64(8 * (before + (word)length));
  for (; length >= SHA512_BLOCK_BYTES; length -= SHA512_BLOCK_BYTES, bytes += SHA512_BLOCK_BYTES) {
    sha512_compress(state, bytes);
  }
  if (last) {
    uint8_t tail[2 * SHA512_BLOCK_BYTES] = {0};
    const int end = length < SHA512_BLOCK_BYTES - 16 ? SHA512_BLOCK_BYTES : 2 * SHA512_BLOCK_BYTES;
    memcpy(tail, bytes, (size_t)length);
    tail[length] = 0x80;
    __builtin_memcpy(tail + end - sizeof(bits), &bits, sizeof(bits));
    for (int start = 0; start < end; start += SHA512_BLOCK_BYTES) {
      sha512_compress(state, tail + start);
    }
  }
}
