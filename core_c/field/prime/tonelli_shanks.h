/* Square and cube roots in a large prime field, by Tonelli and Shanks. Not constant-time. */
#pragma once

#include "field/prime/power.h"

/* Room for a chain in windows of four bits. */
#define ROOT_CHAIN_LINKS (2 * FQ_BYTES + 1)

/* For a prime degree n with p - 1 = n^adicity * t, where n does not divide t. */
typedef struct {
  int degree;
  int adicity;
  chain_link exponent[ROOT_CHAIN_LINKS]; /* e - 1, where n e = 1 mod t */
  fq generator;                          /* of order n^adicity */
} root_constants;

/* r = a^(n^times). */
NOINLINE void fq_small_power(fq *r, const fq *a, int n, int times) {
  *r = *a;
  for (int i = 0; i < times; i++) {
    const fq base = *r;
    for (int j = 1; j < n; j++) {
      fq_mul(r, r, &base);
    }
  }
}

/* Finds some n-th root of a, if there is one. r may be a. */
NOINLINE bool fq_prime_root_var(fq *r, const fq *a, const root_constants *constants) {
  const int n = constants->degree;
  /* root^n = a * error throughout, and each level divides the order of the error by n. */
  fq error;
  fq root;
  fq_pow(&error, a, constants->exponent);
  fq_mul(&root, &error, a);
  for (int i = 1; i < n; i++) {
    fq_mul(&error, &error, &root);
  }
  fq step = constants->generator;
  for (int level = constants->adicity - 2; level >= 0; level--) {
    fq next_step;
    fq_small_power(&next_step, &step, n, 1);
    for (int i = 1; i < n; i++) {
      fq unity;
      fq_small_power(&unity, &error, n, level);
      if (!fq_equal(&unity, &FQ_ONE)) {
        fq_mul(&root, &root, &step);
        fq_mul(&error, &error, &next_step);
      }
    }
    step = next_step;
  }
  const bool found = fq_is_zero(a) || fq_equal(&error, &FQ_ONE);
  *r = root;
  return found;
}
