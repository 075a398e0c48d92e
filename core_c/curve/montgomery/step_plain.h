/* The step of curve/montgomery/x_ladder.h without SIMD, in the letters of RFC 7748. */
#pragma once

#include "field/lanes/quad_plain.h"

typedef fq line_difference;

INLINE void line_prepare(line_difference *r, const fq *x1) {
  *r = *x1;
}

INLINE void line_step(quad *pair, mask double_second, const line_difference *x1) {
  fq *x2 = &pair->lane[0];
  fq *z2 = &pair->lane[1];
  fq *x3 = &pair->lane[2];
  fq *z3 = &pair->lane[3];
  fq a;
  fq b;
  fq c;
  fq d;
  fq_add(&a, x2, z2);
  fq_sub(&b, x2, z2);
  fq_add(&c, x3, z3);
  fq_sub(&d, x3, z3);

  fq da;
  fq cb;
  fq_mul(&da, &d, &a);
  fq_mul(&cb, &c, &b);
  fq_add(x3, &da, &cb);
  fq_sub(z3, &da, &cb);
  fq_sqr(x3, x3);
  fq_sqr(z3, z3);
  fq_mul(z3, z3, x1);

  fq e;
  fq_select(&a, double_second, &c, &a);
  fq_select(&b, double_second, &d, &b);
  fq_sqr(&a, &a);
  fq_sqr(&b, &b);
  fq_sub(&e, &a, &b);
  fq_mul(x2, &a, &b);
  fq_mul_int(z2, &e, MONTGOMERY_A24);
  fq_add(z2, z2, &a);
  fq_mul(z2, z2, &e);
}
