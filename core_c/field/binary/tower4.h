/* The quartic extension of K in characteristic 2: basis 1, s, t, st, with s^2 = s + 1 and
 * t^2 = t + s. A pair of fe is an element of K(s). */
#pragma once

#include "field/binary/pairs.h"
#include "field/extension/gt_element.h"

#define GT_IOTA 2

/* 3 products in K(s). */
NOINLINE void gt_mul(gt *r, const gt *a, const gt *b) {
  fe low[2];
  fe high[2];
  fe a_sum[2];
  fe b_sum[2];
  pair_add(a_sum, &a->c[0], &a->c[2]);
  pair_add(b_sum, &b->c[0], &b->c[2]);
  pair_mul(low, &a->c[0], &b->c[0]);
  pair_mul(high, &a->c[2], &b->c[2]);
  pair_mul(a_sum, a_sum, b_sum);
  pair_add_times_s(&r->c[0], low, high);
  pair_add(&r->c[2], a_sum, low);
}

/* f = f * (g + t), the shape of every line: 2 products in K(s), on the same tables. */
NOINLINE void gt_mul_line(gt *f, const pair_factor *g) {
  fe low[2];
  fe high[2];
  pair_mul_prepared(low, g, &f->c[0]);
  pair_mul_prepared(high, g, &f->c[2]);
  pair_add(high, high, &f->c[0]);
  pair_add_times_s(&f->c[0], low, &f->c[2]);
  pair_add(&f->c[2], &f->c[2], high);
}

NOINLINE void gt_sqr(gt *r, const gt *a) {
  for (int i = 0; i < GT_DEGREE; i++) {
    fe_sqr(&r->c[i], &a->c[i]);
  }
  fe_add(&r->c[0], &r->c[0], &r->c[1]);
  fe_add(&r->c[0], &r->c[0], &r->c[3]);
  fe_add(&r->c[1], &r->c[1], &r->c[2]);
  fe_add(&r->c[2], &r->c[2], &r->c[3]);
}

NOINLINE void gt_conjugate(gt *r, const gt *a) {
  pair_add(&r->c[0], &a->c[0], &a->c[2]);
  r->c[2] = a->c[2];
  r->c[3] = a->c[3];
}

/* The norm lies in K(s), and is inverted through its own norm down to K. Those norms are
 * u (u + v) + s v^2 for u + v t, and u (u + v) + v^2 for u + v s. */
NOINLINE void gt_over_norm(gt *r, const gt *numerator, const gt *a) {
  gt conjugate;
  fe norm[2];
  fe square[2];
  gt_conjugate(&conjugate, a);
  pair_mul(norm, &a->c[0], &conjugate.c[0]);
  fe_sqr(&square[0], &a->c[2]);
  fe_sqr(&square[1], &a->c[3]);
  fe_add(&square[0], &square[0], &square[1]);
  pair_add_times_s(norm, norm, square);

  fe inverse[2] = {norm[0], norm[1]};
  fe scale;
  fe_add(&inverse[0], &norm[0], &norm[1]);
  fe_mul(&scale, &inverse[0], &norm[0]);
  fe_sqr(&square[1], &norm[1]);
  fe_add(&scale, &scale, &square[1]);
  fe_inv(&scale, &scale);
  fe_mul(&inverse[0], &inverse[0], &scale);
  fe_mul(&inverse[1], &inverse[1], &scale);

  pair_factor factor;
  pair_prepare(&factor, inverse);
  pair_mul_prepared(&r->c[0], &factor, &numerator->c[0]);
  pair_mul_prepared(&r->c[2], &factor, &numerator->c[2]);
}

/* For q = 2^d: s^q = s + 1 and t^q = t + s + delta, where delta = (d - 1) / 2 mod 2. */
NOINLINE void gt_frobenius(gt *r, const gt *a) {
  const bool delta = (FQ_DEGREE - 1) / 2 % 2;
  gt image = *a;
  fe_add(&image.c[0], &a->c[0], &a->c[1]);
  fe_add(&image.c[0], &image.c[0], &a->c[delta ? 2 : 3]);
  fe_add(&image.c[1], &a->c[1], &a->c[2]);
  if (delta) {
    fe_add(&image.c[1], &image.c[1], &a->c[3]);
  }
  fe_add(&image.c[2], &a->c[2], &a->c[3]);
  for (int i = 0; i < GT_DEGREE; i++) {
    fe_frobenius(&r->c[i], &image.c[i]);
  }
}

/* r = a^(2^times), for times >= 0. */
NOINLINE void gt_sqr_times(gt *r, const gt *a, int times) {
  gt_frobenius_times(r, a, times / FQ_DEGREE);
  for (int i = 0; i < times % FQ_DEGREE; i++) {
    gt_sqr(r, r);
  }
}
