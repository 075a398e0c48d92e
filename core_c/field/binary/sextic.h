/* GF(q^6) = GF(q)(w) in characteristic 2, with w^6 = w^5 + w^3 + w^2 + 1. An element is an array of
 * six fe. Every constant of the field lies in GF(64), so multiplying by one only adds coefficients.
 *
 * Needs these linear maps: SEXTIC_TO_TERMS and SEXTIC_FROM_TERMS, between which a product is taken
 * term by term; SEXTIC_TIMES_OMEGA; and GT_FROBENIUS_IMAGES, the q-th power. */
#pragma once

#include "field/binary/quadratic.h"

_Static_assert(FE_DEGREE == 1, "the tower stands on the base field");

/* Toom's method on the five points of the line over GF(4), and Karatsuba's for each value. */
#define SEXTIC_TERMS 15

/* A linear map over GF(2) is an array of these: bit j of entry i adds input i to output j. */
typedef uint16_t image;

static const image FROBENIUS_IMAGES[] = GT_FROBENIUS_IMAGES;

/* r = the map applied to a. The sizes and the map must be constants. r may be a. */
INLINE void fe_map(fe *r, int outputs, const fe *a, int inputs, const image *map) {
  fe sum[SEXTIC_TERMS];
  UNROLL for (int j = 0; j < outputs; j++) {
    fe_set_small(&sum[j], 0);
    UNROLL for (int i = 0; i < inputs; i++) {
      if ((map[i] >> j) & 1) {
        fe_add(&sum[j], &sum[j], &a[i]);
      }
    }
  }
  UNROLL for (int j = 0; j < outputs; j++) {
    r[j] = sum[j];
  }
}

INLINE void sextic_map(fe r[6], const fe a[6], const image map[6]) {
  fe_map(r, 6, a, 6, map);
}

INLINE void sextic_add(fe r[6], const fe a[6], const fe b[6]) {
  UNROLL for (int i = 0; i < 6; i++) {
    fe_add(&r[i], &a[i], &b[i]);
  }
}

/* r = the sum of k[i] w^i, where omega = w^4 + w^2 + w. */
INLINE void sextic_from_quadratics(fe r[6], const quadratic k[6]) {
  static const image times_omega[] = SEXTIC_TIMES_OMEGA;
  UNROLL for (int i = 0; i < 6; i++) {
    r[i] = k[i].c[1];
  }
  sextic_map(r, r, times_omega);
  UNROLL for (int i = 0; i < 6; i++) {
    fe_add(&r[i], &r[i], &k[i].c[0]);
  }
}

INLINE void sextic_to_terms(fe terms[SEXTIC_TERMS], const fe a[6]) {
  static const image to_terms[] = SEXTIC_TO_TERMS;
  fe_map(terms, SEXTIC_TERMS, a, 6, to_terms);
}

NOINLINE void sextic_from_terms(fe r[6], const fq_wide products[SEXTIC_TERMS]) {
  static const image from_terms[] = SEXTIC_FROM_TERMS;
  UNROLL for (int j = 0; j < 6; j++) {
    fq_wide sum = {0};
    UNROLL for (int k = 0; k < SEXTIC_TERMS; k++) {
      if ((from_terms[k] >> j) & 1) {
        fq_wide_add(&sum, &sum, &products[k]);
      }
    }
    fq_reduce(r[j].c, &sum);
  }
}

/* Multiplies the `count` <= 2 elements that lie end to end in b by a: 15 tables, and 15 products
 * and 6 reductions for each. r may be b. */
INLINE void sextic_mul_each(fe *r, const fe a[6], const fe *b, int count) {
  fe a_terms[SEXTIC_TERMS];
  fe b_terms[2][SEXTIC_TERMS];
  fq_wide products[2][SEXTIC_TERMS];
  sextic_to_terms(a_terms, a);
  UNROLL for (int i = 0; i < count; i++) {
    sextic_to_terms(b_terms[i], &b[6 * i]);
  }
  for (int k = 0; k < SEXTIC_TERMS; k++) {
    fq_factor factor;
    fq_prepare(&factor, a_terms[k].c);
    UNROLL for (int i = 0; i < count; i++) {
      fq_mul_wide(&products[i][k], &factor, b_terms[i][k].c);
    }
  }
  UNROLL for (int i = 0; i < count; i++) {
    sextic_from_terms(&r[6 * i], products[i]);
  }
}

NOINLINE void sextic_mul(fe r[6], const fe a[6], const fe b[6]) {
  sextic_mul_each(r, a, b, 1);
}

NOINLINE void sextic_frobenius(fe r[6], const fe a[6]) {
  sextic_map(r, a, FROBENIUS_IMAGES);
}

/* The product of the other five conjugates, divided by the norm. */
NOINLINE void sextic_inv(fe r[6], const fe a[6]) {
  fe others[6];
  fe norm[6];
  sextic_frobenius(others, a);
  for (int i = 1; i < 5; i++) {
    sextic_mul(others, others, a);
    sextic_frobenius(others, others);
  }
  sextic_mul(norm, others, a);
  fe_inv(&norm[0], &norm[0]);
  for (int i = 0; i < 6; i++) {
    fe_mul(&r[i], &others[i], &norm[0]);
  }
}
