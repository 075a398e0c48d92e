/* The accumulator of an elliptic curve that offers affine coordinates and one projective system.
 * The curve provides the doubling, the way back and these two additions. */
#pragma once

#include "curve/weierstrass/weighted.h"

CONTRACT void point_add(point *r, const point *p, const point *q);
/* r += p, where neither is the identity. */
CONTRACT void accumulator_add_projective(accumulator *r, const point *p);

NOINLINE void accumulator_set(accumulator *r, const point *p, coordinates system) {
  (void)system;
  r->x = p->x;
  r->y = p->y;
  fe_set_small(&r->z, p->finite);
}

NOINLINE void accumulator_add(accumulator *r, const point *p, coordinates system) {
  if (fe_is_zero(&r->z)) {
    accumulator_set(r, p, system);
  } else if (system == COORDINATES_AFFINE) {
    point sum = {r->x, r->y, true};
    point_add(&sum, &sum, p);
    accumulator_set(r, &sum, system);
  } else if (p->finite) {
    accumulator_add_projective(r, p);
  }
}
