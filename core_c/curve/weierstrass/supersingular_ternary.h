/* y^2 = x^3 - x + CURVE_B in characteristic 3, where a tripling takes cubings alone. The order is
 * odd, so y is never 0. Coordinates: affine and projective, (x/z, y/z). Not constant-time.
 *
 * With the slope w, which for a tangent is 1/y, the sum is (w^2 - x1 - x2, y1 + y2 - w^3). */
#pragma once

#include "curve/weierstrass/odd_characteristic.h"
#include "curve/weierstrass/projective.h"
#include "field/ternary/ternary_extension.h"

INLINE void curve_right_side(fe *r, const fe *x) {
  fe cube;
  fe_cube(&cube, x);
  fe_sub(r, &cube, x);
  fe_add_small(r, r, CURVE_B);
}

INLINE int point_sign(const point *p) {
  return fe_is_negative(&p->y);
}

NOINLINE bool point_lift(point *r, const fe *x, int sign) {
  fe right;
  curve_right_side(&right, x);
  r->x = *x;
  r->finite = true;
  const bool lifted = fe_sqrt(&r->y, &right);
  if (point_sign(r) != sign) {
    point_neg(r, r);
  }
  return lifted;
}

NOINLINE void point_add_by_slope(point *r, const point *p, const point *q, const fe *slope) {
  fe power;
  fe_sqr(&power, slope);
  fe_sub(&power, &power, &p->x);
  fe_sub(&r->x, &power, &q->x);
  fe_cube(&power, slope);
  fe_sub(&power, &p->y, &power);
  fe_add(&r->y, &power, &q->y);
  r->finite = true;
}

/* I + 2M + C, where C is a cubing; a doubling saves one product. The identity, equal and opposite
 * points are tested for, so there is no exception. */
NOINLINE void point_add(point *r, const point *p, const point *q) {
  fe slope;
  if (!p->finite || !q->finite) {
    *r = p->finite ? *p : *q;
  } else if (!fe_equal(&p->x, &q->x)) {
    chord_slope(&slope, p, q);
    point_add_by_slope(r, p, q, &slope);
  } else if (fe_equal(&p->y, &q->y)) {
    fe_inv(&slope, &p->y);
    point_add_by_slope(r, p, q, &slope);
  } else {
    *r = (point){0};
  }
}

/* The tangent rule above, with its denominators cleared, for a finite sum:
 *
 *   (x', y', z') = (x y^3 + y z^3, -y^4 - z^4, y^3 z).
 *
 * 5M + 2C, on two tables. No exception, as y is never 0. */
NOINLINE void accumulator_double_projective(accumulator *r) {
  fe_factor factor;
  fe cube;
  fe_wide x;
  fe_wide y;
  fe_wide term;
  fe_cube(&cube, &r->z);
  fe_prepare(&factor, &cube);
  fe_mul_wide(&x, &factor, &r->y);
  fe_mul_wide(&y, &factor, &r->z);
  fe_cube(&cube, &r->y);
  fe_prepare(&factor, &cube);
  fe_mul_prepared(&r->z, &factor, &r->z);
  fe_mul_wide(&term, &factor, &r->x);
  fe_wide_add(&x, &x, &term);
  fe_mul_wide(&term, &factor, &r->y);
  fe_wide_add(&y, &y, &term);
  fe_reduce(&r->x, &x);
  fe_reduce(&r->y, &y);
  fe_neg(&r->y, &r->y);
}

/* Adds (x2, y2) to a finite sum, by the chord rule above with its denominators cleared. With
 * rise = y2 z - y and run = x2 z - x:
 *
 *   x' = rise^2 run z - run^3 (x + x2 z),   y' = run^3 (y + y2 z) - rise^3 z,   z' = run^3 z.
 *
 * 9M + 2C. Equal and opposite points, whose run is 0, are tested for. */
NOINLINE void accumulator_add_projective(accumulator *r, const point *p) {
  fe_factor factor;
  fe x; /* of p, times z */
  fe y;
  fe rise;
  fe run;
  fe_prepare(&factor, &r->z);
  fe_mul_prepared(&x, &factor, &p->x);
  fe_mul_prepared(&y, &factor, &p->y);
  fe_sub(&run, &x, &r->x);
  fe_sub(&rise, &y, &r->y);
  if (fe_is_zero(&run)) {
    if (fe_is_zero(&rise)) {
      accumulator_double_projective(r);
    } else {
      *r = (accumulator){0};
    }
    return;
  }
  fe_add(&r->x, &r->x, &x);
  fe_add(&r->y, &r->y, &y);
  fe_cube(&y, &rise);
  fe_mul_prepared(&y, &factor, &y);
  fe_mul_prepared(&x, &factor, &run);
  fe_prepare(&factor, &rise);
  fe_mul_prepared(&x, &factor, &x);
  fe_mul_prepared(&x, &factor, &x);
  fe_cube(&run, &run);
  fe_prepare(&factor, &run);
  fe_mul_prepared(&r->x, &factor, &r->x);
  fe_mul_prepared(&r->y, &factor, &r->y);
  fe_mul_prepared(&r->z, &factor, &r->z);
  fe_sub(&r->x, &x, &r->x);
  fe_sub(&r->y, &r->y, &y);
}

NOINLINE void accumulator_double(accumulator *r, coordinates system) {
  if (fe_is_zero(&r->z)) {
    return;
  }
  if (system == COORDINATES_AFFINE) {
    accumulator_add(r, &(point){r->x, r->y, true}, system);
  } else {
    accumulator_double_projective(r);
  }
}
