/* Scalar multiplication in base 8, on a Jacobian where multiplying by 8 takes only squarings
 * (Barreto, Galbraith, O hEigeartaigh and Scott, section 7.1). Not constant-time. */
#pragma once

#include "curve/jacobian/octupling.h"
#include "curve/point.h"
#include "scalar/recode.h"

/* Digits run from -3 to 4. */
#define OCTAL_BUCKETS 4

/* r = [k]P, for any class P and any k. Each [8^i]P goes into the bucket of its digit (Yao), so the
 * octuplings stay affine and the sums need no inversion. */
NOINLINE void point_multiply_octal_var(point *r, const point *p, const scalar *k,
                                       coordinates system) {
  accumulator buckets[OCTAL_BUCKETS];
  for (int i = 0; i < OCTAL_BUCKETS; i++) {
    accumulator_set(&buckets[i], &(point){0}, system);
  }
  const int bits = scalar_bit_length_var(k);
  point power = *p;
  for (int place = 0, carry = 0; place <= bits; place += 3) {
    const int window = scalar_window_var(k, place, 3) + carry;
    carry = window > OCTAL_BUCKETS;
    const int magnitude = carry ? 8 - window : window;
    if (magnitude > 0) {
      point term = power;
      if (carry) {
        point_neg(&term, &power);
      }
      accumulator_add(&buckets[magnitude - 1], &term, system);
    }
    point_octuple_times(&power, &power, 1);
  }

  point sums[OCTAL_BUCKETS];
  accumulators_finish(sums, buckets, OCTAL_BUCKETS, system);
  accumulator total;
  accumulator_set(&total, &(point){0}, system);
  for (int bit = OCTAL_BUCKETS; bit > 0; bit /= 2) {
    accumulator_double(&total, system);
    for (int digit = 1; digit <= OCTAL_BUCKETS; digit++) {
      if (digit & bit) {
        accumulator_add(&total, &sums[digit - 1], system);
      }
    }
  }
  accumulators_finish(r, &total, 1, system);
}
