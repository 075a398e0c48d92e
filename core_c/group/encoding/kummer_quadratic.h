/* A point of the Gaudry-Schost surface in 32 bytes (Renes and Smith, "qDSA", section 6).
 *
 * A linear map moves the identity to (0 : 0 : 0 : 1). In the new coordinates (l1 : l2 : tau : l4),
 * scaled so that the first nonzero one of tau, l2, l1, l4 is 1, the surface is the quadratic
 * k2 l4^2 - 2 k3 l4 + k4 = 0. So l1, l2, the bit tau and a sign bit give the point.
 *
 * The flags and the square root need p = 2^127 - 1.
 *
 * Needs the small integers KUMMER_TO_QUADRATIC and KUMMER_FROM_QUADRATIC, the map and its inverse
 * for fq4_mix, and KUMMER_QUADRATIC, which is k2, k3 and k4 as three kummer_polynomials. */
#pragma once

#include "curve/kummer/surface.h"
#include "field/prime/power.h"
#include "generated/status.h"

#define KUMMER_BYTES (2 * FQ_BYTES)
#define KUMMER_FLAG 0x80

/* k2, k3 and k4 are sums of l1^i l2^j for i, j <= 2, with coefficients a + b tau. */
typedef int kummer_polynomial[3][3][2];

/* Evaluates the first `count` of k2, k3, k4. */
NOINLINE void kummer_quadratic(fq *k, int count, const fq *l1, const fq *l2, mask tau) {
  static const kummer_polynomial polynomials[3] = KUMMER_QUADRATIC;
  fq monomials[9] = {FQ_ONE, *l2, [3] = *l1}; /* l1^i l2^j is at 3i + j */
  fq_sqr(&monomials[2], l2);
  NO_UNROLL for (int i = 4; i < 9; i++) {
    fq_mul(&monomials[i], &monomials[i - 3], l1);
  }
  NO_UNROLL for (int n = 0; n < count; n++) {
    int coefficients[9];
    for (int i = 0; i < 9; i++) {
      const int *c = polynomials[n][i / 3][i % 3];
      coefficients[i] = c[0] + (c[1] & (int)tau);
    }
    fq_combine(&k[n], monomials, coefficients, 9);
  }
}

/* Compression has two halves around an inversion, which several points can share. Both are
 * constant-time: the point may be a shared secret. This one gives the new coordinates, and as
 * `scale` the first nonzero one, which is never 0 for a point. */
NOINLINE void kummer_compress_start(fq l[4], fq *scale, const kummer_point *p) {
  static const int to_quadratic[4] = KUMMER_TO_QUADRATIC;
  fq4_mix(l, p->x, to_quadratic);
  *scale = l[3];
  for (int i = 0; i < 3; i++) {
    fq_select(scale, fq_zero_mask(&l[i]), scale, &l[i]);
  }
}

/* Takes the inverse of the scale, and spoils l. */
NOINLINE void kummer_compress_finish(uint8_t bytes[KUMMER_BYTES], fq l[4], const fq *inverse) {
  const mask tau = ~fq_zero_mask(&l[2]);
  fq4_mul_fq(l, l, inverse);
  fq k[2];
  fq root;
  kummer_quadratic(k, 2, &l[0], &l[1], tau);
  fq_mul(&root, &k[0], &l[3]);
  fq_add_multiple(&root, &k[1], -1);
  fq_to_bytes(bytes, &l[0]);
  fq_to_bytes(bytes + FQ_BYTES, &l[1]);
  bytes[FQ_BYTES - 1] |= (uint8_t)(tau & KUMMER_FLAG);
  bytes[KUMMER_BYTES - 1] |= (uint8_t)(mask_from_bit((word)fq_low_bit(&root)) & KUMMER_FLAG);
}

INLINE void kummer_compress(uint8_t bytes[KUMMER_BYTES], const kummer_point *p) {
  fq l[4];
  fq scale;
  kummer_compress_start(l, &scale, p);
  fq_inv(&scale, &scale);
  kummer_compress_finish(bytes, l, &scale);
}

/* Reads one half. With its flag off, the only integer that is not reduced is p. */
NOINLINE bool kummer_read_half(fq *r, int *flag, const uint8_t bytes[FQ_BYTES]) {
  *flag = bytes[FQ_BYTES - 1] / KUMMER_FLAG;
  fq_from_bytes(r, bytes);
  return !fq_is_zero(r) || bytes[0] == 0;
}

/* Finds l4 as l[3] / *denominator, where k2 l4 - k3 has the low bit `sign`. */
INLINE status kummer_solve_var(fq l[4], fq *denominator, const fq k[3], int sign) {
  fq root;
  if (fq_is_zero(&k[0])) {
    fq_neg(&root, &k[1]);
    fq_mul_int(denominator, &k[1], 2);
    l[3] = k[2];
  } else {
    fq discriminant;
    fq square;
    fq_sqr(&discriminant, &k[1]);
    fq_mul(&square, &k[0], &k[2]);
    fq_add_multiple(&discriminant, &square, -1);
    fq_sqr_times(&root, &discriminant, FQ_BITS - 2); /* to the power (p + 1) / 4 */
    fq_sqr(&square, &root);
    if (!fq_equal(&square, &discriminant)) {
      return STATUS_NOT_ON_CURVE;
    }
    if (fq_low_bit(&root) != sign) {
      fq_neg(&root, &root);
    }
    *denominator = k[0];
    l[3] = k[1];
    fq_add_multiple(&l[3], &root, 1);
  }
  return fq_low_bit(&root) == sign ? STATUS_OK : STATUS_BAD_ENCODING;
}

/* Accepts exactly one encoding of each point of the surface. */
NOINLINE status kummer_decompress_var(kummer_point *r, const uint8_t bytes[KUMMER_BYTES]) {
  static const int from_quadratic[4] = KUMMER_FROM_QUADRATIC;
  fq l[4];
  int tau = 0;
  int sign = 0;
  if (!kummer_read_half(&l[0], &tau, bytes) || !kummer_read_half(&l[1], &sign, bytes + FQ_BYTES)) {
    return STATUS_NOT_REDUCED;
  }
  fq_mul_int(&l[2], &FQ_ONE, tau);
  int leading = 2;
  while (leading >= 0 && fq_is_zero(&l[leading])) {
    leading--;
  }
  if (leading < 0 && sign == 0) {
    *r = KUMMER_ZERO;
    return STATUS_OK;
  }
  if (leading < 0 || !fq_equal(&l[leading], &FQ_ONE)) {
    return STATUS_BAD_ENCODING;
  }

  fq k[3];
  fq denominator;
  kummer_quadratic(k, 3, &l[0], &l[1], mask_from_bit((word)tau));
  const status result = kummer_solve_var(l, &denominator, k, sign);
  if (result != STATUS_OK) {
    return result;
  }
  if (fq_is_zero(&denominator)) {
    return STATUS_BAD_ENCODING;
  }
  for (int i = 0; i < 3; i++) {
    fq_mul(&l[i], &l[i], &denominator);
  }
  fq4_mix(r->x, l, from_quadratic);
  return STATUS_OK;
}
