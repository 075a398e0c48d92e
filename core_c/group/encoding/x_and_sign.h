/* An elliptic curve's usual compression: the byte 2 + sign, then x. With POINT_BIG_ENDIAN, x is
 * big-endian, as in SEC 1. */
#pragma once

#include "curve/weierstrass/affine_point.h"

_Static_assert(POINT_BYTES == 1 + FE_BYTES, "the layout");

/* Copies x from the field's byte order to the encoding's, or back. */
INLINE void copy_coordinate(uint8_t *to, const uint8_t *from) {
  for (int i = 0; i < FE_BYTES; i++) {
#ifdef POINT_BIG_ENDIAN
    to[i] = from[FE_BYTES - 1 - i];
#else
    to[i] = from[i];
#endif
  }
}

NOINLINE void point_compress(uint8_t *bytes, const point *p) {
  uint8_t x_bytes[FE_BYTES];
  bytes[0] = p->finite ? (uint8_t)(2 + point_sign(p)) : 0;
  fe_to_bytes(x_bytes, &p->x);
  copy_coordinate(bytes + 1, x_bytes);
}

NOINLINE bool point_decompress(point *r, const uint8_t *bytes) {
  uint8_t x_bytes[FE_BYTES];
  fe x;
  copy_coordinate(x_bytes, bytes + 1);
  *r = (point){0};
  return bytes[0] == 0 || (fe_from_bytes(&x, x_bytes) && point_lift(r, &x, bytes[0] & 1));
}
