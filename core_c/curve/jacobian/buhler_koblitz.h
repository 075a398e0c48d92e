/* The automorphism (x, y) -> (xi x, y) of y^2 = x^5 + b, where xi^5 = 1, on the Jacobian.
 *
 * Needs CURVE_XI_POWERS: xi, xi^2 and xi^4. */
#pragma once

#include "curve/jacobian/divisor.h"

/* The roots of u grow by xi, and v(x) becomes v(x / xi). 3M. */
NOINLINE void point_rotate(point *r, const point *p) {
  static const fq powers[3] = CURVE_XI_POWERS;
  fq_mul(r->u[1].c, p->u[1].c, &powers[0]);
  fq_mul(r->u[0].c, p->u[0].c, &powers[p->weight == 2 ? 1 : 0]);
  fq_mul(r->v[1].c, p->v[1].c, &powers[2]);
  r->v[0] = p->v[0];
  r->weight = p->weight;
}
