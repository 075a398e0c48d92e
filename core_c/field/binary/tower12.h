/* GF(q^12) = GF(q^6)(s0) in characteristic 2, with s0^2 = s0 + delta and delta = w^5 + w^3: basis
 * 1, w, ..., w^5, then s0 times each.
 *
 * Needs the linear maps SEXTIC_TIMES_DELTA and GT_SQUARE_IMAGES, which squares the basis. */
#pragma once

#include "field/binary/sextic.h"
#include "field/extension/gt_element.h"

#define GT_IOTA 6

/* r = a + delta * b. */
INLINE void sextic_add_times_delta(fe r[6], const fe a[6], const fe b[6]) {
  static const image times_delta[] = SEXTIC_TIMES_DELTA;
  fe multiple[6];
  sextic_map(multiple, b, times_delta);
  sextic_add(r, a, multiple);
}

/* 45 products in GF(q). */
NOINLINE void gt_mul(gt *r, const gt *a, const gt *b) {
  fe low[6];
  fe high[6];
  fe a_sum[6];
  fe b_sum[6];
  sextic_add(a_sum, &a->c[0], &a->c[6]);
  sextic_add(b_sum, &b->c[0], &b->c[6]);
  sextic_mul(low, &a->c[0], &b->c[0]);
  sextic_mul(high, &a->c[6], &b->c[6]);
  sextic_mul(a_sum, a_sum, b_sum);
  sextic_add_times_delta(&r->c[0], low, high);
  sextic_add(&r->c[6], a_sum, low);
}

/* f = f * (g + s0), the shape of every line: 30 products in GF(q), on 15 tables. */
NOINLINE void gt_mul_line(gt *f, const fe g[6]) {
  gt scaled;
  sextic_mul_each(scaled.c, g, f->c, 2);
  sextic_add(&scaled.c[6], &scaled.c[6], &f->c[0]);
  sextic_add_times_delta(&f->c[0], &scaled.c[0], &f->c[6]);
  sextic_add(&f->c[6], &f->c[6], &scaled.c[6]);
}

NOINLINE void gt_sqr(gt *r, const gt *a) {
  static const image basis_squared[] = GT_SQUARE_IMAGES;
  for (int i = 0; i < GT_DEGREE; i++) {
    fq_sqr(r->c[i].c, a->c[i].c);
  }
  fe_map(r->c, GT_DEGREE, r->c, GT_DEGREE, basis_squared);
}

NOINLINE void gt_sqr_times(gt *r, const gt *a, int times) {
  *r = *a;
  for (int i = 0; i < times; i++) {
    gt_sqr(r, r);
  }
}

NOINLINE void gt_conjugate(gt *r, const gt *a) {
  for (int i = 0; i < 6; i++) {
    fe_add(&r->c[i], &a->c[i], &a->c[6 + i]);
    r->c[6 + i] = a->c[6 + i];
  }
}

/* The norm lies in GF(q^6). */
NOINLINE void gt_over_norm(gt *r, const gt *numerator, const gt *a) {
  gt norm;
  gt_conjugate(&norm, a);
  gt_mul(&norm, a, &norm);
  sextic_inv(norm.c, norm.c);
  sextic_mul(&r->c[0], norm.c, &numerator->c[0]);
  sextic_mul(&r->c[6], norm.c, &numerator->c[6]);
}

NOINLINE void gt_frobenius(gt *r, const gt *a) {
  fe_map(r->c, GT_DEGREE, a->c, GT_DEGREE, FROBENIUS_IMAGES);
}
