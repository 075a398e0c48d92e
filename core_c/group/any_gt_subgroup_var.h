/* Powers and membership of pairing values, on any tower. Not constant-time. */
#pragma once

#include "field/gt.h"
#include "scalar/recode.h"

#define GT_POW_WIDTH 5

NOINLINE void gt_pow(gt *r, const gt *a, const scalar *k) {
  gt odd_powers[1 << (GT_POW_WIDTH - 2)];
  gt factor;
  odd_powers[0] = *a;
  gt_sqr(&factor, a);
  for (int i = 1; i < COUNT_OF(odd_powers); i++) {
    gt_mul(&odd_powers[i], &odd_powers[i - 1], &factor);
  }
  digits exponent;
  recode_wnaf_var(&exponent, k, GT_POW_WIDTH);
  gt_set_one(r);
  for (int place = exponent.length - 1; place >= 0; place--) {
    const int digit = (int)exponent.digit[place];
    gt_sqr(r, r);
    if (digit != 0) {
      gt_pow_sign(&factor, &odd_powers[(digit < 0 ? -digit : digit) / 2], digit);
      gt_mul(r, r, &factor);
    }
  }
}

NOINLINE bool gt_is_member(const gt *a) {
  gt power;
  gt_pow(&power, a, &ORDER);
  return gt_is_one(&power);
}
