/* GF(q^2) = GF(q)(omega) in characteristic 2, with omega^2 = omega + 1: where the points of a
 * divisor of weight 2 lie. Elements that lie in GF(q) take a shorter path. */
#pragma once

#include "field/binary/pairs.h"

typedef struct {
  fe c[2];
} quadratic;

INLINE quadratic quadratic_from(const fe *a) {
  return (quadratic){{*a}};
}

INLINE bool quadratic_is_rational(quadratic a) {
  return fe_is_zero(&a.c[1]);
}

INLINE quadratic quadratic_add(quadratic a, quadratic b) {
  fe_add(&a.c[0], &a.c[0], &b.c[0]);
  fe_add(&a.c[1], &a.c[1], &b.c[1]);
  return a;
}

INLINE quadratic quadratic_add_one(quadratic a) {
  fe_add_small(&a.c[0], &a.c[0], 1);
  return a;
}

INLINE quadratic quadratic_conjugate(quadratic a) {
  fe_add(&a.c[0], &a.c[0], &a.c[1]);
  return a;
}

/* 1 product in GF(q) if both operands lie there, and else 3. */
INLINE quadratic quadratic_mul(quadratic a, quadratic b) {
  quadratic r = {0};
  if (quadratic_is_rational(a) && quadratic_is_rational(b)) {
    fe_mul(&r.c[0], &a.c[0], &b.c[0]);
  } else {
    pair_mul(r.c, a.c, b.c);
  }
  return r;
}

INLINE quadratic quadratic_sqr(quadratic a) {
  fq_sqr(a.c[0].c, a.c[0].c);
  if (!quadratic_is_rational(a)) {
    fq_sqr(a.c[1].c, a.c[1].c);
  }
  return quadratic_conjugate(a);
}

INLINE quadratic quadratic_sqrt(quadratic a) {
  fe_root(&a.c[0], &a.c[0]);
  fe_root(&a.c[1], &a.c[1]);
  return quadratic_conjugate(a);
}

NOINLINE quadratic quadratic_inv(quadratic a) {
  const quadratic conjugate = quadratic_conjugate(a);
  quadratic norm = quadratic_mul(a, conjugate);
  fe_inv(&norm.c[0], &norm.c[0]);
  return quadratic_mul(conjugate, norm);
}

/* A root of x^2 + u1 x + u0. The other is u1 more. With c = u0 / u1^2 it is u1 times the
 * half-trace of c, plus u1 omega if the trace of c is 1. */
NOINLINE quadratic quadratic_solve(const fe *u1, const fe *u0) {
  quadratic root = {0};
  if (fe_is_zero(u1)) {
    fe_root(&root.c[0], u0);
    return root;
  }
  fe c;
  fe_sqr(&c, u1);
  fe_inv(&c, &c);
  fe_mul(&c, &c, u0);
  if (!fe_solve_quadratic(&root.c[0], &c, FE_BITS, 0)) {
    root.c[1] = *u1;
  }
  fe_mul(&root.c[0], &root.c[0], u1);
  return root;
}
