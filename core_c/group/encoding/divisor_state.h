/* A divisor travels uncompressed, as its state: the weight, then the g low coefficients of u and
 * those of v, with zeros from the weight up. */
#pragma once

#include "curve/jacobian/divisor.h"

_Static_assert(POINT_BYTES == POINT_STATE_BYTES, "the layout");

INLINE void point_compress(uint8_t *bytes, const point *p) {
  point_store(bytes, p);
}

/* These coefficients may be off the curve, which group_decode tests next. */
INLINE bool point_decompress(point *r, const uint8_t *bytes) {
  return point_load(r, bytes);
}
