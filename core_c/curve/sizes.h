/* The sizes that every group law keeps to.
 *
 * Needs CURVE_GENUS. */
#pragma once

#include "field/fe.h"
#include "generated/coordinates.h"

/* How JavaScript holds a point: its weight (0 for the identity, else up to the genus), then x and
 * y, or the low coefficients of u and of v, each padded with zeros to the genus. */
#define POINT_STATE_BYTES (1 + 2 * CURVE_GENUS * FE_BYTES)
/* The most accumulators that are finished together. */
#define ACCUMULATOR_BATCH 16
