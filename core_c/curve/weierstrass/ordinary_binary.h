/* y^2 + xy = x^3 + a2 x^2 + a6 in characteristic 2, with a2 and a6 in GF(q).
 * Coordinates: affine, and as "projective" those of Lopez and Dahab, (x/z, y/z^2).
 * Not constant-time.
 *
 * Needs CURVE_A2 and CURVE_A6 as fq; and, for each that has at most 8 bits, those bits as
 * CURVE_A2_SHORT or CURVE_A6_SHORT. */
#pragma once

#include "curve/weierstrass/projective.h"
#include "field/binary/binary_extension.h"

static const fe A2 = {{CURVE_A2}};
static const fe A6 = {{CURVE_A6}};

/* r = a * c, for a constant polynomial c of at most 8 bits: shifts in place of a product. */
INLINE void fe_mul_short(fe *r, const fe *a, unsigned c) {
  UNROLL for (int k = 0; k < FE_DEGREE; k++) {
    fq_wide sum = {{VEC_ZERO}};
    UNROLL for (int bit = 0; bit < 8; bit++) {
      UNROLL for (int i = 0; i < FQ_VECTORS; i++) {
        if ((c >> bit) & 1) {
          sum.v[i] ^= bits_window(a->c[k].v, FQ_DEGREE, i * VEC_BITS - bit);
        }
      }
    }
    fq_reduce_bits(&r->c[k], &sum, FQ_DEGREE + 31 - __builtin_clz(c | 1));
  }
}

INLINE void mul_by_a2(fe *r, const fe *a) {
#ifdef CURVE_A2_SHORT
  fe_mul_short(r, a, CURVE_A2_SHORT);
#else
  fe_mul_fq(r, a, A2.c);
#endif
}

INLINE void mul_by_a6(fe *r, const fe *a) {
#ifdef CURVE_A6_SHORT
  fe_mul_short(r, a, CURVE_A6_SHORT);
#else
  fe_mul_fq(r, a, A6.c);
#endif
}

INLINE void curve_right_side(fe *r, const fe *x) {
  fe square;
  fe_sqr(&square, x);
  fe_add(r, x, &A2);
  fe_mul(r, r, &square);
  fe_add(r, r, &A6);
}

NOINLINE bool point_is_on_curve(const point *p) {
  fe left;
  fe right;
  fe_add(&left, &p->y, &p->x);
  fe_mul(&left, &left, &p->y);
  curve_right_side(&right, &p->x);
  return !p->finite || fe_equal(&left, &right);
}

/* The low bit of y/x, as in SEC 1. */
NOINLINE int point_sign(const point *p) {
  fe ratio;
  fe_inv(&ratio, &p->x);
  fe_mul(&ratio, &ratio, &p->y);
  return fq_low_bit(&ratio.c[0]);
}

/* t = y/x solves t^2 + t = f(x) / x^2. The point of order 2, with x = 0, is not lifted. */
NOINLINE bool point_lift(point *r, const fe *x, int sign) {
  fe ratio;
  fe right;
  fe_sqr(&ratio, x);
  fe_inv(&ratio, &ratio);
  curve_right_side(&right, x);
  fe_mul(&ratio, &ratio, &right);
  const bool solved = fe_solve_quadratic(&ratio, &ratio, FE_BITS, sign) && !fe_is_zero(x);
  r->x = *x;
  fe_mul(&r->y, &ratio, &r->x);
  r->finite = true;
  return solved;
}

/* Whether p is twice a point: exactly when x + a2 has trace 0. */
INLINE bool point_is_double(const point *p) {
  fe slope;
  fe right;
  fe_add(&right, &p->x, &A2);
  return !p->finite || fe_solve_quadratic(&slope, &right, FE_BITS, 0);
}

NOINLINE void point_neg(point *r, const point *p) {
  fe_add(&r->y, &p->y, &p->x);
  r->x = p->x;
  r->finite = p->finite;
}

/* The chord has the slope s = (y1 + y2)/(x1 + x2), and the tangent s = x1 + y1/x1. Then
 *
 *   x3 = s^2 + s + x1 + x2 + a2,   y3 = s (x1 + x3) + x3 + y1   (SEC 1, section 2.2.2).
 *
 * I + 2M + S. The identity and opposite points are tested for, so there is no exception. */
