/* Powers and membership of the pairing values of group/supersingular_prime_subgroup.h. They lie in
 * the cyclotomic subgroup, of order p^2 - p + 1, and their p-th power is their T-th. Constant time.
 */
#pragma once

#include "field/gt.h"
#include "group/supersingular_prime_subgroup.h"

/* For a member a, whose power by the eigenvalue T - 1 is a^(p^2). */
NOINLINE void gt_pow(gt *r, const gt *a, const scalar *k) {
  gt tables[SPLIT_PARTS][WINDOW_TABLE];
  gt *powers = tables[0];
  gt_set_one(&powers[0]);
  for (int i = 1; i < WINDOW_TABLE; i++) {
    gt_mul(&powers[i], &powers[i - 1], a);
  }
  for (int i = 0; i < WINDOW_TABLE; i++) {
    gt_frobenius_times(&tables[1][i], &powers[i], 2);
  }
  signed_scalar parts[SPLIT_PARTS];
  scalar_split(parts, k);
  gt_set_one(r);
  for (int index = WINDOW_COUNT - 1; index >= 0; index--) {
    for (int j = 0; j < SPLIT_PARTS; j++) {
      const window_digit digit = window_digit_at(&parts[j], index);
      gt factor;
      gt inverse;
      window_look_up(&factor, tables[j], sizeof(factor), digit);
      gt_conjugate(&inverse, &factor);
      COPY_IF(&factor, digit.negative, &inverse);
      gt_mul(r, r, &factor);
    }
    cyclotomic_square_times(r, index > 0 ? WINDOW_BITS : 0);
  }
}

/* a^(p^2) a = a^p puts a in the cyclotomic subgroup, and then a^p = a^T in that of order l. */
NOINLINE bool gt_is_member(const gt *a) {
  gt image;
  gt other;
  gt_frobenius(&image, a);
  gt_frobenius(&other, &image);
  gt_mul(&other, &other, a);
  if (!gt_equal(&image, &other)) {
    return false;
  }
  cyclotomic_pow_chain(&other, a, T_CHAIN);
  return gt_equal(&image, &other);
}
