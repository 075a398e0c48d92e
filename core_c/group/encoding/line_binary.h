/* Compression on y^2 + xy = x^3 + a2 x^2 + a6 over GF(q)(a), a^3 = a + 1. A point of trace zero and
 * its two conjugates lie on a line y = lambda x + mu over GF(q). The encoding is the byte 1 + rank,
 * then lambda and mu, where the rank (0, 1 or 2) counts the conjugates whose x has a smaller list
 * of coefficients. Not constant-time.
 *
 * Needs LINE_CUBE_ROOT_CHAIN, a chain of positive digits for 1/3 mod (q^2 - 1)/3. */
#pragma once

#include "curve/weierstrass/ordinary_binary.h"
#include "field/binary/pair_term.h"
#include "field/extension/conjugate_rank.h"
#include "word/chain.h"

_Static_assert(POINT_BYTES == 1 + 2 * FQ_BYTES, "the layout");
_Static_assert(FE_DEGREE == 3 && FQ_DEGREE % 3 != 0, "9 must not divide q^2 - 1");

/* The identity, with x = y = 0, comes out as zeros by itself. */
NOINLINE void point_compress(uint8_t *bytes, const point *p) {
  const int leading = fq_is_zero(&p->x.c[1]) ? 2 : 1;
  fq lambda;
  fq mu;
  fq_inv_fastest(&lambda, &p->x.c[leading]);
  fq_mul(&lambda, &lambda, &p->y.c[leading]);
  fq_mul(&mu, &lambda, &p->x.c[0]);
  fq_add(&mu, &mu, &p->y.c[0]);
  bytes[0] = (uint8_t)(p->finite + fe_rank(&p->x));
  fq_to_bytes(bytes + 1, &lambda);
  fq_to_bytes(bytes + 1 + FQ_BYTES, &mu);
}

/* In GF(q)(omega), where omega^2 = omega + 1, an element is two fq. */
INLINE void omega_square(void *element, int times) {
  fq *r = element;
  for (int i = 0; i < times; i++) {
    fq_sqr(&r[0], &r[0]);
    fq_sqr(&r[1], &r[1]);
    fq_add(&r[0], &r[0], &r[1]);
  }
}

NOINLINE void omega_multiply(void *element, const void *by, int sign __attribute__((unused))) {
  fq *r = element;
  const fq *a = by;
  fq coefficients[3] = {a[0], a[1]};
  pair_factor factor;
  pair_operand operand;
  fq_wide product[2];
  pair_operand_set(&operand, &r[0], &r[1]);
  fq_add(&coefficients[2], &a[0], &a[1]);
  for (int j = 0; j < PAIR_FACTORS; j++) {
    fq_prepare(&factor.of[j].term[0], &coefficients[j]);
  }
  pair_term_mul(product, &factor, 0, &operand);
  fq_reduce(&r[0], &product[0]);
  fq_reduce(&r[1], &product[1]);
}

/* Finds some cube root of w in GF(q)(omega), if there is one. */
NOINLINE bool omega_cube_root(fq r[2], const fq w[2]) {
  static const chain_link third[] = LINE_CUBE_ROOT_CHAIN;
  fq table[CHAIN_TABLE][2];
  chain_power(r, w, third, table, sizeof(table[0]), omega_square, omega_multiply);
  fq cube[2] = {r[0], r[1]};
  omega_square(cube, 1);
  omega_multiply(cube, r, 1);
  return fq_equal(&cube[0], &w[0]) && fq_equal(&cube[1], &w[1]);
}

/* Cardano's formula for a root z0 a + z1 a^2 of t^3 + u t + s. The norm of z = z0 + z1 omega is u,
 * and z^3 = s (1 + d omega). So d^2 + d = 1 + u^3/s^2, and one of the two d gives a cube. */
INLINE bool solve_cubic(fq z[2], const fq *u, const fq *s) {
  fe d = {0};
  fq_inv_fastest(d.c, s);
  fq_mul(d.c, d.c, u);
  fq_sqr(d.c, d.c);
  fq_mul(d.c, d.c, u);
  fe_add_small(&d, &d, 1);
  if (fq_is_zero(s) || !fe_solve_quadratic(&d, &d, FQ_DEGREE, 0)) {
    return false;
  }
  fq w[2] = {*s};
  fq_mul(&w[1], d.c, s);
  if (omega_cube_root(z, w)) {
    return true;
  }
  fq_add(&w[1], &w[1], s);
  return omega_cube_root(z, w);
}

/* On the line, x = x0 + t with x0 = a2 + lambda^2 + lambda, and t^3 + u t + s = 0 with
 * u = x0^2 + mu and s = x0 mu + mu^2 + a6. */
NOINLINE bool point_decompress(point *r, const uint8_t *bytes) {
  *r = (point){.finite = bytes[0] != 0};
  if (!r->finite) {
    return true;
  }
  fq lambda;
  fq mu;
  if (!fq_from_bytes(&lambda, bytes + 1) || !fq_from_bytes(&mu, bytes + 1 + FQ_BYTES)) {
    return false;
  }
  fq *x = r->x.c;
  fq u;
  fq s;
  fq_sqr(&x[0], &lambda);
  fq_add(&x[0], &x[0], &lambda);
  fq_add(&x[0], &x[0], A2.c);
  fq_sqr(&u, &x[0]);
  fq_add(&u, &u, &mu);
  fq_add(&s, &x[0], &mu);
  fq_mul(&s, &s, &mu);
  fq_add(&s, &s, A6.c);
  if (!solve_cubic(&x[1], &u, &s)) {
    return false;
  }
  for (int i = 1; i < FE_DEGREE && 1 + fe_rank(&r->x) != bytes[0]; i++) {
    fe_frobenius(&r->x, &r->x);
  }
  fe_mul_fq(&r->y, &r->x, &lambda);
  fq_add(&r->y.c[0], &r->y.c[0], &mu);
  return true;
}
