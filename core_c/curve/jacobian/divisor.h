/* A class of the Jacobian of y^2 + h(x) y = f(x) in Mumford's form, and the part of
 * curve/point.h that is not the group law. Not constant-time.
 *
 * Needs CURVE_F, the 2g + 2 coefficients of the monic f, as fq and lowest first;
 * CURVE_H, the g + 1 of h; and CURVE_H_DEGREE, which is -1 for h = 0. */
#pragma once

#include "curve/jacobian/polynomial.h"
#include "curve/sizes.h"

/* u is monic of degree `weight`, and its leading 1 is left out. From `weight` up, all are 0. */
typedef struct {
  fe u[CURVE_GENUS], v[CURVE_GENUS];
  int weight;
} point;

/* A class on the isomorphic curve of z and w (curve/jacobian/explicit_step.h), and the low terms of
 * that curve's h. In affine coordinates z and w are unused. */
typedef struct {
  point scaled;
  fe z, w, w_squared, h[CURVE_GENUS];
} accumulator;

static const fq CURVE_F_TERMS[2 * CURVE_GENUS + 2] = CURVE_F;
static const fq CURVE_H_TERMS[CURVE_GENUS + 1] = CURVE_H;

CONTRACT void point_add(point *r, const point *p, const point *q);
/* Finds the y with y^2 + h y = f that `sign` (0 or 1) picks, if there is one. h and f are the
 * values of the curve's polynomials at some x. A lift_*.h implements it. */
CONTRACT bool curve_solve_y(fe *y, const fe *h, const fe *f, int sign);

INLINE void curve_f(polynomial *r) {
  polynomial_from_fq(r, CURVE_F_TERMS, COUNT_OF(CURVE_F_TERMS));
}

INLINE void curve_h(polynomial *r) {
  polynomial_from_fq(r, CURVE_H_TERMS, CURVE_H_DEGREE + 1);
}

/* r = f - h v - v^2, which vanishes where y = v(x) meets the curve. */
NOINLINE void curve_intersect(polynomial *r, const polynomial *v) {
  polynomial left;
  curve_h(&left);
  polynomial_add(&left, &left, v);
  polynomial_mul(&left, &left, v);
  curve_f(r);
  polynomial_sub(r, r, &left);
}

/* v = -h - v mod u, the v of the opposite class. */
NOINLINE void curve_reflect(polynomial *v, const polynomial *u) {
  polynomial h;
  curve_h(&h);
  polynomial_add(v, v, &h);
  polynomial_divide(NULL, v, v, u);
  polynomial_neg(v, v);
}

NOINLINE void point_to_polynomials(polynomial *u, polynomial *v, const point *p) {
  polynomial_set(u, p->u, p->weight);
  polynomial_set(v, p->v, p->weight);
  u->degree = p->weight;
  fe_set_small(&u->c[p->weight], 1);
}

/* For a monic u of degree at most g, and a v of lower degree. */
NOINLINE void point_from_polynomials(point *r, const polynomial *u, const polynomial *v) {
  *r = (point){.weight = u->degree};
  for (int i = 0; i < u->degree; i++) {
    r->u[i] = u->c[i];
  }
  for (int i = 0; i <= v->degree; i++) {
    r->v[i] = v->c[i];
  }
}

/* The class of (x, y) minus the point at infinity. */
NOINLINE void point_from_xy(point *r, const fe *x, const fe *y) {
  point p = {.v = {*y}, .weight = 1};
  fe_neg(&p.u[0], x);
  *r = p;
}

NOINLINE bool point_load(point *r, const uint8_t state[POINT_STATE_BYTES]) {
  bool reduced = state[0] <= CURVE_GENUS;
  *r = (point){.weight = reduced ? state[0] : 0};
  for (int i = 0; i < r->weight; i++) {
    reduced &= fe_from_bytes(&r->u[i], state + 1 + i * FE_BYTES);
    reduced &= fe_from_bytes(&r->v[i], state + 1 + (CURVE_GENUS + i) * FE_BYTES);
  }
  return reduced;
}

NOINLINE void point_store(uint8_t state[POINT_STATE_BYTES], const point *p) {
  state[0] = (uint8_t)p->weight;
  for (int i = 0; i < CURVE_GENUS; i++) {
    fe_to_bytes(state + 1 + i * FE_BYTES, &p->u[i]);
    fe_to_bytes(state + 1 + (CURVE_GENUS + i) * FE_BYTES, &p->v[i]);
  }
}

INLINE bool point_is_zero(const point *p) {
  return p->weight == 0;
}

NOINLINE bool point_equal(const point *p, const point *q) {
  bool equal = p->weight == q->weight;
  for (int i = 0; i < CURVE_GENUS; i++) {
    equal = equal && fe_equal(&p->u[i], &q->u[i]) && fe_equal(&p->v[i], &q->v[i]);
  }
  return equal;
}

/* u must divide f - h v - v^2. A test at the roots of u would miss the slope at a double root. */
NOINLINE bool point_is_on_curve(const point *p) {
  polynomial u;
  polynomial v;
  point_to_polynomials(&u, &v, p);
  curve_intersect(&v, &v);
  polynomial_divide(NULL, &v, &v, &u);
  return v.degree < 0;
}

NOINLINE void point_neg(point *r, const point *p) {
  if (p->weight <= CURVE_H_DEGREE) {
    polynomial u;
    polynomial v;
    point_to_polynomials(&u, &v, p);
    curve_reflect(&v, &u);
    point_from_polynomials(r, &u, &v);
    return;
  }
  r->weight = p->weight;
  UNROLL for (int i = 0; i < CURVE_GENUS; i++) {
    r->u[i] = p->u[i];
    fe_neg(&r->v[i], &p->v[i]);
    if (i <= CURVE_H_DEGREE) {
      fq_sub(r->v[i].c, r->v[i].c, &CURVE_H_TERMS[i]);
    }
  }
}

NOINLINE void point_frobenius(point *r, const point *p) {
  for (int i = 0; i < CURVE_GENUS; i++) {
    fe_frobenius(&r->u[i], &p->u[i]);
    fe_frobenius(&r->v[i], &p->v[i]);
  }
  r->weight = p->weight;
}

/* The class of the point of the curve with this x and sign, if there is one. */
NOINLINE bool point_lift(point *r, const fe *x, int sign) {
  polynomial side;
  fe h;
  fe f;
  fe y;
  curve_h(&side);
  polynomial_evaluate(&h, &side, x);
  curve_f(&side);
  polynomial_evaluate(&f, &side, x);
  if (!curve_solve_y(&y, &h, &f, sign)) {
    return false;
  }
  point_from_xy(r, x, &y);
  return true;
}

/* The sum of g points of the curve. All must lift, which one try in 2^g does. */
NOINLINE bool point_from_uniform(point *r, const uint8_t bytes[CURVE_HASH_BYTES]) {
  point terms[CURVE_GENUS];
  for (int i = 0; i < CURVE_GENUS; i++, bytes += FE_HASH_BYTES + 1) {
    fe x;
    fe_from_hash(&x, bytes);
    if (!point_lift(&terms[i], &x, bytes[FE_HASH_BYTES] & 1)) {
      return false;
    }
  }
  *r = terms[0];
  for (int i = 1; i < CURVE_GENUS; i++) {
    point_add(r, r, &terms[i]);
  }
  return true;
}
