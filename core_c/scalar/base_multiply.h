/* Multiples of a group's generator, by the comb. It is constant-time where the group law is.
 *
 * Needs COMB_TABLE: of points, in the Edwards form if sums are taken in that. */
#pragma once

#include "scalar/comb.h"
#include "scalar/multiply.h"
#include "word/select.h"

typedef struct {
#ifdef EDWARDS_A
  _Alignas(16) edwards_affine value;
#else
  _Alignas(16) point value;
#endif
} base_entry;

static const base_entry BASE_TABLE[COMB_COUNT][COMB_ENTRIES] = COMB_TABLE;

NOINLINE void base_add_entry(void *sum, const scalar *odd, int comb, int place) {
  base_entry entry;
  const mask negate = comb_look_up(&entry, BASE_TABLE[comb], sizeof(entry), odd, comb, place);
#ifdef EDWARDS_A
  fe negated;
  fe_neg(&negated, &entry.value.u);
  COPY_IF(&entry.value.u, negate, &negated);
  edwards_add_affine(sum, &entry.value, comb < COMB_COUNT - 1); /* no addition follows the last */
#else
  point negated;
  point_neg(&negated, &entry.value);
  COPY_IF(&entry.value, negate, &negated);
  accumulator_add(sum, &entry.value, MULTIPLY_COORDINATES);
#endif
}

INLINE void base_double(void *sum, int times) {
  for (int i = 0; i < times; i++) {
    accumulator_double(sum, MULTIPLY_COORDINATES);
  }
}

NOINLINE void base_multiply(point *r, const scalar *k) {
  accumulator sum;
  accumulator_set(&sum, &(point){0}, MULTIPLY_COORDINATES);
  comb_multiply(&sum, k, base_double, base_add_entry);
  accumulators_finish(r, &sum, 1, MULTIPLY_COORDINATES);
}
