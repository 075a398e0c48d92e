/* The accumulator that stands for (x / z^i, y / z^j), and its way back to affine form.
 * Not constant-time. */
#pragma once

#include "curve/weierstrass/affine_point.h"

/* z = 0 is the identity in every system.
 *   affine       (x, y), with z = 1
 *   projective   (x/z, y/z), or (x/z, y/z^2) on an ordinary binary curve
 *   Jacobian     (x/z^2, y/z^3); "modified" keeps w = -3z^4, and "compressed" z and w in GF(p) */
typedef struct {
  fe x, y, z;
#ifdef CURVE_ORDINARY_PRIME
  fe w;
#endif
} accumulator;

/* i is 1 or 2, and j is i or i + 1. In affine coordinates z is 1, and they do not matter. */
INLINE void weighted_to_points(point *r, const accumulator *sums, int count, coordinates system,
                               int i, int j) {
  fe inverses[ACCUMULATOR_BATCH];
  fe products[ACCUMULATOR_BATCH];
  for (int n = 0; n < count; n++) {
    r[n] = fe_is_zero(&sums[n].z) ? (point){0} : (point){sums[n].x, sums[n].y, true};
    fe_add_small(&inverses[n], &sums[n].z, !r[n].finite);
  }
  if (system == COORDINATES_AFFINE) {
    return;
  }
  fe_inv_many(inverses, products, count);
  for (int n = 0; n < count; n++) {
    if (j > i) {
      fe_mul(&r[n].y, &r[n].y, &inverses[n]);
    }
    if (i == 2) {
      fe_sqr(&inverses[n], &inverses[n]);
    }
    fe_mul(&r[n].x, &r[n].x, &inverses[n]);
    fe_mul(&r[n].y, &r[n].y, &inverses[n]);
  }
}
