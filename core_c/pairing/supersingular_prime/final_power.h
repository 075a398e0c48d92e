/* The final power of the pairings in trace_zero_pairings.h, whole or in two shares. Constant time.
 *
 * The power (p^3 - 1)(p + 1) leads into the cyclotomic subgroup. What is left is
 * (p^2 - p + 1)/l = 1 + h (p + T - 1), and there p - 1 = p^2.
 *
 * Needs PRIME_THIRD_CHAIN, for T/3; and PRIME_H_LOW_CHAIN and PRIME_H_HIGH_CHAIN, for the low bits
 * of h and the rest. */
#pragma once

#include "group/gt_subgroup.h"
#include "group/supersingular_prime_subgroup.h"
#include "pairing/piece.h"

/* The final power of f is g base^h. base may be f. */
NOINLINE void final_power_start(gt *g, gt *base, const gt *f) {
  gt image;
  gt_unitary(g, f);
  gt_mul_by_frobenius(g, g, 1);
  gt_frobenius_times(&image, g, 2);
  cyclotomic_pow_chain(base, g, T_CHAIN);
  gt_mul(base, base, &image);
}

NOINLINE void final_power(gt *e, algorithm which, const gt *f) {
  static const chain_link third_of_t[] = PRIME_THIRD_CHAIN;
  gt g;
  final_power_start(&g, e, f);
  cyclotomic_pow_chain(e, e, H_CHAIN);
  gt_mul(e, e, &g);
  if (which == ALGORITHM_TZV) {
    gt_frobenius_times(e, e, 4);
    gt_mul_by_frobenius(e, e, 1);
    cyclotomic_pow_chain(e, e, third_of_t);
  }
}

/* The two factors base^high and g base^low of the final power of optimalAte or twoWay. They take
 * the same time: the first has more squares, but most lie in one run, which is compressed. e may
 * be f. */
NOINLINE void final_power_share(gt *e, bool is_low, const gt *f) {
  static const chain_link low[] = PRIME_H_LOW_CHAIN;
  static const chain_link high[] = PRIME_H_HIGH_CHAIN;
  gt g;
  final_power_start(&g, e, f);
  cyclotomic_pow_chain(e, e, is_low ? low : high);
  if (is_low) {
    gt_mul(e, e, &g);
  }
}
