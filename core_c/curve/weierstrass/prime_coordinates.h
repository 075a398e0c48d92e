/* Doubling and mixed addition without inversions on y^2 = x^3 - 3x + a6 in large characteristic.
 * M and S are products and squares in K; m is one in GF(p), and P a pseudo-inversion.
 * Not constant-time. */
#pragma once

#include "curve/weierstrass/weighted.h"

/* The step that ends every addition and doubling: x = slope^2 - x_sum, y = slope (x1 - x) - y1.
 * Only y1 may be the output y. */
NOINLINE void follow_slope(fe *x, fe *y, const fe *slope, const fe *x_sum, const fe *x1,
                           const fe *y1) {
  fe term;
  fe_sqr(&term, slope);
  fe_sub(x, &term, x_sum);
  fe_sub(&term, x1, x);
  fe_mul(&term, &term, slope);
  fe_sub(y, &term, y1);
}

/* r = 3 (a^2 - b^2), the tangent's rise. */
INLINE void tangent_rise(fe *r, const fe *a, const fe *b) {
  fe sum;
  fe_add(&sum, a, b);
  fe_sub(r, a, b);
  fe_mul(r, r, &sum);
  fe_mul_small(r, r, 3);
}

/* With rise = 3 (x^2 - z^2), run = 2 y z, x1 = 2 x y run and h = rise^2 - 2 x1:
 *
 *   x' = run h,   y' = rise (x1 - h) - 2 (y run)^2,   z' = run^3.
 *
 * 7M + 3S (Cohen, Miyaji and Ono). No doubling here has an exception: the identity and a point of
 * order 2 give z' = 0. */
NOINLINE void double_projective(accumulator *r) {
  fe rise;
  fe run;
  fe x1;
  fe x_sum;
  tangent_rise(&rise, &r->x, &r->z);
  fe_mul(&run, &r->y, &r->z);
  fe_add(&run, &run, &run);
  fe_sqr(&r->z, &run);
  fe_mul(&r->z, &r->z, &run);
  fe_mul(&r->y, &r->y, &run);
  fe_mul(&x1, &r->x, &r->y);
  fe_add(&x1, &x1, &x1);
  fe_add(&x_sum, &x1, &x1);
  fe_sqr(&r->y, &r->y);
  fe_add(&r->y, &r->y, &r->y);
  follow_slope(&r->x, &r->y, &rise, &x_sum, &x1, &r->y);
  fe_mul(&r->x, &r->x, &run);
}

/* With rise = 3 (x^2 - z^4) = 3 x^2 + w, x1 = 4 x y^2 and y1 = 8 y^4:
 *
 *   x' = rise^2 - 2 x1,   y' = rise (x1 - x') - y1,   z' = 2 y z,   w' = 2 y1 w.
 *
 * 4M + 4S, modified or not (Cohen, Miyaji and Ono). */
NOINLINE void double_jacobian(accumulator *r, bool modified) {
  fe rise;
  fe x1;
  fe x_sum;
  if (modified) {
    fe_sqr(&rise, &r->x);
    fe_mul_small(&rise, &rise, 3);
    fe_add(&rise, &rise, &r->w);
  } else {
    fe_sqr(&x1, &r->z);
    tangent_rise(&rise, &r->x, &x1);
  }
  fe_mul(&r->z, &r->z, &r->y);
  fe_add(&r->z, &r->z, &r->z);
  fe_sqr(&r->y, &r->y);
  fe_add(&r->y, &r->y, &r->y);
  fe_mul(&x1, &r->x, &r->y);
  fe_add(&x1, &x1, &x1);
  fe_add(&x_sum, &x1, &x1);
  fe_sqr(&r->y, &r->y);
  fe_add(&r->y, &r->y, &r->y);
  if (modified) {
    fe_mul(&r->w, &r->w, &r->y);
    fe_add(&r->w, &r->w, &r->w);
  }
  follow_slope(&r->x, &r->y, &rise, &x_sum, &x1, &r->y);
}

/* r = -3 z^4. */
INLINE void compressed_w(fq *r, const fq *z) {
  fq_sqr(r, z);
  fq_sqr(r, r);
  fq_mul_small(r, r, -3);
}

/* (x, y, z) becomes (x t^2, y t^3, z t), the same point. Sets t^2. */
NOINLINE void compressed_rescale(accumulator *r, fq *square, const fq *t) {
  fq cube;
  fq_sqr(square, t);
  fq_mul(&cube, square, t);
  fe_mul_fq(&r->x, &r->x, square);
  fe_mul_fq(&r->y, &r->y, &cube);
  fq_mul(r->z.c, r->z.c, t);
}

/* The pseudo-inverse 1/y = n/norm moves the slope's denominator into GF(p), where z can take it up.
 * With t = 2 norm, the point is also (x1, y1, z') = (x t^2, y t^3, z t), and
 *
 *   slope = (3 x^2 + w) n,   x' = slope^2 - 2 x1,   y' = slope (x1 - x') - y1,   w' = w t^4.
 *
 * P + 2M + 2S + (2r + 5)m, modified or not (Hoshino, Kobayashi and Aoki). */
