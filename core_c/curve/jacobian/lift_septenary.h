/* Lifts an x to y^2 = f(x) over GF(7^m), m odd. Not constant-time. */
#pragma once

#include "curve/jacobian/divisor.h"
#include "field/septenary/gf7m.h"

/* The parity of the lowest digit that is not zero, which tells a from -a. 0 for 0. */
INLINE int fq_sign_var(const fq *a) {
  const uint8_t *digit = (const uint8_t *)a->v;
  for (int i = 0; i < FQ_DEGREE; i++) {
    if (digit[i] != 0) {
      return digit[i] & 1;
    }
  }
  return 0;
}

/* y = +-f^((q + 1) / 4), where (q + 1) / 4 = 2 (1 + 6 * 7 (1 + 49 + ... + 49^((m - 3) / 2))). */
NOINLINE bool curve_solve_y(fe *y, const fe *h, const fe *f, int sign) {
  (void)h;
  fe power;
  fe root;
  fq_conjugates_product(power.c, f->c, (FQ_DEGREE - 1) / 2, 2);
  fq_seventh_power(power.c, power.c);
  fe_mul(&root, &power, &power);
  fe_mul(&root, &root, &power);
  fe_mul(&root, &root, &root);
  fe_mul(&root, &root, f);
  fe_mul(&root, &root, &root);
  fe_mul(&power, &root, &root);
  const bool solved = fe_equal(&power, f);
  fe_mul_small(y, &root, fq_sign_var(root.c) == sign ? 1 : -1);
  return solved;
}
