/* Rubin and Silverberg's compression on y^2 + y = x^3 + x + b over GF(q)(a), a^3 = a + 1.
 * A point of trace zero and its conjugates lie on y = alpha x + beta, with alpha = sqrt(x0) and
 * beta in GF(q). So x0, x1 and two bits are enough: the byte 4 + 2 low(x2 / x1) + low(beta),
 * then x0 and x1. */
#pragma once

#include "curve/weierstrass/supersingular_binary.h"

_Static_assert(POINT_BYTES == 1 + 2 * FQ_BYTES, "the layout");

NOINLINE void point_compress(uint8_t *bytes, const point *p) {
  const fq *x = p->x.c;
  fq ratio;
  fq beta;
  fq_inv_fastest(&ratio, &x[1]);
  fq_mul(&ratio, &ratio, &x[2]);
  fq_root(&beta, &x[0]);
  fq_mul(&beta, &beta, &x[0]);
  fq_add(&beta, &beta, &p->y.c[0]);
  bytes[0] = p->finite ? (uint8_t)(4 + 2 * fq_low_bit(&ratio) + fq_low_bit(&beta)) : 0;
  fq_to_bytes(bytes + 1, &x[0]);
  fq_to_bytes(bytes + 1 + FQ_BYTES, &x[1]);
}

/* Solves x2^2 + x1 x2 = (x0 + x1)^2 + alpha + 1 for x[2]. */
INLINE bool recover_x2(fq x[3], const fq *alpha, int low_bit) {
  fq right;
  fq_add(&right, &x[0], &x[1]);
  fq_sqr(&right, &right);
  fq_add(&right, &right, alpha);
  fq_add(&right, &right, &FQ_ONE);
  if (fq_is_zero(&x[1])) {
    fq_root(&x[2], &right);
    return true;
  }
  fe ratio = {0};
  fq_sqr(ratio.c, &x[1]);
  fq_inv_fastest(ratio.c, ratio.c);
  fq_mul(ratio.c, ratio.c, &right);
  const bool solved = fe_solve_quadratic(&ratio, &ratio, FQ_DEGREE, low_bit);
  fq_mul(&x[2], ratio.c, &x[1]);
  return solved;
}

NOINLINE bool point_decompress(point *r, const uint8_t *bytes) {
  *r = (point){.finite = bytes[0] != 0};
  if (!r->finite) {
    return true;
  }
  fq *x = r->x.c;
  if (!fq_from_bytes(&x[0], bytes + 1) || !fq_from_bytes(&x[1], bytes + 1 + FQ_BYTES)) {
    return false;
  }
  fq alpha;
  fq_root(&alpha, &x[0]);
  if (!recover_x2(x, &alpha, (bytes[0] >> 1) & 1)) {
    return false;
  }
  /* By the curve's equation, beta^2 + beta = f(x) + (alpha x)^2 + alpha x. */
  fe beta;
  fe square;
  fe_mul_fq(&r->y, &r->x, &alpha);
  fe_sqr(&square, &r->y);
  curve_right_side(&beta, &r->x);
  fe_add(&beta, &beta, &square);
  fe_add(&beta, &beta, &r->y);
  const bool solved = fe_solve_quadratic(&beta, &beta, FQ_DEGREE, bytes[0] & 1);
  fe_add(&r->y, &r->y, &beta);
  return solved;
}
