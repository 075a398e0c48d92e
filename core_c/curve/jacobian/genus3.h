/* Explicit formulas in genus 3, for y^2 = x^7 + f2 x^2 + f1 x + f0 in odd characteristic: Cantor's
 * composition and two steps of reduction, cut down to the coefficients that reach the result.
 *
 *                 affine          Jacobian
 *     addition    I + 74M + 3S    100M + 6S, with one operand affine
 *     doubling    I + 80M + 4S    92M + 5S
 *
 * Between steps w = 1. The first operand is (a, b), and the u of the second is c. */
#pragma once

#include "curve/jacobian/explicit_step.h"

#define FORMULA_LOWEST_U 0
#define FORMULA_LOWEST_V 3

/* (f - b^2) / a = x^4 - a2 x^3 + k2 x^2 + k1 x + k0, and that over a is x - 2 a2. 6M + S. */
INLINE void formula_tangent(fe run[3], fe rise[3], const accumulator *p, coordinates system) {
  (void)system;
  const fe *a = p->scaled.u;
  const fe *b = p->scaled.v;
  UNROLL for (int i = 0; i < 3; i++) {
    fe_add(&run[i], &b[i], &b[i]);
  }
  fe square;
  fe k2;
  fe_sqr(&square, &a[2]);
  fe_sub(&k2, &square, &a[1]);
  fe_add(&rise[2], &k2, &k2);
  fe_add(&rise[2], &rise[2], &square);

  fe cross;
  fe k1;
  fe term;
  fe_mul(&cross, &a[1], &a[2]);
  fe_products_add(&term, &b[2], &b[2], &a[2], &k2);
  fe_sub(&k1, &cross, &a[0]);
  fe_sub(&k1, &k1, &term);
  fe_sub(&term, &k1, &a[0]);
  fe_add(&cross, &cross, &cross);
  fe_add(&rise[1], &term, &cross);

  /* rise0 = -(a2 (k1 - 3 a0) + a1 k2 + 2 b2 b1). */
  fe_sub(&term, &term, &a[0]);
  fe_sub(&term, &term, &a[0]);
  fe_dot3(&term, (fe[]){a[2], a[1], run[2]}, (fe[]){term, k2, b[1]});
  fe_neg(&rise[0], &term);
}

/* The matrix of the product by p modulo u: column j is x^j p. 6M. */
NOINLINE void multiplication_matrix(fe matrix[3][3], const fe p[3], const fe u[3]) {
  UNROLL for (int i = 0; i < 3; i++) {
    matrix[i][0] = p[i];
  }
  UNROLL for (int j = 1; j < 3; j++) {
    UNROLL for (int i = 0; i < 3; i++) {
      fe product;
      fe_mul(&product, &matrix[2][j - 1], &u[i]);
      if (i == 0) {
        fe_neg(&matrix[i][j], &product);
      } else {
        fe_sub(&matrix[i][j], &matrix[i - 1][j - 1], &product);
      }
    }
  }
}

/* The cofactors of the first row of run's matrix are 1/run, times the determinant. 30M. */
NOINLINE void formula_slope(slope *s, const fe run[3], const fe rise[3], const fe u[3]) {
  fe matrix[3][3];
  fe inverse[3];
  multiplication_matrix(matrix, run, u);
  UNROLL for (int j = 0; j < 3; j++) {
    const int left = (j + 1) % 3;
    const int right = (j + 2) % 3;
    fe_products_sub(&inverse[j], &matrix[1][left], &matrix[2][right], &matrix[1][right],
                    &matrix[2][left]);
  }
  fe_dot3(&s->denominator, matrix[0], inverse);
  multiplication_matrix(matrix, rise, u);
  UNROLL for (int i = 0; i < 3; i++) {
    fe_dot3(&s->numerator[i], matrix[i], inverse);
  }
}

/* z grows by the leading numerator, and w is its square times the denominator. formula_reduce
 * goes on to trade w for a further factor of z, which is counted here. */
INLINE void formula_weigh(accumulator *r, chord *line, point *weights, const slope *s) {
  const fe *lead = &s->numerator[2];
  fe zw;
  weights_of_u(weights, lead);
  fe_mul(&zw, &s->product, &weights->u[2]);
  weights_of_v(weights, &zw);
  fe_mul(&r->z, &r->z, &zw);
  fe_mul(&line->twist, &s->product, lead);
  fe_sqr(&line->twist, &line->twist);
  fe_mul(&line->t[1], &s->numerator[1], lead);
  fe_mul(&line->t[0], &s->numerator[0], lead);
  fe_mul(&line->t[0], &line->t[0], &weights->u[2]);
}

