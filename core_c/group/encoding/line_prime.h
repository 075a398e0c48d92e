/* Compression on y^2 = x^3 + a4 x + a6 over GF(p)(a), a^3 = c. A point of trace zero and its two
 * conjugates lie on a line y = lambda x + mu over GF(p). The encoding is the byte 1 + rank, then
 * lambda and mu, where the rank (0, 1 or 2) counts the conjugates whose x has a smaller list of
 * coefficients. Constant time where the field and the two roots are.
 *
 * Needs, as fq, LINE_A4, LINE_A6, and LINE_HALF, LINE_THIRD and LINE_OVER_C = 1/c. Roots by powers
 * also need LINE_OVER_C_CUBE_POWER, which is fq_cube_power of 1/c. */
#pragma once

#include "curve/weierstrass/affine_point.h"
#include "field/extension/conjugate_rank.h"
#include "word/select.h"

#if defined(LINE_ROOTS_BY_POWERS)
#include "field/prime/power_roots.h"
#define LINE_SQUARE_ROOT fq_square_root
#elif defined(LINE_ROOTS_VAR)
#include "field/prime/roots_var.h"
#define LINE_SQUARE_ROOT fq_sqrt_var
#define LINE_CUBE_ROOT fq_cbrt_var
#else
#error "config.h names no way to take roots"
#endif

_Static_assert(POINT_BYTES == 1 + 2 * FQ_BYTES, "the layout");
_Static_assert(FE_DEGREE == 3, "three conjugates make a line");

/* The coefficient of a in v; or that of a^2, if p's x has none of a. */
INLINE void leading_coefficient(fq *r, const fe *v, const point *p) {
  *r = v->c[1];
  COPY_IF(r, mask_from_bit(fq_is_zero(&p->x.c[1])), &v->c[2]);
}

/* The identity, with x = y = 0, comes out as zeros by itself. */
NOINLINE void point_compress(uint8_t *bytes, const point *p) {
  fq run;
  fq lambda;
  fq mu;
  leading_coefficient(&run, &p->x, p);
  leading_coefficient(&lambda, &p->y, p);
  fq_inv_fastest(&run, &run);
  fq_mul(&lambda, &lambda, &run);
  fq_mul(&mu, &lambda, &p->x.c[0]);
  fq_sub(&mu, &p->y.c[0], &mu);
  bytes[0] = (uint8_t)(p->finite + fe_rank(&p->x));
  fq_to_bytes(bytes + 1, &lambda);
  fq_to_bytes(bytes + 1 + FQ_BYTES, &mu);
}

/* On the line, x = x0 + t with x0 = lambda^2/3 and t^3 = 3 u t + s, where
 * u = x0^2 - (a4 - 2 lambda mu)/3 and s = mu^2 - a6 - x0 (x0^2 - 3 u). */
INLINE void line_cubic(fq *x0, fq *u, fq *s, const fq *lambda, const fq *mu) {
  static const fq a4 = LINE_A4;
  static const fq a6 = LINE_A6;
  static const fq third = LINE_THIRD;
  fq square;
  fq t;
  fq_sqr(x0, lambda);
  fq_mul(x0, x0, &third);
  fq_sqr(&square, x0);
  fq_mul(&t, lambda, mu);
  fq_add(&t, &t, &t);
  fq_sub(&t, &t, &a4);
  fq_mul(&t, &t, &third);
  fq_add(u, &square, &t);
  fq_mul_small(&t, u, 3);
  fq_sub(&t, &t, &square);
  fq_mul(&t, &t, x0);
  fq_sqr(s, mu);
  fq_sub(s, s, &a6);
  fq_add(s, s, &t);
}

/* Cardano's formula for t = x1 a + x2 a^2: c x1 x2 = u, and c x1^3 and c^2 x2^3 are the roots w of
 * w^2 - s w + u^3. Either root will do if it is not zero. Fails unless the cubic is irreducible. */
INLINE bool solve_cubic(fq *x1, fq *x2, const fq *u, const fq *s) {
  static const fq half = LINE_HALF;
  static const fq over_c = LINE_OVER_C;
  fq middle;
  fq w;
  fq t;
  fq_mul(&middle, s, &half);
  fq_sqr(&w, &middle);
  fq_sqr(&t, u);
  fq_mul(&t, &t, u);
  fq_sub(&t, &w, &t);
  const word has_square_root = LINE_SQUARE_ROOT(&w, &t);
  fq_add(&w, &w, &middle);
  COPY_IF(&w, mask_from_bit(fq_is_zero(&w)), s);

  fq root;
  fq_mul(&w, &w, &over_c);
#ifdef LINE_ROOTS_BY_POWERS
  /* The power of w/c^2 is that of w/c times that of 1/c. */
  static const fq power_of_over_c = LINE_OVER_C_CUBE_POWER;
  fq_cube_power(&t, &w);
  fq_mul(&root, &t, &power_of_over_c);
  const word is_x1 = fq_is_cube_root(&t, &w);
  fq_mul(&w, &w, &over_c);
  const word is_x2 = fq_is_cube_root(&root, &w);
#else
  const word is_x1 = LINE_CUBE_ROOT(&t, &w);
  fq_mul(&w, &w, &over_c);
  const word is_x2 = LINE_CUBE_ROOT(&root, &w);
#endif
  COPY_IF(&root, mask_from_bit(is_x1), &t);
  fq_inv_fastest(&t, &root);
  fq_mul(&t, &t, u);
  fq_mul(&t, &t, &over_c);
  *x1 = t;
  *x2 = root;
  COPY_IF(x1, mask_from_bit(is_x1), &root);
  COPY_IF(x2, mask_from_bit(is_x1), &t);
  /* Zero is both. */
  return has_square_root & (is_x1 ^ is_x2);
}

NOINLINE bool point_decompress(point *r, const uint8_t *bytes) {
  fq lambda;
  fq mu;
  fq u;
  fq s;
  point candidate = {.finite = true};
  fq *x = candidate.x.c;
  word valid = fq_from_bytes(&lambda, bytes + 1);
  valid &= fq_from_bytes(&mu, bytes + 1 + FQ_BYTES);
  line_cubic(&x[0], &u, &s, &lambda, &mu);
  valid &= solve_cubic(&x[1], &x[2], &u, &s);
  fe_mul_fq(&candidate.y, &candidate.x, &lambda);
  fq_add(&candidate.y.c[0], &candidate.y.c[0], &mu);

  *r = (point){0};
  for (int i = 0; i < FE_DEGREE; i++) {
    COPY_IF(r, mask_if_zero((word)(1 + fe_rank(&candidate.x)) ^ bytes[0]), &candidate);
    point_frobenius(&candidate, &candidate);
  }
  return (valid | mask_if_zero(bytes[0])) & 1;
}
