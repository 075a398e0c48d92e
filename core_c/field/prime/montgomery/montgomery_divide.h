/* Division modulo an odd prime in a fixed number of steps: Bernstein and Yang, "Fast constant-time
 * gcd computation and modular inversion". Constant time. */
#pragma once

#include "field/prime/montgomery/montgomery_limbs.h"

/* Their theorem 11.2: this many steps bring g to zero. */
#define DIVISION_STEPS ((49 * FQ_BITS + 57) / 17)

/* The matrix that takes (f, g) to the radix times its value FQ_LIMB_BITS steps later. In each row
 * the absolute values sum to the radix at most. */
typedef struct {
  int64_t row[2][2];
} transition;

/* One step is (delta, f, g) -> (1 - delta, g, (g - f)/2) if delta > 0 and g is odd, and otherwise
 * (1 + delta, f, (g + (g mod 2) f)/2). The lowest limbs of f and g decide FQ_LIMB_BITS of them. */
INLINE transition division_steps(word *delta, word f, word g) {
  word u = 1;
  word v = 0;
  word q = 0;
  word r = 1;
  for (int i = 0; i < FQ_LIMB_BITS; i++) {
    const mask positive = word_opaque((word)((int64_t)(0 - *delta) >> 63));
    const mask odd = mask_from_bit(g & 1);
    const mask swap = positive & odd;
    g += ((f ^ positive) - positive) & odd;
    q += ((u ^ positive) - positive) & odd;
    r += ((v ^ positive) - positive) & odd;
    *delta = (*delta ^ swap) - swap + 1;
    f += g & swap;
    u = 2 * (u + (q & swap));
    v = 2 * (v + (r & swap));
    g >>= 1;
  }
  return (transition){{{(int64_t)u, (int64_t)v}, {(int64_t)q, (int64_t)r}}};
}

/* pair = (t * pair + m * modulus) / radix, with the two |m| <= radix/2 that make that exact. */
INLINE void transition_apply(limbs pair[2], const transition *t, const limbs *modulus,
                             word inverse) {
  int64_t sum[2] = {0};
  int64_t m[2];
  for (int i = 0; i < FQ_LIMBS; i++) {
    const int64_t x = pair[0].limb[i];
    const int64_t y = pair[1].limb[i];
    UNROLL for (int k = 0; k < 2; k++) {
      sum[k] += t->row[k][0] * x + t->row[k][1] * y;
      if (i == 0) {
        m[k] = limb_centred((word)sum[k] * inverse);
        sum[k] = (sum[k] + m[k] * modulus->limb[0]) >> FQ_LIMB_BITS;
      } else {
        sum[k] += m[k] * modulus->limb[i];
        pair[k].limb[i - 1] = limb_take(&sum[k]);
      }
    }
  }
  pair[0].limb[FQ_LIMBS - 1] = (int32_t)sum[0];
  pair[1].limb[FQ_LIMBS - 1] = (int32_t)sum[1];
}

/* r = a / b modulo the prime, or 0 if b = 0, for a and b below it in absolute value. Each round
 * adds half the prime at most, so r stays below 64 times it. */
INLINE void limbs_divide(limbs *r, const limbs *a, const limbs *b, const limbs *modulus,
                         word inverse) {
  /* Throughout, quotients[k] * b = remainders[k] * a. */
  limbs remainders[2] = {*modulus, *b};
  limbs quotients[2] = {{{0}}, *a};
  word delta = 1;
  for (int step = 0; step < DIVISION_STEPS; step += FQ_LIMB_BITS) {
    const transition t =
        division_steps(&delta, (word)remainders[0].limb[0], (word)remainders[1].limb[0]);
    transition_apply(remainders, &t, modulus, 0); /* exact as it is */
    transition_apply(quotients, &t, modulus, inverse);
  }
  /* The greatest common divisor has come out as 1 or -1. */
  limbs_combine_large(r, (int64_t)(limbs_sign(&remainders[0]) | 1), &quotients[0], 0, modulus);
}
