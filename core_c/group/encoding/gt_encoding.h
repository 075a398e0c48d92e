/* A pairing value in GT_BYTES bytes. config.h names an encoding, which provides the functions
 * below. */
#pragma once

#include "field/gt.h"

#if defined(GT_TORUS_HALF)
#include "group/encoding/torus_half.h"
#elif defined(GT_TORUS_BINARY_THIRD)
#include "group/encoding/torus_binary_third.h"
#elif defined(GT_TORUS_TERNARY_THIRD)
#include "group/encoding/torus_ternary_third.h"
#elif defined(GT_COEFFICIENTS)
#include "group/encoding/gt_coefficients.h"
#else
#error "config.h names no encoding of pairing values"
#endif

/* The value 1 is all zeros, if values are compressed. */
CONTRACT void gt_compress(uint8_t *bytes, const gt *a);
/* The inverse on what gt_compress writes. On other bytes it may fail or give any value of norm 1.
 */
CONTRACT bool gt_decompress(gt *r, const uint8_t *bytes);
