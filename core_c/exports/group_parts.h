/* Scalars that are given in parts, on an ordinary trace zero variety. Not constant-time. */
#pragma once

#include "exports/group.h"

/* P, then the parts as scalar_split writes them -> the sum of [part i] sigma^i(P) */
EXPORT(point_multiply_parts) {
  point p;
  signed_scalar parts[SPLIT_PARTS];
  row rows[SPLIT_PARTS];
  take_point(&p, &in);
  for (int i = 0; i < SPLIT_PARTS; i++) {
    parts[i].negative = mask_from_bit(*take(&in, 1) & 1);
    take_scalar(&parts[i].magnitude, &in);
  }
  rows_sum_var(&p, rows, rows_from_parts_var(rows, &p, parts, FASTEST_METHOD),
               FASTEST_METHOD.system);
  return give_point(out, &p);
}
