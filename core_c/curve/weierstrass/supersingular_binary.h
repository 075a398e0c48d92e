/* y^2 + y = x^3 + x + CURVE_B in characteristic 2, where a doubling takes squarings alone.
 * Coordinates: affine and projective, (x/z, y/z). Not constant-time. */
#pragma once

#include "curve/weierstrass/projective.h"
#include "field/binary/binary_extension.h"

INLINE void curve_right_side(fe *r, const fe *x) {
  fe factor;
  fe_sqr(&factor, x);
  fe_add_small(&factor, &factor, 1);
  fe_mul(r, &factor, x);
  fe_add_small(r, r, CURVE_B);
}

NOINLINE bool point_is_on_curve(const point *p) {
  fe left;
  fe right;
  fe_sqr(&left, &p->y);
  fe_add(&left, &left, &p->y);
  curve_right_side(&right, &p->x);
  return !p->finite || fe_equal(&left, &right);
}

INLINE int point_sign(const point *p) {
  return fq_low_bit(&p->y.c[0]);
}

NOINLINE bool point_lift(point *r, const fe *x, int sign) {
  fe right;
  curve_right_side(&right, x);
  r->x = *x;
  r->finite = true;
  return fe_solve_quadratic(&r->y, &right, FE_BITS, sign);
}

NOINLINE void point_neg(point *r, const point *p) {
  *r = *p;
  fe_add_small(&r->y, &p->y, p->finite);
}

/* [2^j](x, y) = (X + j, Y + jX + floor(j / 2)), where X and Y are the 4^j-th powers. */
NOINLINE void point_double_times(point *r, const point *p, int j) {
  r->finite = p->finite;
  fe_sqr_times(&r->x, &p->x, 2 * j);
  fe_sqr_times(&r->y, &p->y, 2 * j);
  if (j % 2 != 0) {
    fe_add(&r->y, &r->y, &r->x);
  }
  if (r->finite) {
    fe_add_small(&r->x, &r->x, j);
    fe_add_small(&r->y, &r->y, j / 2);
  }
}

/* The chord rule on this curve: x3 = s^2 + x1 + x2 and y3 = s (x1 + x3) + y1 + 1. M + S. */
NOINLINE void point_add_by_slope(point *r, const point *p, const point *q, const fe *slope) {
  point sum = {.finite = true};
  fe_sqr(&sum.x, slope);
  fe_add(&sum.y, &sum.x, &q->x);
  fe_add(&sum.x, &sum.y, &p->x);
  fe_mul(&sum.y, &sum.y, slope);
  fe_add(&sum.y, &sum.y, &p->y);
  point_neg(r, &sum);
}

/* I + 2M + S. The identity, equal and opposite points are tested for, so there is no exception. */
NOINLINE void point_add(point *r, const point *p, const point *q) {
  if (!p->finite || !q->finite) {
    *r = p->finite ? *p : *q;
  } else if (!fe_equal(&p->x, &q->x)) {
    fe slope;
    chord_slope(&slope, p, q);
    point_add_by_slope(r, p, q, &slope);
  } else if (fe_equal(&p->y, &q->y)) {
    point_double_times(r, p, 1);
  } else {
    *r = (point){0};
  }
}

/* (x', y', z') = (x^4 + z^4, y^4 + x^4, z^4): the case j = 1 of point_double_times (Barreto,
 * Galbraith, O hEigeartaigh and Scott, section 6). 6S, or 4S in affine coordinates. No exception.
 */
NOINLINE void accumulator_double(accumulator *r, coordinates system) {
  for (int i = 0; i < 2; i++) {
    fe_sqr(&r->x, &r->x);
    fe_sqr(&r->y, &r->y);
    if (system != COORDINATES_AFFINE) {
      fe_sqr(&r->z, &r->z);
    }
  }
  fe_add(&r->y, &r->y, &r->x);
  fe_add(&r->x, &r->x, &r->z);
}

/* Adds (x2, y2) to a finite sum, by the chord rule with its denominators cleared. With
 * rise = y2 z + y, run = x2 z + x and h = rise^2 z + run^3:
 *
 *   x' = run h,   z' = run^3 z,   y' = rise (h + x2 run^2 z) + (y2 + 1) z'.
 *
 * 10M + 2S. Equal and opposite points, whose run is 0, are tested for. */
NOINLINE void accumulator_add_projective(accumulator *r, const point *p) {
  fe_factor z;
  fe rise;
  fe run;
  fe_prepare(&z, &r->z);
  fe_mul_prepared(&rise, &z, &p->y);
  fe_mul_prepared(&run, &z, &p->x);
  fe_add(&rise, &rise, &r->y);
  fe_add(&run, &run, &r->x);
  if (fe_is_zero(&run)) {
    if (fe_is_zero(&rise)) {
      accumulator_double(r, COORDINATES_PROJECTIVE);
    } else {
      *r = (accumulator){0};
    }
    return;
  }
  fe scale; /* run^2 z */
  fe run_cubed;
  fe x; /* of the sum, times scale */
  fe_sqr(&scale, &run);
  fe_mul(&run_cubed, &scale, &run);
  fe_mul_prepared(&scale, &z, &scale);
  fe_sqr(&x, &rise);
  fe_mul_prepared(&x, &z, &x);
  fe_add(&x, &x, &run_cubed);
  fe_mul_prepared(&r->z, &z, &run_cubed);
  fe_mul(&r->x, &x, &run);
  fe_mul(&scale, &scale, &p->x);
  fe_add(&x, &x, &scale);
  fe_mul(&x, &x, &rise);
  fe_mul(&r->y, &r->z, &p->y);
  fe_add(&r->y, &r->y, &r->z);
  fe_add(&r->y, &r->y, &x);
}
