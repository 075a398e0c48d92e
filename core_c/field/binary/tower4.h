/* The quartic extension of K in characteristic 2: basis 1, s, t, st, with s^2 = s + 1 and
 * t^2 = t + s. A pair of fe is an element of K(s). */
#pragma once

#include "field/binary/pairs.h"
#include "field/extension/gt_element.h"

#define GT_IOTA 2

/* 9 products in K. */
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

/* f = f * (g + t), the shape of every line: 6 products in K, on 3 tables. */
NOINLINE void gt_mul_line(gt *f, const fe g[2]) {
  pair_factor factor;
  fe low[2];
  fe high[2];
  pair_prepare(&factor, g);
  pair_mul_prepared(low, &factor, &f->c[0]);
  pair_mul_prepared(high, &factor, &f->c[2]);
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

/* Divides by the norm down to K(s), which in turn divides by its norm down to K. */
NOINLINE void gt_inv(gt *r, const gt *a) {
  gt conjugate;
  gt norm;
  gt_conjugate(&conjugate, a);
  gt_mul(&norm, a, &conjugate);

  fe inverse[2] = {norm.c[0], norm.c[1]};
  fe scale[2];
  fe_add(&inverse[0], &inverse[0], &inverse[1]);
  pair_mul(scale, inverse, norm.c);
  fe_inv(&scale[0], &scale[0]);
  fe_mul(&inverse[0], &inverse[0], &scale[0]);
  fe_mul(&inverse[1], &inverse[1], &scale[0]);

  pair_mul(&r->c[0], inverse, &conjugate.c[0]);
  pair_mul(&r->c[2], inverse, &conjugate.c[2]);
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
