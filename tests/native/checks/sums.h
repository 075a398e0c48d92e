/* The group law of curve/point.h, in each system of coordinates. */
#pragma once

#include "curve/point.h"
#include "exports/abi.h"

/* coordinates (a byte), P, Q -> P + Q by point_add, and then as ([2]P - P) + Q, which meets Q with
 * a sum that is no longer in affine form */
EXPORT(run) {
  const coordinates system = *take(&in, 1);
  point p, q, r;
  point_load(&p, in);
  point_load(&q, in + POINT_STATE_BYTES);
  point_add(&r, &p, &q);
  point_store(out, &r);

  accumulator sum;
  point_neg(&r, &p);
  accumulator_set(&sum, &p, system);
  accumulator_double(&sum, system);
  accumulator_add(&sum, &r, system);
  accumulator_add(&sum, &q, system);
  accumulators_finish(&r, &sum, 1, system);
  point_store(out + POINT_STATE_BYTES, &r);
  return STATUS_OK;
}
