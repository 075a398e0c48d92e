/* Lifts an x to a hyperelliptic curve in characteristic 2. Not constant-time. */
#pragma once

#include "curve/jacobian/divisor.h"
#include "field/binary/binary_extension.h"

/* y = h t, where t^2 + t = f / h^2 and the sign is the low bit of t. Refuses a root of h. */
NOINLINE bool curve_solve_y(fe *y, const fe *h, const fe *f, int sign) {
  fe right;
  fe_sqr(&right, h);
  fe_inv(&right, &right);
  fe_mul(&right, &right, f);
  const bool solved = fe_solve_quadratic(y, &right, FE_BITS, sign);
  fe_mul(y, y, h);
  return solved && !fe_is_zero(h);
}
