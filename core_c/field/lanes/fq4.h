/* Tuples of four elements, one at a time. Constant time. A result may alias an operand. */
#pragma once

#include "field/fq.h"
#include "word/mask.h"

INLINE void fq4_copy(fq r[4], const fq a[4]) {
  UNROLL for (int i = 0; i < 4; i++) {
    r[i] = a[i];
  }
}

NOINLINE void fq4_mul(fq r[4], const fq a[4], const fq b[4]) {
  for (int i = 0; i < 4; i++) {
    fq_mul(&r[i], &a[i], &b[i]);
  }
}

NOINLINE void fq4_mul_fq(fq r[4], const fq a[4], const fq *b) {
  const fq factor = *b;
  for (int i = 0; i < 4; i++) {
    fq_mul(&r[i], &a[i], &factor);
  }
}

/* r += c a, for an integer c. */
NOINLINE void fq_add_multiple(fq *r, const fq *a, int c) {
  fq multiple;
  fq_mul_int(&multiple, a, c);
  fq_add(r, r, &multiple);
}

/* r = the sum of c[j] a[j], for at most 16 integers c. */
NOINLINE void fq_combine(fq *r, const fq *a, const int *c, int count) {
#ifdef FQ_PSEUDO_MERSENNE
  int64_t columns[FQ_LIMBS] = {0};
  NO_UNROLL for (int j = 0; j < count; j++) {
    UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
      columns[i] += (int64_t)a[j].limb[i] * c[j];
    }
  }
  fq_carry(r, columns, (int64_t)20 << (FQ_WIDEST + 31));
#else
  fq sum = {{0}};
  for (int j = 0; j < count; j++) {
    fq_add_multiple(&sum, &a[j], c[j]);
  }
  *r = sum;
#endif
}

/* r[i] = the sum of c[i xor j] a[j], for integers c. */
NOINLINE void fq4_mix(fq r[4], const fq a[4], const int c[4]) {
  fq sum[4];
  NO_UNROLL for (int i = 0; i < 4; i++) {
    fq_combine(&sum[i], a, (int[4]){c[i], c[i ^ 1], c[i ^ 2], c[i ^ 3]}, 4);
  }
  fq4_copy(r, sum);
}

NOINLINE void fq4_hadamard(fq r[4], const fq a[4]) {
  fq half[4];
  fq_add(&half[0], &a[0], &a[1]);
  fq_sub(&half[1], &a[0], &a[1]);
  fq_add(&half[2], &a[2], &a[3]);
  fq_sub(&half[3], &a[2], &a[3]);
  fq_add(&r[0], &half[0], &half[2]);
  fq_sub(&r[1], &half[0], &half[2]);
  fq_add(&r[2], &half[1], &half[3]);
  fq_sub(&r[3], &half[1], &half[3]);
}

/* (1/x : 1/y : 1/z : 1/t) without an inversion, as (yzt : xzt : xyt : xyz). */
NOINLINE void fq4_reciprocal(fq r[4], const fq a[4]) {
  fq pairs[2];
  fq_mul(&pairs[0], &a[0], &a[1]);
  fq_mul(&pairs[1], &a[2], &a[3]);
  fq others[4];
  for (int i = 0; i < 4; i++) {
    fq_mul(&others[i], &a[i ^ 1], &pairs[1 - i / 2]);
  }
  fq4_copy(r, others);
}

/* Four inverses for one inversion. None of the four may be zero. */
NOINLINE void fq4_inv(fq r[4], const fq a[4]) {
  fq scale = a[0];
  fq4_reciprocal(r, a);
  fq_mul(&scale, &scale, &r[0]);
  fq_inv(&scale, &scale);
  fq4_mul_fq(r, r, &scale);
}

NOINLINE mask fq4_has_zero(const fq a[4]) {
  mask found = 0;
  for (int i = 0; i < 4; i++) {
    found |= fq_zero_mask(&a[i]);
  }
  return found;
}
