/* A pairing value in GF(q^12) at a third of its size. With theta = w^4 + w^3 + w, whose cube is
 * omega, write its torus parameter c as c + w^5 + w^2 + w = c0 + c1 theta + c2 theta^2 over
 * GF(q^2). If the value's order divides q^4 - q^2 + 1, then
 *
 *   omega c1 c2 = c0^2 + c0 + omega^2,
 *
 * so c0 and c1 are enough. The right side has no root in GF(q^2), so c1 is never 0, and zeros can
 * stand for the value 1.
 *
 * Needs the linear maps SEXTIC_TO_THETA and SEXTIC_FROM_THETA, to and from c0, c1, c2. */
#pragma once

#include "field/binary/tower12.h"
#include "group/encoding/torus.h"

_Static_assert(GT_BYTES == 4 * FE_BYTES, "the layout");

INLINE void torus_shift_parameter(gt *c) {
  fe_add_small(&c->c[1], &c->c[1], 1);
  fe_add_small(&c->c[2], &c->c[2], 1);
  fe_add_small(&c->c[5], &c->c[5], 1);
}

NOINLINE void gt_compress(uint8_t *bytes, const gt *a) {
  static const image to_theta[] = SEXTIC_TO_THETA;
  gt c = {0};
  if (!gt_is_one(a)) {
    torus_to_parameter(&c, a);
    torus_shift_parameter(&c);
    sextic_map(c.c, c.c, to_theta);
  }
  for (int i = 0; i < 4; i++) {
    fe_to_bytes(bytes + i * FE_BYTES, &c.c[i]);
  }
}

NOINLINE bool gt_decompress(gt *r, const uint8_t *bytes) {
  static const image from_theta[] = SEXTIC_FROM_THETA;
  if (bytes_are_zero(bytes, GT_BYTES)) {
    gt_set_one(r);
    return true;
  }
  gt c = {0};
  for (int i = 0; i < 4; i++) {
    if (!fe_from_bytes(&c.c[i], bytes + i * FE_BYTES)) {
      return false;
    }
  }
  if (fe_is_zero(&c.c[2]) && fe_is_zero(&c.c[3])) {
    return false;
  }
  quadratic omega = {0};
  fe_set_small(&omega.c[1], 1);
  const quadratic c0 = {{c.c[0], c.c[1]}};
  const quadratic c1 = {{c.c[2], c.c[3]}};
  const quadratic right = quadratic_add(quadratic_sqr(quadratic_add(c0, omega)), c0);
  const quadratic c2 = quadratic_mul(right, quadratic_inv(quadratic_mul(omega, c1)));
  c.c[4] = c2.c[0];
  c.c[5] = c2.c[1];
  sextic_map(c.c, c.c, from_theta);
  torus_shift_parameter(&c);
  torus_from_parameter(r, &c);
  return true;
}
