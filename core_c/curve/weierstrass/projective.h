/* The accumulator of an elliptic curve that offers affine coordinates and one projective system.
 * The curve provides the doubling and these two additions.
 *
 * Needs PROJECTIVE_Y_WEIGHT, the j for which a sum stands for (x/z, y/z^j). */
#pragma once

#include "curve/weierstrass/weighted.h"

CONTRACT void point_add(point *r, const point *p, const point *q);
/* r += p, where neither is the identity. */
CONTRACT void accumulator_add_projective(accumulator *r, const point *p);

/* The slope through two finite points with different x. */
NOINLINE void chord_slope(fe *r, const point *p, const point *q) {
  fe run;
  fe_sub(&run, &p->x, &q->x);
  fe_inv(&run, &run);
  fe_sub(r, &p->y, &q->y);
  fe_mul(r, r, &run);
}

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

NOINLINE void accumulators_finish(point *r, const accumulator *sums, int count,
                                  coordinates system) {
  weighted_to_points(r, sums, count, system, 1, PROJECTIVE_Y_WEIGHT);
}
