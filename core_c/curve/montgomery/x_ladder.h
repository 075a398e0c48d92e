/* The ladder on the x-line of y^2 = x^3 + A x^2 + x (RFC 7748, section 5). Constant time.
 *
 * Needs MONTGOMERY_A24, which is (A - 2) / 4. A step takes the quad (x2, z2, x3, z3), two points
 * whose difference is (x1 : 1), to the double of one of them and their sum. */
#pragma once

#include "field/fq.h"
#include "word/lanes.h"

#if defined(LADDER_LANES) && defined(USE_LANES)
#include "curve/montgomery/step_lanes.h"
#elif defined(LADDER_PLAIN) || defined(LADDER_LANES)
#include "curve/montgomery/step_plain.h"
#else
#error "config.h names no ladder step"
#endif

typedef struct {
  fq x;
  fq z;
} line_point;

/* r = [k](x : 1), over the low `bits` bits of k. No limb of x may be negative. */
NOINLINE void line_multiply(line_point *r, const fq *x, const word *k, int bits) {
  fq ends[4] = {FQ_ONE, {{0}}, *x, FQ_ONE};
  quad pair;
  quad_from_fq(&pair, ends);
  /* The pair is ([n]P, [n + 1]P) for the bits n so far, and in the other order after a 1. */
  word swapped = 0;
  for (int i = bits - 1; i >= 0; i--) {
    const word bit = (k[i / WORD_BITS] >> (i % WORD_BITS)) & 1;
    line_step(&pair, mask_from_bit(bit ^ swapped), x);
    swapped = bit;
  }
  quad_to_fq(ends, &pair);
  fq_select(&r->x, mask_from_bit(swapped), &ends[2], &ends[0]);
  fq_select(&r->z, mask_from_bit(swapped), &ends[3], &ends[1]);
}