NOINLINE void double_compressed(accumulator *r, bool modified) {
  fe slope;
  fe term;
  fq norm;
  fq square;
  if (!modified) {
    compressed_w(r->w.c, r->z.c);
  }
  fe_sqr(&slope, &r->x);
  fe_mul_small(&slope, &slope, 3);
  fq_add(slope.c, slope.c, r->w.c);
  fe_pseudo_inv(&term, &norm, &r->y);
  fe_mul(&slope, &slope, &term);
  fq_add(&norm, &norm, &norm);
  compressed_rescale(r, &square, &norm);
  if (modified) {
    fq_sqr(&square, &square);
    fq_mul(r->w.c, r->w.c, &square);
  }
  const fe x1 = r->x;
  fe_add(&term, &x1, &x1);
  follow_slope(&r->x, &r->y, &slope, &term, &x1, &r->y);
}

/* The additions take a finite sum and a finite point (x2, y2). If the two are equal they change
 * nothing and return false. If they are opposite, the run is 0, and so is the new z. */

/* With run = x2 z - x, rise = y2 z - y, x1 = run^2 x and h = rise^2 z - run^3 - 2 x1:
 *
 *   x' = run h,   y' = rise (x1 - h) - run^3 y,   z' = run^3 z.
 *
 * 9M + 2S (Cohen, Miyaji and Ono). */
NOINLINE bool add_projective(accumulator *r, const point *p) {
  fe rise;
  fe run;
  fe_mul(&run, &p->x, &r->z);
  fe_mul(&rise, &p->y, &r->z);
  fe_sub(&run, &run, &r->x);
  fe_sub(&rise, &rise, &r->y);
  if (fe_is_zero_var(&run) && fe_is_zero_var(&rise)) {
    return false;
  }
  fe x1;
  fe cube;
  fe x;
  fe_sqr(&x1, &run);
  fe_mul(&cube, &x1, &run);
  fe_mul(&x1, &x1, &r->x);
  fe_sqr(&x, &rise);
  fe_mul(&x, &x, &r->z);
  fe_sub(&x, &x, &cube);
  fe_sub(&x, &x, &x1);
  fe_sub(&x, &x, &x1);
  fe_mul(&r->x, &x, &run);
  fe_mul(&r->z, &r->z, &cube);
  fe_mul(&r->y, &r->y, &cube);
  fe_sub(&x, &x1, &x);
  fe_mul(&x, &x, &rise);
  fe_sub(&r->y, &x, &r->y);
  return true;
}

/* With run = x2 z^2 - x, rise = y2 z^3 - y and x1 = run^2 x:
 *
 *   x' = rise^2 - run^3 - 2 x1,   y' = rise (x1 - x') - run^3 y,   z' = run z.
 *
 * 8M + 3S, and 2S more if modified (Cohen, Miyaji and Ono). */
NOINLINE bool add_jacobian(accumulator *r, const point *p, bool modified) {
  fe rise;
  fe run;
  fe_sqr(&run, &r->z);
  fe_mul(&rise, &run, &r->z);
  fe_mul(&run, &run, &p->x);
  fe_mul(&rise, &rise, &p->y);
  fe_sub(&run, &run, &r->x);
  fe_sub(&rise, &rise, &r->y);
  if (fe_is_zero_var(&run) && fe_is_zero_var(&rise)) {
    return false;
  }
  fe x1;
  fe x_sum;
  fe_sqr(&x1, &run);
  fe_mul(&x_sum, &x1, &run);
  fe_mul(&x1, &x1, &r->x);
  fe_mul(&r->y, &r->y, &x_sum);
  fe_mul(&r->z, &r->z, &run);
  fe_add(&x_sum, &x_sum, &x1);
  fe_add(&x_sum, &x_sum, &x1);
  follow_slope(&r->x, &r->y, &rise, &x_sum, &x1, &r->y);
  if (modified) {
    fe_sqr(&r->w, &r->z);
    fe_sqr(&r->w, &r->w);
    fe_mul_small(&r->w, &r->w, -3);
  }
  return true;
}

/* With run and rise as above, and the pseudo-inverse 1/run = n/norm, the sum so far is also
 * (x1, y1, z') = (x norm^2, y norm^3, z norm), and
 *
 *   slope = rise n,   x' = slope^2 - x1 - x2 z'^2,   y' = slope (x1 - x') - y1.
 *
 * P + 2M + S + (5r + 5)m, and 2m more if modified (Hoshino, Kobayashi and Aoki). */
NOINLINE bool add_compressed(accumulator *r, const point *p, bool modified) {
  fe x2;
  fe rise;
  fe run;
  fq power;
  fq_sqr(&power, r->z.c);
  fe_mul_fq(&x2, &p->x, &power);
  fq_mul(&power, &power, r->z.c);
  fe_mul_fq(&rise, &p->y, &power);
  fe_sub(&run, &x2, &r->x);
  fe_sub(&rise, &rise, &r->y);
  if (fe_is_zero_var(&run) && fe_is_zero_var(&rise)) {
    return false;
  }
  fq norm;
  fe_pseudo_inv(&run, &norm, &run);
  fe_mul(&rise, &rise, &run);
  compressed_rescale(r, &power, &norm);
  const fe x1 = r->x;
  fe_mul_fq(&x2, &x2, &power);
  fe_add(&x2, &x2, &x1);
  follow_slope(&r->x, &r->y, &rise, &x2, &x1, &r->y);
  if (modified) {
    compressed_w(r->w.c, r->z.c);
  }
  return true;
}
