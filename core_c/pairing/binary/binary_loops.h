/* Miller's loop on y^2 + y = x^3 + x + b, forwards and backwards, after Barreto, Galbraith,
 * O hEigeartaigh and Scott. Lines are evaluated at psi(Q) = (x + s^2, y + sx + t); verticals are
 * left out, as every final power removes them. A step takes 7 products in K. Integers among field
 * elements are taken mod 2. */
#pragma once

#include "curve/weierstrass/supersingular_binary.h"
#include "field/binary/tower4.h"
#include "field/gt.h"

/* sign * 2^exponent. */
typedef struct {
  int exponent, sign;
} signed_power;

/* f = f * (the line through V with this slope). Its value at psi(Q) is
 *
 *   (slope (xV + xQ + 1) + yV + yQ) + (slope + xQ) s + t.
 *
 * 7 products in K. It is never 0, as it has the term t. */
NOINLINE void mul_by_line(gt *f, const fe *slope, const point *v, const point *q) {
  fe g[2];
  fe_add(&g[0], &v->x, &q->x);
  fe_add_small(&g[0], &g[0], 1);
  fe_mul(&g[0], &g[0], slope);
  fe_add(&g[0], &g[0], &v->y);
  fe_add(&g[0], &g[0], &q->y);
  fe_add(&g[1], slope, &q->x);
  gt_mul_line(f, g);
}

/* f = f * (the line through V and W), and V = V + W. Their x differ. It costs a line and an
 * affine addition. */
NOINLINE void mul_by_chord(gt *f, point *v, const point *w, const point *q) {
  fe slope;
  chord_slope(&slope, v, w);
  mul_by_line(f, &slope, v, q);
  point_add_by_slope(v, v, w, &slope);
}

INLINE void point_times_sign(point *r, const point *p, int sign) {
  if (sign < 0) {
    point_neg(r, p);
  } else {
    *r = *p;
  }
}

/* f = f_{c,P}(psi(Q)) and V = [c]P, where c is 2^steps plus the lower terms, highest first. A step
 * is f = f^2 * (the tangent at V), whose slope is xV^2 + 1, and then V = [2]V: 7 products and 8
 * squarings. P has odd order, so V is never the identity. */
NOINLINE void miller_forward(gt *f, point *v, int steps, const signed_power *terms, int count,
                             const point *p, const point *q) {
  gt_set_one(f);
  *v = *p;
  for (int place = steps - 1, next = 0; place >= 0; place--) {
    fe square;
    fe slope;
    fe_sqr(&square, &v->x);
    fe_add_small(&slope, &square, 1);
    gt_sqr(f, f);
    mul_by_line(f, &slope, v, q);

    /* [2](x, y) = (x^4 + 1, y^4 + x^4). */
    fe_sqr(&v->x, &slope);
    fe_sqr(&v->y, &v->y);
    fe_add(&v->y, &v->y, &square);
    fe_sqr(&v->y, &v->y);

    if (next < count && terms[next].exponent == place) {
      point term;
      point_times_sign(&term, p, terms[next++].sign);
      mul_by_chord(f, v, &term, q);
    }
  }
}

/* f = f_{2^steps,P}(psi(Q)). */
INLINE void miller_doublings(gt *f, int steps, const point *p, const point *q) {
  point v;
  miller_forward(f, &v, steps, NULL, 0, p, q);
}

/* f = f * (a line of a backward loop of `steps` steps), where `square` is that of V's x. */
INLINE void mul_by_backward_line(gt *f, int steps, const fe *square, const point *v,
                                 const point *w) {
  fe slope;
  fe g[2];
  fe_add_small(&slope, square, steps);
  fe_add(&g[0], &v->x, &w->x);
  fe_add_small(&g[0], &g[0], steps);
  fe_mul(&g[0], &slope, &g[0]);
  if (steps % 2 == 0) {
    fe_add(&g[0], &g[0], &v->x);
  }
  fe_add(&g[0], &g[0], &v->y);
  fe_add(&g[0], &g[0], &w->y);
  fe_add_small(&g[0], &g[0], (steps - 1) / 2);
  fe_add(&g[1], &slope, &w->x);
  gt_mul_line(f, g);
}

/* Steps `from` to `to` of f_{2^steps,P}(psi(Q)), walked backwards by square roots (Barreto,
 * Galbraith, O hEigeartaigh and Scott, section 6). With n = steps, V = P^(2^(2n - 2 - i)), W =
 * Q^(2^i) and slope = xV^2 + n, the factor of step i is
 *
 *   (slope (xV + xW + n) + (n + 1) xV + yV + yW + floor((n - 1)/2)) + (slope + xW) s + t.
 *
 * 7 products, 2 roots and 2 squarings, with no exception. f is never squared, so the steps are
 * independent. */
NOINLINE void miller_backward(gt *f, int steps, int from, int to, const point *p, const point *q) {
  point v;
  point w;
  fe_sqr_times(&v.x, &p->x, 2 * steps - 1 - from);
  fe_sqr_times(&v.y, &p->y, 2 * steps - 1 - from);
  fe_sqr_times(&w.x, &q->x, from);
  fe_sqr_times(&w.y, &q->y, from);
  gt_set_one(f);
  for (int step = from; step < to; step++) {
    const fe square = v.x;
    fe_root(&v.x, &v.x);
    fe_root(&v.y, &v.y);
    mul_by_backward_line(f, steps, &square, &v, &w);
    fe_sqr(&w.x, &w.x);
    fe_sqr(&w.y, &w.y);
  }
}
