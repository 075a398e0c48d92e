/* The final power of the pairings in trace_zero_pairings.h, whole or in two shares. Constant time.
 *
 * The power (p^3 - 1)(p + 1) leads into the cyclotomic subgroup. What is left is
 * (p^2 - p + 1)/l = 1 + h (p + T - 1), and there p - 1 = p^2.
 *
 * Needs PRIME_THIRD_CHAIN, for T/3; and PRIME_H_LOW_CHAIN, PRIME_H_HIGH_CHAIN and PRIME_H_SHIFT,
 * for h = low + 2^shift high. */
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

/* g = g^(2^times) in the cyclotomic subgroup. A compressed square saves a third, which pays for the
 * inversion only in a long run. The bounds are those of cyclotomic_square_times. */
INLINE void compressed_square_times(gt *g, int times) {
  for (int i = 1; i <= times; i++) {
    cyclotomic_square_compressed(g);
    if (i % 4 == 0 || i == times) {
      fe_shrink(&g->c[0]);
      fe_shrink(&g->c[1]);
    }
  }
  cyclotomic_decompress(g);
}

/* Two factors of optimalAte's final power, which take the same time and need nothing from each
 * other: base^(2^shift high), and g base^low. e may be f. */
NOINLINE void final_power_share(gt *e, bool is_low, const gt *f) {
  static const chain_link low[] = PRIME_H_LOW_CHAIN;
  static const chain_link high[] = PRIME_H_HIGH_CHAIN;
  gt g;
  final_power_start(&g, e, f);
  if (is_low) {
    cyclotomic_pow_chain(e, e, low);
    gt_mul(e, e, &g);
  } else {
    compressed_square_times(e, PRIME_H_SHIFT);
    cyclotomic_pow_chain(e, e, high);
  }
}
