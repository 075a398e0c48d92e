/* A pairing value at half its size: the coefficients of its torus parameter c. The value with
 * c = 0 has a small order and is no pairing value, so 0 stands for 1. */
#pragma once

#include "group/encoding/torus.h"
#include "word/select.h"

_Static_assert(GT_BYTES == GT_STATE_BYTES / 2, "the layout");

NOINLINE void gt_compress(uint8_t *bytes, const gt *a) {
  gt c;
  torus_to_parameter(&c, a);
  for (int i = 0; i < GT_DEGREE; i++) {
    if (gt_index_in_subfield(i)) {
      fe_to_bytes(bytes, &c.c[i]);
      bytes += FE_BYTES;
    }
  }
}

NOINLINE bool gt_decompress(gt *r, const uint8_t *bytes) {
  const mask is_one = bytes_are_zero(bytes, GT_BYTES);
  gt c = {0};
  bool reduced = true;
  for (int i = 0; i < GT_DEGREE; i++) {
    if (gt_index_in_subfield(i)) {
      reduced &= fe_from_bytes(&c.c[i], bytes);
      bytes += FE_BYTES;
    }
  }
  torus_from_parameter(r, &c);
  gt_set_one(&c);
  COPY_IF(r, is_one, &c);
  return reduced;
}
