/* Cuts the 64-bit columns of a product into limbs, four at a time. Constant time. */
#pragma once

#include "field/prime/montgomery/montgomery_limbs.h"
#include "word/lanes.h"

typedef word unaligned_pair __attribute__((vector_size(16), aligned(8), may_alias));

/* Columns i and i + 1 of the `count` at a; zeros beyond those. */
INLINE column_pair pair_at(const word *a, int count, int i) {
  if (i + 1 < count) {
    return *(const unaligned_pair *)(a + i);
  }
  return (column_pair){i < count ? a[i] : 0, 0};
}

/* The upper 32 bits of each lane. */
INLINE lanes wide_upper(wide_lanes a) {
#ifdef __wasm_simd128__
  lanes r;
  LANES_OPERATION(r, "i8x16.shuffle 4,5,6,7,12,13,14,15,20,21,22,23,28,29,30,31", a.low, a.high);
  return r;
#else
  return wide_window(a, 32);
#endif
}

/* Quad i of the integer in `count` columns, in limbs below twice the radix plus 2^8 in absolute
 * value. A column is cut into three pieces, of which two move up, so that no carry has to ripple.
 * `below` has those two from the quad before, and takes them for the next. */
INLINE limb_quad quad_from_columns(const word *a, int count, int i, limb_quad below[2]) {
  const wide_lanes four = {pair_at(a, count, 4 * i), pair_at(a, count, 4 * i + 2)};
  const lanes middle = wide_window(four, FQ_LIMB_BITS) & FQ_LIMB_MASK;
  const lanes top = wide_upper(four) >> (2 * FQ_LIMB_BITS - 32);
  const lanes r = (wide_truncate(four) & FQ_LIMB_MASK) + quad_shift_up(middle, below[0]) +
                  (lanes)vec_middle((vec)top, (vec)below[1]);
  below[0] = middle;
  below[1] = top;
  return r;
}
