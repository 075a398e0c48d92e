/* Square roots in GF(p) and its extensions of odd degree, and cube roots in GF(p). Not
 * constant-time.
 *
 * Needs FQ_SQUARE_ROOT, the root_constants for degree 2, and ROOT_HALF_CHAIN, for (p + 1) / 2.
 * Cube roots need FQ_CUBE_ROOT, those for degree 3. */
#pragma once

#include "field/extension/fe_power.h"
#include "field/prime/tonelli_shanks.h"

/* Finds some square root of a, if there is one. r may be a. */
INLINE bool fq_sqrt_var(fq *r, const fq *a) {
  static const root_constants constants = FQ_SQUARE_ROOT;
  return fq_prime_root_var(r, a, &constants);
}

#ifdef FQ_CUBE_ROOT
/* Finds some cube root of a, if there is one. r may be a. */
INLINE bool fq_cbrt_var(fq *r, const fq *a) {
  static const root_constants constants = FQ_CUBE_ROOT;
  return fq_prime_root_var(r, a, &constants);
}
#endif

/* r = a^((m - 1) / 2), where a^m is the norm: (m - 1) / 2 = (p + 1) / 2 * (p + p^3 + ...). */
INLINE void fe_half_norm_power(fe *r, const fe *a) {
  static const chain_link half[] = ROOT_HALF_CHAIN;
  fe power;
  fe_pow(&power, a, half);
  fe_frobenius(&power, &power);
  *r = power;
  for (int i = 3; i < FE_DEGREE; i += 2) {
    fe_frobenius(&power, &power);
    fe_frobenius(&power, &power);
    fe_mul(r, r, &power);
  }
}

/* Finds some square root of a, if there is one, as a^((m + 1) / 2) / sqrt(a^m). r may be a. */
NOINLINE bool fe_sqrt_var(fe *r, const fe *a) {
  if (FE_DEGREE == 1) {
    return fq_sqrt_var(r->c, a->c);
  }
  fe power;
  fe norm;
  fe_half_norm_power(&power, a);
  fe_mul(r, &power, a);
  fe_mul(&norm, &power, r);
  const bool found = fq_sqrt_var(norm.c, norm.c);
  fq_inv_fastest(norm.c, norm.c);
  fe_mul_fq(r, r, norm.c);
  return found;
}

/* The parity of the lowest coefficient that is not zero, which tells a from -a. 0 for 0. */
NOINLINE int fe_sign_var(const fe *a) {
  for (int i = 0; i < FE_DEGREE; i++) {
    if (!fq_is_zero(&a->c[i])) {
      return fq_low_bit(&a->c[i]);
    }
  }
  return 0;
}
