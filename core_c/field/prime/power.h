/* What every large prime field gets from field/fq.h alone. Constant time in the element. */
#pragma once

#include "field/fq.h"
#include "word/natural.h"

#define FQ_POW_WIDTH 4

/* r = a^exponent, for a public exponent of `words` words, by sliding windows. */
NOINLINE void fq_pow(fq *r, const fq *a, const word *exponent, int words) {
  fq odd_powers[1 << (FQ_POW_WIDTH - 1)];
  fq square;
  odd_powers[0] = *a;
  fq_sqr(&square, a);
  for (int i = 1; i < COUNT_OF(odd_powers); i++) {
    fq_mul(&odd_powers[i], &odd_powers[i - 1], &square);
  }
  *r = FQ_ONE;
  int window = 0;
  int width = 0;
  for (int place = natural_bit_length_var(exponent, words) - 1; place >= 0; place--) {
    fq_sqr(r, r);
    if (width == 0 && natural_bit(exponent, words, place)) {
      width = place + 1 < FQ_POW_WIDTH ? place + 1 : FQ_POW_WIDTH;
      while (!natural_bit(exponent, words, place + 1 - width)) {
        width--;
      }
    }
    if (width > 0) {
      window = 2 * window + (int)natural_bit(exponent, words, place);
      if (--width == 0) {
        fq_mul(r, r, &odd_powers[window / 2]);
        window = 0;
      }
    }
  }
}

/* The parity of the least residue, which tells a from -a. */
NOINLINE int fq_low_bit(const fq *a) {
  uint8_t bytes[FQ_BYTES];
  fq_to_bytes(bytes, a);
  return bytes[0] & 1;
}
