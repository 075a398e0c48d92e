/* A pairing value without compression: its coefficients in GF(p), lowest first, each big-endian. */
#pragma once

#include "field/gt.h"
#include "word/byte_order.h"

_Static_assert(GT_BYTES == GT_STATE_BYTES, "the layout");

/* Between the encoding and the state, both ways. */
NOINLINE void coefficients_reverse(uint8_t r[GT_BYTES], const uint8_t a[GT_BYTES]) {
  NO_UNROLL for (int i = 0; i < GT_BYTES; i += FQ_BYTES) {
    bytes_reverse(r + i, a + i, FQ_BYTES);
  }
}

NOINLINE void gt_compress(uint8_t *bytes, const gt *a) {
  uint8_t state[GT_STATE_BYTES];
  gt_store(state, a);
  coefficients_reverse(bytes, state);
}

NOINLINE bool gt_decompress(gt *r, const uint8_t *bytes) {
  uint8_t state[GT_STATE_BYTES];
  gt norm;
  coefficients_reverse(state, bytes);
  gt_load(r, state);
  gt_conjugate(&norm, r);
  gt_mul(&norm, &norm, r);
  return gt_is_one(&norm);
}
