/* Multiplication by 8 on the Jacobian of y^2 + y = x^5 + x^3 + d. It sends each point (x, y) of a
 * divisor to phi(x, y)^64, where phi(x, y) = (x + 1, y + x^2 + 1), so it takes only squarings. */
#pragma once

#include "curve/jacobian/divisor.h"
#include "field/binary/binary_extension.h"

/* r = [8^times]P (Barreto, Galbraith, O hEigeartaigh and Scott, section 7.1). 24 squarings in GF(q)
 * for each octupling, and no exception. */
NOINLINE void point_octuple_times(point *r, const point *p, int times) {
  *r = *p;
  /* phi has order 4, and commutes with squaring. */
  for (int i = 0; i < times % 4 && r->weight > 0; i++) {
    if (r->weight == 1) {
      fe square;
      fe_sqr(&square, &r->u[0]);
      fe_add(&r->v[0], &r->v[0], &square);
    } else {
      fe_add(&r->u[0], &r->u[0], &r->u[1]);
      fe_add(&r->v[0], &r->v[0], &r->u[0]);
      fe_add(&r->v[0], &r->v[0], &r->v[1]);
      fe_add(&r->v[1], &r->v[1], &r->u[1]);
    }
    fe_add_small(&r->u[0], &r->u[0], 1);
    fe_add_small(&r->v[0], &r->v[0], 1);
  }
  /* Side by side, as four chains of squarings take little longer than one. */
  for (int i = 0; i < 6 * times % FQ_DEGREE; i++) {
    UNROLL for (int j = 0; j < 2; j++) {
      fq_sqr(r->u[j].c, r->u[j].c);
      fq_sqr(r->v[j].c, r->v[j].c);
    }
  }
}