NOINLINE void point_add(point *r, const point *p, const point *q) {
  if (!p->finite || !q->finite) {
    *r = p->finite ? *p : *q;
    return;
  }
  fe run;
  fe rise;
  fe slope;
  fe_add(&run, &p->x, &q->x);
  fe_add(&rise, &p->y, &q->y);
  if (!fe_is_zero(&run)) {
    fe_inv(&slope, &run);
    fe_mul(&slope, &slope, &rise);
  } else if (!fe_equal(&rise, &p->x)) {
    fe_inv(&slope, &p->x);
    fe_mul(&slope, &slope, &p->y);
    fe_add(&slope, &slope, &p->x);
  } else {
    *r = (point){0};
    return;
  }
  fe x;
  fe y;
  fe_sqr(&x, &slope);
  fe_add(&x, &x, &slope);
  fe_add(&x, &x, &run);
  fe_add(&x, &x, &A2);
  fe_add(&y, &x, &p->x);
  fe_mul(&y, &y, &slope);
  fe_add(&y, &y, &x);
  fe_add(&r->y, &y, &p->y);
  r->x = x;
  r->finite = true;
}

/* With c = a6 z^4: z' = x^2 z^2, x' = x^4 + c and y' = c z' + x' (a2 z' + y^2 + c), in 3M + 5S and
 * a product by each constant (Lopez and Dahab). Where a2 is 0 or 1, the curve's equation trades one
 * M for a second product by a6 (Kim and Kim). No exception: the identity and the point of order 2
 * give z' = 0. */
NOINLINE void accumulator_double_projective(accumulator *r) {
  fe c;
  fe term;
  fe_sqr(&r->x, &r->x);
  fe_sqr(&r->y, &r->y);
  fe_sqr(&c, &r->z);
  fe_mul(&r->z, &r->x, &c);
  fe_sqr(&c, &c);
  mul_by_a6(&c, &c);
  fe_sqr(&r->x, &r->x);
  fe_add(&r->x, &r->x, &c);
#if defined(CURVE_A2_SHORT) && CURVE_A2_SHORT <= 1
  fe_sqr(&c, &r->z);
  fe_add(&term, &r->y, &r->x);
  if (CURVE_A2_SHORT == 0) { /* y' = (y^2 + z')(y^2 + x') + a6 z'^2 */
    fe_add(&r->y, &r->y, &r->z);
    fe_mul(&r->y, &r->y, &term);
  } else { /* y' = y^2 (y^2 + x' + z') + (a6 + 1) z'^2 */
    fe_add(&term, &term, &r->z);
    fe_mul(&r->y, &r->y, &term);
    fe_add(&r->y, &r->y, &c);
  }
  mul_by_a6(&c, &c);
#else
  mul_by_a2(&term, &r->z);
  fe_add(&term, &term, &c);
  fe_add(&term, &term, &r->y);
  fe_mul(&r->y, &term, &r->x);
  fe_mul(&c, &c, &r->z);
#endif
  fe_add(&r->y, &r->y, &c);
}

/* Adds (x2, y2) to a finite sum (Al-Daoud, Mahmod, Rushdan and Kilicman). With rise = y2 z^2 + y,
 * run = x2 z + x and c = run z, the slope is rise/c, and
 *
 *   z' = c^2,   x' = rise^2 + c (run^2 + rise) + a2 z',
 *   y' = (x2 z' + x')(rise c + z') + (x2 + y2) z'^2.
 *
 * 8M + 5S. Equal points go to the doubling; opposite ones give z' = 0. */
NOINLINE void accumulator_add_projective(accumulator *r, const point *p) {
  fe_factor factor;
  fe rise;
  fe run;
  fe_prepare(&factor, &r->z);
  fe_mul_prepared(&run, &factor, &p->x);
  fe_add(&run, &run, &r->x);
  fe_sqr(&rise, &r->z);
  fe_mul(&rise, &rise, &p->y);
  fe_add(&rise, &rise, &r->y);
  if (fe_is_zero(&run) && fe_is_zero(&rise)) {
    accumulator_double_projective(r);
    return;
  }
  fe term;
  fe_mul_prepared(&term, &factor, &run);
  fe_sqr(&r->z, &term); /* 0 for opposite points */
  fe_prepare(&factor, &term);
  fe_sqr(&r->x, &rise);
  fe_sqr(&run, &run);
  fe_mul_prepared(&run, &factor, &run);
  fe_mul_prepared(&rise, &factor, &rise);
  mul_by_a2(&term, &r->z);
  fe_add(&r->x, &r->x, &run);
  fe_add(&r->x, &r->x, &rise);
  fe_add(&r->x, &r->x, &term);
  fe_mul(&term, &p->x, &r->z);
  fe_add(&term, &term, &r->x);
  fe_add(&rise, &rise, &r->z);
  fe_mul(&r->y, &term, &rise);
  fe_sqr(&run, &r->z);
  fe_add(&term, &p->x, &p->y);
  fe_mul(&term, &term, &run);
  fe_add(&r->y, &r->y, &term);
}

NOINLINE void accumulator_double(accumulator *r, coordinates system) {
  if (system == COORDINATES_AFFINE) {
    point sum = {r->x, r->y, !fe_is_zero(&r->z)};
    point_add(&sum, &sum, &sum);
    accumulator_set(r, &sum, system);
  } else {
    accumulator_double_projective(r);
  }
}