/* l = (x^2 + t1 x + t0) a + b, monic of degree 5. 6M. */
INLINE void chord_polynomial(fe l[5], const fe t[2], const point *p) {
  const fe *a = p->u;
  fe_mul(&l[0], &t[0], &a[0]);
  fe_products_add(&l[1], &t[0], &a[1], &t[1], &a[0]);
  fe_products_add(&l[2], &t[0], &a[2], &t[1], &a[1]);
  fe_add(&l[2], &l[2], &a[0]);
  fe_mul(&l[3], &t[1], &a[2]);
  fe_add(&l[3], &l[3], &a[1]);
  fe_add(&l[3], &l[3], &t[0]);
  fe_add(&l[4], &t[1], &a[2]);
  UNROLL for (int i = 0; i < 3; i++) {
    fe_add(&l[i], &l[i], &p->v[i]);
  }
}

/* The monic quartic e = (l^2 - w^2 f) / (a c) = (s (l + b) - w^2 (x^4 - a2 x^3 + ...)) / c. Each
 * coefficient is that of the numerator, less what the long division has taken. 12M. */
INLINE void first_reduction(fe e[4], const fe l[5], const chord *line, const point *p,
                            const fe c[3]) {
  const fe *t = line->t;
  fe term;
  fe_add(&e[3], &l[4], &t[1]);
  fe_sub(&e[3], &e[3], &c[2]);

  fe_products_sub(&e[2], &t[1], &l[4], &c[2], &e[3]);
  fe_add(&e[2], &e[2], &l[3]);
  fe_add(&e[2], &e[2], &t[0]);
  fe_sub(&e[2], &e[2], &c[1]);

  fe l2_plus_b2;
  fe_add(&l2_plus_b2, &l[2], &p->v[2]);
  fe_products_sub(&e[1], &t[1], &l[3], &c[2], &e[2]);
  fe_products_sub(&term, &t[0], &l[4], &c[1], &e[3]);
  fe_add(&e[1], &e[1], &term);
  fe_add(&e[1], &e[1], &l2_plus_b2);
  fe_sub(&e[1], &e[1], &line->twist);
  fe_sub(&e[1], &e[1], &c[0]);

  fe_dot3(&e[0], (fe[]){t[1], t[0], line->twist}, (fe[]){l2_plus_b2, l[3], p->u[2]});
  fe_dot3(&term, c, (fe[]){e[3], e[2], e[1]});
  fe_sub(&e[0], &e[0], &term);
  fe_add(&e[0], &e[0], &l[1]);
  fe_add(&e[0], &e[0], &p->v[1]);
}

/* v = l mod u, for a monic u and an l of the same degree whose leading coefficient is `lead`. */
INLINE void subtract_multiple(fe *v, const fe *l, const fe *lead, const fe *u, int degree) {
  UNROLL for (int i = 0; i < degree; i++) {
    fe product;
    fe_mul(&product, lead, &u[i]);
    fe_sub(&v[i], &l[i], &product);
  }
}

/* r = the opposite of (e, -v) reduced, on a model with w = 1: u = (f - v^2) / e. 9M + S. */
INLINE void second_reduction(point *r, const fe e[4], const fe v[4]) {
  fe *u = r->u;
  fe twice_v3;
  fe term;
  fe_add(&twice_v3, &v[3], &v[3]);
  fe_sqr(&term, &v[3]);
  fe_add(&term, &term, &e[3]);
  fe_neg(&u[2], &term);

  fe_products_add(&term, &twice_v3, &v[2], &e[3], &u[2]);
  fe_add(&term, &term, &e[2]);
  fe_neg(&u[1], &term);

  fe_products_add(&term, &twice_v3, &v[1], &v[2], &v[2]);
  fe_products_add(&u[0], &e[3], &u[1], &e[2], &u[2]);
  fe_add(&term, &term, &u[0]);
  fe_add(&term, &term, &e[1]);
  fe_neg(&u[0], &term);
  subtract_multiple(r->v, v, &v[3], u, 3);
}

/* Moves (e, v) from the model of z and w to that of z w and 1. e[0] is not needed again. */
INLINE void absorb_twist(fe e[4], fe v[4], const fe *twist) {
  fe power = *twist;
  UNROLL for (int i = 3; i > 0; i--) {
    fe_mul(&e[i], &e[i], &power);
    fe_mul(&v[i - 1], &v[i - 1], &power);
    if (i > 1) {
      fe_mul(&power, &power, twist);
    }
  }
}

NOINLINE void formula_reduce(accumulator *r, const chord *line, const point *q,
                             coordinates system) {
  fe l[5];
  fe e[4];
  chord_polynomial(l, line->t, &r->scaled);
  first_reduction(e, l, line, &r->scaled, q->u);
  UNROLL for (int i = 0; i < 4; i++) {
    fe_sub(&l[i + 1], &l[i + 1], &e[i]); /* l - x e */
  }
  subtract_multiple(l, l, &l[4], e, 4);
  if (system == COORDINATES_AFFINE) {
    UNROLL for (int i = 0; i < 4; i++) {
      fe_mul(&l[i], &l[i], &line->unscale);
    }
  } else {
    absorb_twist(e, l, &line->twist);
  }
  second_reduction(&r->scaled, e, l);
}
