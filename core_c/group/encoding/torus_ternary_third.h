/* A pairing value in GF(q^6), characteristic 3, at a third of its size (Granger, Page and Stam).
 * Its torus parameter c0 + c1 rho + c2 rho^2 has c0 c2 = 1 + c1^2 - c2^2, so c1 and c2 are enough.
 * c2 is never 0, as -1 is no square, so all zeros stand for 1. */
#pragma once

#include "field/ternary/tower6.h"
#include "group/encoding/torus.h"
#include "word/mask.h"

_Static_assert(GT_BYTES == 2 * FE_BYTES, "the layout");

NOINLINE void gt_compress(uint8_t *bytes, const gt *a) {
  gt c;
  torus_to_parameter(&c, a);
  fe_to_bytes(bytes, &c.c[2]);
  fe_to_bytes(bytes + FE_BYTES, &c.c[4]);
}

NOINLINE bool gt_decompress(gt *r, const uint8_t *bytes) {
  if (bytes_are_zero(bytes, GT_BYTES)) {
    gt_set_one(r);
    return true;
  }
  gt c = {0};
  fe *c0 = &c.c[0];
  fe *c1 = &c.c[2];
  fe *c2 = &c.c[4];
  if (!fe_from_bytes(c1, bytes) || !fe_from_bytes(c2, bytes + FE_BYTES) || fe_is_zero(c2)) {
    return false;
  }
  fe inverse;
  fe_inv(&inverse, c2);
  fe_sqr(c0, c1);
  fe_add_small(c0, c0, 1);
  fe_mul(c0, c0, &inverse);
  fe_sub(c0, c0, c2);
  torus_from_parameter(r, &c);
  return true;
}
