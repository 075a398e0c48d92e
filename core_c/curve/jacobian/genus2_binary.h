/* Doubling on y^2 + xy = x^5 + f3 x^3 + x^2 + f0 in characteristic 2, where the slope needs no
 * system of equations (Lange and Stevens, "Efficient doubling on genus two curves over binary
 * fields"). For (x^2 + a1 x + a0, b1 x + b0), let
 *
 *     m = a0^2 / (b0^2 + f0),   k = a1^2 + f3,   e1 = m^2,   e0 = (k m + a1)^2 + m.
 *
 * The double is (x^2 + e1 x + e0, ((m + k) k m + m e1 + b1^2 + 1) x + (m + k) e0 + a0^2). */
#pragma once

#include "curve/jacobian/genus2.h"

#define FORMULA_HAS_AFFINE_DOUBLING

/* Doubles a class of weight 2, or leaves it alone and returns false if the double has less.
 * I + 5M + 6S. */
NOINLINE bool formula_double_affine(point *r) {
  fe *a = r->u;
  fe *b = r->v;
  fe m;
  fe_sqr(&m, &b[0]);
  fq_add(m.c, m.c, &CURVE_F_TERMS[0]);
  if (fe_is_zero(&m)) {
    return false;
  }
  fe a0_squared;
  fe k;
  fe km;
  fe_sqr(&a0_squared, &a[0]);
  fe_inv(&m, &m);
  fe_mul(&m, &m, &a0_squared);
  fe_sqr(&k, &a[1]);
  fq_add(k.c, k.c, &CURVE_F_TERMS[3]);
  fe_mul(&km, &k, &m);
  fe_add(&a[0], &km, &a[1]);
  fe_sqr(&a[0], &a[0]);
  fe_add(&a[0], &a[0], &m);
  fe_sqr(&a[1], &m);

  fe_add(&k, &k, &m);
  fe_mul(&b[0], &k, &a[0]);
  fe_add(&b[0], &b[0], &a0_squared);
  fe_products_add(&km, &k, &km, &m, &a[1]);
  fe_sqr(&b[1], &b[1]);
  fe_add(&b[1], &b[1], &km);
  fe_add_small(&b[1], &b[1], 1);
  return true;
}
