/* Explicit formulas in genus 2, for an f without x^4 and an h of degree at most 1. The Jacobian
 * coordinates are Hisil and Costello's ("Jacobian coordinates on genus 2 curves"). With h = 0:
 *
 *                 affine          Jacobian
 *     addition    I + 23M + 2S    32M + 5S, with one operand affine
 *     doubling    I + 24M + 3S    30M + 6S, or 27M + 4S where f3 = f2 = 0
 *
 * The first operand is (x^2 + a1 x + a0, b1 x + b0) and the second (x^2 + c1 x + c0, d1 x + d0). */
#pragma once

#include "curve/jacobian/explicit_step.h"

#define FORMULA_LOWEST_U 1
#define FORMULA_LOWEST_V 1

/* F3 = f3 z^4 and F2 = f2 z^6. */
INLINE void model_terms(fe *f3, fe *f2, const accumulator *p, coordinates system) {
  if (system == COORDINATES_AFFINE) {
    fe_from_fq(f3, &CURVE_F_TERMS[3]);
    fe_from_fq(f2, &CURVE_F_TERMS[2]);
    return;
  }
  point weights;
  weights_of_u(&weights, &p->z);
  fe_mul(f2, &weights.u[0], &weights.u[1]);
  fe_mul_constant(f2, f2, &CURVE_F_TERMS[2]);
  fe_mul_constant(f3, &weights.u[0], &CURVE_F_TERMS[3]);
}

/* rise1 = w^2 (3 a1^2 - 2 a0 + F3),  rise0 = w^2 (F2 + a1 (4 a0 - a1^2 - F3)) - b1 (b1 + H1). */
INLINE void formula_tangent(fe run[2], fe rise[2], const accumulator *p, coordinates system) {
  const bool has_terms = curve_has_f(3) || curve_has_f(2);
  const fe *a = p->scaled.u;
  const fe *b = p->scaled.v;
  fe square;
  fe twice_a0;
  fe f3;
  fe f2;
  fe_sqr(&square, &a[1]);
  fe_add(&twice_a0, &a[0], &a[0]);
  fe_sub(&rise[1], &square, &twice_a0);
  if (has_terms) {
    model_terms(&f3, &f2, p, system);
    fe_add(&rise[1], &rise[1], &f3);
  }
  fe_sub(&rise[0], &twice_a0, &rise[1]);
  fe_mul(&rise[0], &rise[0], &a[1]);
  if (has_terms) {
    fe_add(&rise[0], &rise[0], &f2);
  }
  fe_add(&square, &square, &square);
  fe_add(&rise[1], &rise[1], &square);

  fe b1_plus_h1 = b[1];
  if (curve_has_h(1)) {
    fe_add(&b1_plus_h1, &b[1], &p->h[1]);
  }
  if (system == COORDINATES_AFFINE) {
    fe_mul(&square, &b[1], &b1_plus_h1);
    fe_sub(&rise[0], &rise[0], &square);
  } else {
    fe_mul(&rise[1], &rise[1], &p->w_squared);
    fe_products_sub(&rise[0], &rise[0], &p->w_squared, &b[1], &b1_plus_h1);
  }
  fe_add(&run[1], &b[1], &b1_plus_h1);
  fe_add(&run[0], &b[0], &b[0]);
  if (curve_has_h(0)) {
    fe_add(&run[0], &run[0], &p->h[0]);
  }
}

/* Solves s run = rise (mod u) by Cramer's rule. With k = run0 - u1 run1 and n = u0 run1:
 *
 *   denominator = run0 k + run1 n,   s0 = rise0 k + rise1 n,   s1 = rise1 run0 - rise0 run1.
 *
 * 8M. If the denominator or s1 is 0, the caller falls back on Cantor's algorithm. */
NOINLINE void formula_slope(slope *s, const fe run[2], const fe rise[2], const fe u[2]) {
  fe k;
  fe n;
  fe_mul(&k, &u[1], &run[1]);
  fe_sub(&k, &run[0], &k);
  fe_mul(&n, &u[0], &run[1]);
  fe_products_add(&s->denominator, &run[0], &k, &run[1], &n);
  fe_products_add(&s->numerator[0], &rise[0], &k, &rise[1], &n);
  fe_products_sub(&s->numerator[1], &rise[1], &run[0], &rise[0], &run[1]);
}

/* z grows by the leading numerator, and w by the denominator. */
INLINE void formula_weigh(accumulator *r, chord *line, point *weights, const slope *s) {
  const fe *lead = &s->numerator[1];
  weights_of_u(weights, lead);
  weights_of_v(weights, &s->product);
  fe_mul(&line->t[0], &s->numerator[0], lead);
  fe_mul(&r->z, &r->z, lead);
  fe_mul(&r->w, &r->w, &s->denominator);
  fe_sqr(&r->w_squared, &r->w);
  line->twist = r->w_squared;
}

/* For the slope x + t, the sum has u = x^2 + e1 x + e0 and v = -H - v1 - (x + t)(u1 - u) mod u:
 * e1 = a1 - c1 + 2t - w^2,  e0 = t (t + a1 - c1) + (a1 + c1) w^2 + b1 + d1 + H1. */
NOINLINE void formula_reduce(accumulator *r, const chord *line, const point *q,
                             coordinates system) {
  fe *a = r->scaled.u;
  fe *b = r->scaled.v;
  const fe *t = line->t;
  fe e[2];
  fe shifted = *t; /* t + a1 - c1 */
  fe sum;
  if (q != &r->scaled) {
    fe_sub(&shifted, &a[1], &q->u[1]);
    fe_add(&shifted, &shifted, t);
  }
  fe_add(&sum, &a[1], &q->u[1]);
  fe_products_add(&e[0], t, &shifted, &sum, &line->twist);
  fe_add(&e[0], &e[0], &q->v[1]);
  UNROLL for (int i = 0; i < 2; i++) {
    if (curve_has_h(i)) {
      fe_add(&b[i], &b[i], &r->h[i]);
    }
  }
  fe_add(&e[0], &e[0], &b[1]);
  fe_sub(&shifted, &shifted, &line->twist); /* e1 - t */
  fe_add(&e[1], &shifted, t);

  fe gap[2]; /* u1 - u */
  fe_sub(&gap[1], &a[1], &e[1]);
  fe_sub(&gap[0], &a[0], &e[0]);
  fe_products_sub(&sum, &gap[1], &e[0], &gap[0], t);
  fe_sub(&b[0], &sum, &b[0]);
  fe_mul(&sum, &gap[1], &shifted);
  fe_sub(&sum, &sum, &gap[0]);
  fe_sub(&b[1], &sum, &b[1]);
  UNROLL for (int i = 0; i < 2; i++) {
    a[i] = e[i];
    if (system == COORDINATES_AFFINE) {
      fe_mul(&b[i], &b[i], &line->unscale);
    }
  }
  if (system == COORDINATES_AFFINE) {
    fe_shrink(&a[1]); /* It alone has passed through no product. */
  }
}
