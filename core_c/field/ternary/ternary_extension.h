/* What K offers in characteristic 3 alone. Its degree over GF(3) is odd.
 *
 * Needs FE_CUBE_MATRIX, whose row i is the cube of a^i. */
#pragma once

#include "field/fe.h"

#define FE_TRITS (FE_DEGREE * FQ_DEGREE)

#if FE_DEGREE == 1
INLINE void fe_cube(fe *r, const fe *a) {
  fq_cube(r->c, a->c);
}
#else
NOINLINE void fe_cube(fe *r, const fe *a) {
  static const fe_matrix basis_cubed = FE_CUBE_MATRIX;
  fe cubes;
  for (int i = 0; i < FE_DEGREE; i++) {
    fq_cube(&cubes.c[i], &a->c[i]);
  }
  fe_transform(r, &cubes, basis_cubed);
}
#endif

/* r = a^(3^exponent), for any integer exponent, from the nearest conjugate of a. */
NOINLINE void fe_cube_times(fe *r, const fe *a, int exponent) {
  exponent = (exponent % FE_TRITS + FE_TRITS) % FE_TRITS;
  *r = *a;
  for (; 2 * exponent > FQ_DEGREE; exponent -= FQ_DEGREE) {
    fe_frobenius(r, r);
  }
  for (; exponent > 0; exponent--) {
    fe_cube(r, r);
  }
  for (; exponent < 0; exponent++) {
    fe_root(r, r);
  }
}

/* By the first nonzero coordinate. Of a nonzero a and -a, exactly one is negative. */
INLINE bool fe_is_negative(const fe *a) {
  for (int i = 0; i < FE_DEGREE; i++) {
    if (!fq_is_zero(&a->c[i])) {
      return fq_is_negative(&a->c[i]);
    }
  }
  return false;
}

/* Finds a square root, if there is one: the power (3^m + 1) / 4 = 1 + 6 (1 + 9 + ... + 3^(m-3)). */
NOINLINE bool fe_sqrt(fe *r, const fe *a) {
  const int terms = (FE_TRITS - 1) / 2;
  fe power = *a; /* the exponent is `ones` ones in base 9 */
  fe other;
  int ones = 1;
  for (int bit = 30 - __builtin_clz(terms); bit >= 0; bit--) {
    fe_cube_times(&other, &power, 2 * ones);
    fe_mul(&power, &power, &other);
    ones *= 2;
    if ((terms >> bit) & 1) {
      fe_cube_times(&power, &power, 2);
      fe_mul(&power, &power, a);
      ones++;
    }
  }
  fe_cube(&power, &power);
  fe_sqr(&power, &power);
  fe_mul(&power, &power, a);
  fe_sqr(&other, &power);
  const bool is_square = fe_equal(&other, a);
  *r = power;
  return is_square;
}
