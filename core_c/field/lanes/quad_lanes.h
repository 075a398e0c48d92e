/* Four elements of field/prime/pseudo_mersenne.h, with limb i of all four in one vector. */
#pragma once

#include "field/prime/pseudo_mersenne.h"
#include "word/lanes.h"

typedef struct {
  lanes limb[FQ_LIMBS];
} quad;

/* The limb whose carry goes into limb i. */
INLINE int quad_below(int i) {
  return (i + FQ_LIMBS - 1) % FQ_LIMBS;
}

/* Hides a vector from the optimiser, so that the instructions written are those that run. */
INLINE lanes lanes_opaque(lanes a) {
#ifdef __wasm_simd128__
  __asm__("" : "+r"(a));
#endif
  return a;
}

/* Whether each limb lies between these hundredths of 2^width. */
INLINE bool quad_within(const quad *a, int64_t least, int64_t most) {
  bool within = true;
  for (int i = 0; i < FQ_LIMBS; i++) {
    const int64_t unit = (int64_t)1 << fq_width(i);
    within &= lanes_within(a->limb[i], least * unit / 100, most * unit / 100);
  }
  return within;
}

/* Out: limbs from 0 to 2^width - 1. */
NOINLINE void quad_from_fq(quad *r, const fq a[4]) {
  for (int lane = 0; lane < 4; lane++) {
    fq least;
    fq_normalize(&least, &a[lane]);
    for (int i = 0; i < FQ_LIMBS; i++) {
      r->limb[i][lane] = least.limb[i];
    }
  }
}

NOINLINE void quad_to_fq(fq r[4], const quad *a) {
  NO_UNROLL for (int lane = 0; lane < 4; lane++) {
    for (int i = 0; i < FQ_LIMBS; i++) {
      r[lane].limb[i] = a->limb[i][lane];
    }
  }
}

/* Bit i of four integers of `words` words that lie end to end, as a mask in each lane. */
INLINE lanes lanes_of_bit(const word *integers, int words, int i) {
  unsigned_lanes shifted;
  UNROLL for (int lane = 0; lane < 4; lane++) {
    shifted[lane] = (uint32_t)(integers[lane * words + i / WORD_BITS] >> i % WORD_BITS);
  }
  return (lanes)(shifted << 31) >> 31;
}

/* Each lane by its own mask. */
INLINE void quad_select_lanes(quad *r, lanes take_a, const quad *a, const quad *b) {
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    r->limb[i] = b->limb[i] ^ (take_a & (a->limb[i] ^ b->limb[i]));
  }
}
