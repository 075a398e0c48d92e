/* Tests R = +-S +- T on a Kummer surface, which has no addition (Renes and Smith, "qDSA",
 * section 5). For public points.
 *
 * Needs the small integers KUMMER_DUAL, the Hadamard transform of the identity;
 * KUMMER_DUAL_WEIGHTS, its reciprocal in lowest terms; KUMMER_KAPPA; and KUMMER_BIQUADRATIC_SCALE.
 */
#pragma once

#include "curve/kummer/surface.h"

static const int kummer_dual[4] = KUMMER_DUAL;

/* The diagonal B_ii of the biquadratic forms in s and t. */
INLINE void kummer_diagonal_forms(fq r[4], const fq s[4], const fq t[4]) {
  static const int weights[4] = KUMMER_DUAL_WEIGHTS;
  static const int kappa[4] = KUMMER_KAPPA;
  fq squares[2][4];
  fq4_mul(squares[0], s, s);
  fq4_mul(squares[1], t, t);
  for (int i = 0; i < 4; i++) {
    r[i] = (fq){{0}};
    for (int j = 0; j < 4; j++) {
      fq term;
      fq_mul(&term, &squares[0][i ^ j], &squares[1][j]);
      fq_add_multiple(&r[i], &term, weights[i ^ j] * weights[j]);
    }
  }
  fq4_mix(r, r, kappa);
  for (int i = 0; i < 4; i++) {
    fq_mul_int(&r[i], &r[i], kummer_dual[i]);
  }
}

/* Whether B_jj u_i^2 - 2 B_ij u_i u_j + B_ii u_j^2 = 0, with the denominator of B_ij cleared. */
NOINLINE bool kummer_pair_agrees(const fq u[4], const fq s[4], const fq t[4], const fq diagonal[4],
                                 int i, int j) {
  const int m = i > 0 ? 0 : 1 + (j == 1);
  const int n = m ^ i ^ j;
  const int own = kummer_dual[i] * kummer_dual[j];
  const int other = kummer_dual[m] * kummer_dual[n];

  fq outer[2];
  fq difference[2];
  for (int side = 0; side < 2; side++) {
    const fq *v = side == 0 ? s : t;
    fq_mul(&outer[side], &v[m], &v[n]);
    fq_mul(&difference[side], &v[i], &v[j]);
    fq_add_multiple(&difference[side], &outer[side], -1);
  }
  fq term;
  fq sum;
  fq_mul(&sum, &difference[0], &difference[1]);
  fq_mul_int(&sum, &sum, other);
  fq_mul(&term, &outer[0], &outer[1]);
  fq_add_multiple(&sum, &term, own - other);
  fq_mul(&sum, &sum, &u[i]);
  fq_mul(&sum, &sum, &u[j]);
  fq_mul_int(&sum, &sum, KUMMER_BIQUADRATIC_SCALE);
  fq_mul_int(&sum, &sum, own);

  for (int side = 0; side < 2; side++) {
    fq_sqr(&term, &u[side == 0 ? i : j]);
    fq_mul(&term, &term, &diagonal[side == 0 ? j : i]);
    fq_add_multiple(&sum, &term, other - own);
  }
  return fq_is_zero(&sum);
}

/* None of the three may be (0, 0, 0, 0), which would fit anything. */
NOINLINE bool kummer_is_sum_or_difference(const kummer_point *r, const kummer_point *s,
                                          const kummer_point *t) {
  fq duals[3][4];
  fq diagonal[4];
  fq4_hadamard(duals[0], r->x);
  fq4_hadamard(duals[1], s->x);
  fq4_hadamard(duals[2], t->x);
  kummer_diagonal_forms(diagonal, duals[1], duals[2]);
  bool agree = true;
  for (int j = 1; j < 4; j++) {
    for (int i = 0; i < j; i++) {
      agree &= kummer_pair_agrees(duals[0], duals[1], duals[2], diagonal, i, j);
    }
  }
  return agree;
}
