/* Multiples of a fixed point G from a table that the build derives: the signed comb of Hamburg
 * ("Fast and compact elliptic-curve cryptography", section 3.3). Constant time.
 *
 * An odd integer is a sum of COMB_BITS terms +-2^i. A comb has COMB_TEETH teeth, COMB_SPACING bits
 * apart, and its table holds every signed sum of their multiples of G whose top sign is +.
 * COMB_COUNT combs side by side cover the integer, and move down it one bit at a time. That takes
 * COMB_COUNT * COMB_SPACING additions and COMB_SPACING - 1 doublings. */
#pragma once

#include "scalar/scalar.h"
#include "word/vector.h"

#define COMB_BITS (COMB_COUNT * COMB_TEETH * COMB_SPACING)
#define COMB_ENTRIES (1 << (COMB_TEETH - 1))
_Static_assert(COMB_BITS >= SCALAR_BITS, "the combs do not cover a scalar");

/* The odd one of k and k - l, in two's complement. In: k below 2^COMB_BITS, with its top bit clear.
 */
INLINE void comb_recode(scalar *odd, const scalar *k) {
  natural_sub(odd->w, k->w, ORDER.w, SCALAR_WORDS);
  natural_select(odd->w, mask_from_bit(k->w[0] & 1), k->w, odd->w, SCALAR_WORDS);
}

/* 1 if 2^i has the sign +. These are the bits of (odd - 1) / 2 + 2^(COMB_BITS - 1). */
INLINE word comb_sign(const scalar *odd, int i) {
  const int top = SCALAR_WORDS * WORD_BITS - 1;
  return scalar_bit(odd, i < top ? i + 1 : top) ^ (i == COMB_BITS - 1);
}

/* Sets `entry`, whose `size` is a multiple of 16, to what one comb finds `place` bits up. Returns
 * whether it has to be negated. This reads the comb's whole table. */
INLINE mask comb_look_up(void *restrict entry, const void *table, size_t size, const scalar *odd,
                         int comb, int place) {
  word signs = 0;
  NO_UNROLL for (int tooth = 0; tooth < COMB_TEETH; tooth++) {
    signs |= comb_sign(odd, (comb * COMB_TEETH + tooth) * COMB_SPACING + place) << tooth;
  }
  const mask negate = ~mask_from_bit(signs >> (COMB_TEETH - 1));
  const size_t length = size / sizeof(vec);
  const vec *candidate = table;
  vec *found = entry;
  for (size_t j = 0; j < length; j++) {
    found[j] = VEC_ZERO;
  }
  NO_UNROLL for (word i = 0; i < COMB_ENTRIES; i++, candidate += length) {
    const mask wanted = mask_if_zero((i ^ signs ^ negate) % COMB_ENTRIES);
    for (size_t j = 0; j < length; j++) {
      found[j] |= candidate[j] & wanted;
    }
  }
  return negate;
}

/* Takes `sum` from the identity to [k]G, for k as comb_recode wants it. `add_entry` adds what
 * comb_look_up finds, and may have no exception. */
INLINE void comb_multiply(void *sum, const scalar *k, void (*double_times)(void *sum, int times),
                          void (*add_entry)(void *sum, const scalar *odd, int comb, int place)) {
  scalar odd;
  comb_recode(&odd, k);
  NO_UNROLL for (int place = COMB_SPACING - 1; place >= 0; place--) {
    NO_UNROLL for (int comb = 0; comb < COMB_COUNT; comb++) {
      add_entry(sum, &odd, comb, place);
    }
    double_times(sum, place > 0);
  }
}
