/* Inversion in a large prime field by Bernstein and Yang's division steps, 30 at a time, with the
 * shortcuts that variable time allows. Not constant-time.
 *
 * Needs GCD_LIMBS, which hold 256 p; GCD_MODULUS, p in those limbs; and GCD_MODULUS_INVERSE,
 * -1/p mod 2^30. */
#pragma once

#include "field/fq.h"

#if CONSTANT_TIME
#error "this inversion takes variable time, and this set is constant-time"
#endif

#define GCD_BITS 30
#define GCD_MASK ((1 << GCD_BITS) - 1)

/* In radix 2^30. Only the top limb may be negative. */
typedef struct {
  int32_t limb[GCD_LIMBS];
} gcd_integer;

/* 2^30 (f', g') = (f, g) times these rows, each of 1-norm at most 2^30. */
typedef struct {
  int64_t f[2], g[2];
} gcd_transition;

static const gcd_integer GCD_PRIME = {GCD_MODULUS};

/* Takes 30 steps on the low bits of f, which is odd, and g. Returns the new delta. */
INLINE int gcd_steps_var(gcd_transition *r, int delta, uint32_t f, uint32_t g) {
  gcd_transition t = {{1, 0}, {0, 1}};
  for (int left = GCD_BITS;;) {
    const int zeros = __builtin_ctz(g | (1U << left));
    g >>= zeros;
    t.f[0] *= (int64_t)1 << zeros;
    t.f[1] *= (int64_t)1 << zeros;
    delta += zeros;
    left -= zeros;
    if (left == 0) {
      *r = t;
      return delta;
    }
    if (delta > 0) {
      const uint32_t old_f = f;
      t = (gcd_transition){{t.g[0], t.g[1]}, {-t.f[0], -t.f[1]}};
      f = g;
      g = 0 - old_f;
      delta = -delta;
    }
    /* The next 1 - delta steps keep f, so one multiple of it clears up to six bits of g:
     * f (f^2 - 2) = -1/f mod 64. */
    const int run = 1 - delta < left ? 1 - delta : left;
    const uint32_t multiple = (g * f * (f * f - 2)) & ((1U << run) - 1) & 63;
    g += multiple * f;
    t.g[0] += multiple * t.f[0];
    t.g[1] += multiple * t.f[1];
  }
}

/* r = (row[0] a + row[1] b + m p) / 2^30, for the m that makes the division exact: none for the
 * remainders, and one of at most 2^29 for their cofactors, which thus grow by p/2 at most. */
INLINE void gcd_combine(gcd_integer *r, const int64_t row[2], const gcd_integer *a,
                        const gcd_integer *b, bool modular) {
  int64_t sum = row[0] * a->limb[0] + row[1] * b->limb[0];
  const uint32_t residue = (uint32_t)sum * GCD_MODULUS_INVERSE;
  const int64_t m = modular ? (int32_t)(residue << (32 - GCD_BITS)) >> (32 - GCD_BITS) : 0;
  sum = (sum + m * GCD_PRIME.limb[0]) >> GCD_BITS;
  UNROLL for (int i = 1; i < GCD_LIMBS; i++) {
    sum += row[0] * a->limb[i] + row[1] * b->limb[i] + m * GCD_PRIME.limb[i];
    r->limb[i - 1] = (int32_t)(sum & GCD_MASK);
    sum >>= GCD_BITS;
  }
  r->limb[GCD_LIMBS - 1] = (int32_t)sum;
}

INLINE void gcd_advance(gcd_integer pair[2], const gcd_transition *t, bool modular) {
  const gcd_integer old[2] = {pair[0], pair[1]};
  gcd_combine(&pair[0], t->f, &old[0], &old[1], modular);
  gcd_combine(&pair[1], t->g, &old[0], &old[1], modular);
}

/* a = sign * a + multiple * p, and returns whether that is negative. */
INLINE bool gcd_adjust(gcd_integer *a, int sign, int multiple) {
  int64_t sum = 0;
  UNROLL for (int i = 0; i < GCD_LIMBS; i++) {
    sum += (int64_t)sign * a->limb[i] + (int64_t)multiple * GCD_PRIME.limb[i];
    a->limb[i] = (int32_t)(i < GCD_LIMBS - 1 ? sum & GCD_MASK : sum);
    sum >>= GCD_BITS;
  }
  return sum < 0;
}

INLINE bool gcd_is_zero(const gcd_integer *a) {
  int32_t bits = 0;
  UNROLL for (int i = 0; i < GCD_LIMBS; i++) {
    bits |= a->limb[i];
  }
  return bits == 0;
}

INLINE void gcd_from_fq(gcd_integer *r, const fq *a) {
  uint8_t bytes[FQ_BYTES];
  fq_to_bytes(bytes, a);
  *r = (gcd_integer){{0}};
  UNROLL for (int i = 0; i < FQ_BYTES; i++) {
    const int limb = 8 * i / GCD_BITS;
    const word shifted = (word)bytes[i] << (8 * i % GCD_BITS);
    r->limb[limb] |= (int32_t)(shifted & GCD_MASK);
    if (limb + 1 < GCD_LIMBS) {
      r->limb[limb + 1] |= (int32_t)(shifted >> GCD_BITS);
    }
  }
}

/* For 0 <= a < p. */
INLINE void gcd_to_fq(fq *r, const gcd_integer *a) {
  uint8_t bytes[FQ_BYTES];
  UNROLL for (int i = 0; i < FQ_BYTES; i++) {
    const int limb = 8 * i / GCD_BITS;
    const word next = limb + 1 < GCD_LIMBS ? (word)a->limb[limb + 1] << GCD_BITS : 0;
    bytes[i] = (uint8_t)((next | (word)a->limb[limb]) >> (8 * i % GCD_BITS));
  }
  fq_from_bytes(r, bytes);
}

/* The inverse of 0 is 0. */
NOINLINE void fq_inv_var(fq *r, const fq *a) {
  /* a * cofactors[i] = remainders[i] mod p throughout, and remainders[0] ends as 1 or -1. */
  gcd_integer remainders[2] = {GCD_PRIME};
  gcd_integer cofactors[2] = {{{0}}, {{1}}};
  gcd_from_fq(&remainders[1], a);
  for (int delta = 1; !gcd_is_zero(&remainders[1]);) {
    gcd_transition t;
    delta =
        gcd_steps_var(&t, delta, (uint32_t)remainders[0].limb[0], (uint32_t)remainders[1].limb[0]);
    gcd_advance(remainders, &t, false);
    gcd_advance(cofactors, &t, true);
  }
  gcd_integer *inverse = &cofactors[0];
  bool negative = gcd_adjust(inverse, remainders[0].limb[GCD_LIMBS - 1] < 0 ? -1 : 1, 0);
  while (!negative) {
    negative = gcd_adjust(inverse, 1, -1);
  }
  while (negative) {
    negative = gcd_adjust(inverse, 1, 1);
  }
  gcd_to_fq(r, inverse);
}
