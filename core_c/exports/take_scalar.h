/* A scalar as an input: SCALAR_BYTES bytes, little-endian, which need not be reduced. */
#pragma once

#include "exports/abi.h"
#include "scalar/scalar.h"

INLINE void take_scalar(scalar *r, const uint8_t **in) {
  scalar_from_bytes(r, take(in, SCALAR_BYTES), SCALAR_BYTES);
}
