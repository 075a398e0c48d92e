/* Integers of n words modulo an odd modulus, which may fill them all. Constant time. A result may
 * alias an operand. */
#pragma once

#include "word/natural.h"

#define MODULAR_MOST_WORDS 16

/* r = (top : a) mod the modulus, for an integer below twice that. */
INLINE void modular_reduce_once(word *r, word top, const word *a, const word *modulus, int n) {
  word difference[MODULAR_MOST_WORDS];
  const word borrow = natural_sub(difference, a, modulus, n);
  natural_select(r, mask_from_bit(borrow & ~top), a, difference, n);
}

INLINE void modular_add(word *r, const word *a, const word *b, const word *modulus, int n) {
  modular_reduce_once(r, natural_add(r, a, b, n), r, modulus, n);
}

INLINE void modular_neg(word *r, const word *a, const word *modulus, int n) {
  natural_sub(r, modulus, a, n);
  modular_reduce_once(r, 0, r, modulus, n);
}

/* Montgomery's product r = a b / 2^(64n), for any a and a reduced b, where `inverse` is
 * -1/modulus mod 2^64. Each word of a adds one row and cancels one: 2 n^2 wide products. The sum
 * stays below twice the modulus. */
INLINE void modular_mul(word *r, const word *a, const word *b, const word *modulus, word inverse,
                        int n) {
  word sum[MODULAR_MOST_WORDS] = {0};
  word top = 0;
  NO_UNROLL for (int i = 0; i < n; i++) {
    word carry = 0;
    word cancelled = 0;
    const word lowest = word_mul_add(&carry, a[i], b[0], sum[0], 0);
    const word quotient = lowest * inverse;
    word_mul_add(&cancelled, quotient, modulus[0], lowest, 0);
    for (int j = 1; j < n; j++) {
      const word column = word_mul_add(&carry, a[i], b[j], sum[j], carry);
      sum[j - 1] = word_mul_add(&cancelled, quotient, modulus[j], column, cancelled);
    }
    sum[n - 1] = word_add(&top, carry, cancelled);
  }
  modular_reduce_once(r, top, sum, modulus, n);
}
