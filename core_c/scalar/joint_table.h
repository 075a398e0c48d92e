/* GLV multiplication as in Costello's slides: the bits of the parts are stacked, and each column
 * picks one of the stored sums of P, phi(P), phi^2(P), ... Not constant-time. */
#pragma once

#include "curve/point.h"
#include "scalar/recode.h"
#include "scalar/split.h"

#define JOINT_ENTRIES (1 << SPLIT_PARTS)
_Static_assert(JOINT_ENTRIES <= ACCUMULATOR_BATCH, "the table is finished with one inversion");

/* table[i] = the sum of the +-phi^j(P) for the bits j of i, each with the sign of its part. For
 * four parts that is 11 additions. */
INLINE void joint_table_var(point table[JOINT_ENTRIES], const point *p,
                            const signed_scalar parts[SPLIT_PARTS], coordinates system) {
  accumulator sums[JOINT_ENTRIES];
  accumulator_set(&sums[0], &(point){0}, system);
  point image = *p;
  for (int j = 0; j < SPLIT_PARTS; j++) {
    if (j > 0) {
      SPLIT_ENDOMORPHISM(&image, &image);
    }
    point term = image;
    if (parts[j].negative) {
      point_neg(&term, &image);
    }
    for (int i = 0; i < 1 << j; i++) {
      sums[(1 << j) + i] = sums[i];
      accumulator_add(&sums[(1 << j) + i], &term, system);
    }
  }
  accumulators_finish(table, sums, JOINT_ENTRIES, system);
}

/* r = [k]P, for a reduced k and a member P. */
NOINLINE void point_multiply_jointly_var(point *r, const point *p, const scalar *k,
                                         coordinates system) {
  signed_scalar parts[SPLIT_PARTS];
  point table[JOINT_ENTRIES];
  scalar_split(parts, k);
  joint_table_var(table, p, parts, system);
  accumulator sum;
  accumulator_set(&sum, &table[0], system);
  int length = 0;
  for (int j = 0; j < SPLIT_PARTS; j++) {
    const int bits = scalar_bit_length_var(&parts[j].magnitude);
    length = bits > length ? bits : length;
  }
  for (int place = length - 1; place >= 0; place--) {
    int column = 0;
    for (int j = 0; j < SPLIT_PARTS; j++) {
      column |= (int)scalar_bit(&parts[j].magnitude, place) << j;
    }
    accumulator_double(&sum, system);
    accumulator_add(&sum, &table[column], system);
  }
  accumulators_finish(r, &sum, 1, system);
}
