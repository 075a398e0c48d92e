/* Signed digits for scalar multiplication, lowest first. Each digit is 0 or odd, and d picks
 * entry |d| / 2 of a table. Not constant-time. */
#pragma once

#include "generated/recoding.h"
#include "scalar/scalar.h"

/* Digits from `length` up are 0. */
typedef struct {
  int length;
  int8_t digit[SCALAR_WORDS * WORD_BITS];
} digits;

INLINE int scalar_bit_length_var(const scalar *k) {
  return natural_bit_length_var(k->w, SCALAR_WORDS);
}

INLINE int scalar_window_var(const scalar *k, int start, int width) {
  int window = 0;
  for (int i = 0; i < width; i++) {
    window |= (int)scalar_bit(k, start + i) << i;
  }
  return window;
}

NOINLINE void recode_binary_var(digits *r, const scalar *k) {
  *r = (digits){.length = scalar_bit_length_var(k)};
  for (int i = 0; i < r->length; i++) {
    r->digit[i] = (int8_t)scalar_bit(k, i);
  }
}

/* The non-adjacent form of the given width: |d| < 2^(width - 1), and of any `width` digits in a
 * row at most one is not 0. Width 2 is the plain NAF. */
NOINLINE void recode_wnaf_var(digits *r, const scalar *k, int width) {
  const int bits = scalar_bit_length_var(k);
  *r = (digits){0};
  int carry = 0;
  for (int i = 0; i <= bits; i++) {
    if ((int)scalar_bit(k, i) != carry) {
      const int window = scalar_window_var(k, i, width) + carry;
      carry = window >> (width - 1);
      r->digit[i] = (int8_t)(window - (carry << width));
      r->length = i + 1;
      i += width - 1;
    }
  }
}

/* One digit of the joint sparse form, from the low three bits of what is left of both scalars. */
INLINE int jsf_digit(int own, int other) {
  if (own % 2 == 0) {
    return 0;
  }
  const int digit = 2 - own % 4;
  return (own == 3 || own == 5) && other % 4 == 2 ? -digit : digit;
}

/* Solinas's joint sparse form of two scalars, as one row over the table P, Q, P + Q, P - Q. */
NOINLINE void recode_jsf_var(digits *r, const scalar *a, const scalar *b) {
  static const int8_t joint[3][3] = {{-5, -1, -7}, {-3, 0, 3}, {7, 1, 5}};
  const int a_bits = scalar_bit_length_var(a);
  const int b_bits = scalar_bit_length_var(b);
  *r = (digits){0};
  int a_carry = 0;
  int b_carry = 0;
  for (int i = 0; i <= a_bits || i <= b_bits; i++) {
    const int a_low = (scalar_window_var(a, i, 3) + a_carry) % 8;
    const int b_low = (scalar_window_var(b, i, 3) + b_carry) % 8;
    const int a_digit = jsf_digit(a_low, b_low);
    const int b_digit = jsf_digit(b_low, a_low);
    a_carry ^= 2 * a_carry == 1 + a_digit;
    b_carry ^= 2 * b_carry == 1 + b_digit;
    r->digit[i] = joint[a_digit + 1][b_digit + 1];
    if (r->digit[i] != 0) {
      r->length = i + 1;
    }
  }
}
