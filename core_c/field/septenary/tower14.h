/* GF(q^14) in characteristic 7: basis 1, sigma, rho, sigma rho, ..., sigma rho^6, with
 * sigma^2 = -1 and rho^7 = rho - 2d.
 *
 * Needs CURVE_D. */
#pragma once

#include "field/extension/gt_element.h"

#define GT_IOTA 1
#define RHO_SHIFT (-2 * (CURVE_D))

/* r += c a, for a small integer c. */
INLINE void fe_add_multiple(fe *r, const fe *a, int c) {
  fe multiple;
  fe_mul_small(&multiple, a, c);
  fe_add(r, r, &multiple);
}

/* Reduces a polynomial in rho of degree 12 into its low seven coefficients. */
NOINLINE void septic_fold(fe a[13]) {
  for (int i = 0; i < 6; i++) {
    fe_add(&a[i + 1], &a[i + 1], &a[i + 7]);
    fe_add_multiple(&a[i], &a[i + 7], RHO_SHIFT);
  }
}

/* A product in GF(q)(rho), in the low seven coefficients of r: 28 products in GF(q), as
 * a_i b_j + a_j b_i = a_i b_i + a_j b_j - (a_i - a_j)(b_i - b_j). */
NOINLINE void septic_mul(fe r[13], const fe a[7], const fe b[7]) {
  /* Coefficient k starts as the sum of the a_i b_i with k - 6 <= i <= k. */
  for (int i = 0; i < 7; i++) {
    fe_mul(&r[i], &a[i], &b[i]);
    if (i > 0) {
      fe_add(&r[i], &r[i], &r[i - 1]);
    }
  }
  for (int i = 0; i < 6; i++) {
    fe_sub(&r[i + 7], &r[6], &r[i]);
  }
  for (int j = 1; j < 7; j++) {
    for (int i = 0; i < j; i++) {
      fe left;
      fe right;
      fe_sub(&left, &a[i], &a[j]);
      fe_sub(&right, &b[i], &b[j]);
      fe_mul(&left, &left, &right);
      fe_sub(&r[i + j], &r[i + j], &left);
    }
  }
  septic_fold(r);
}

/* Karatsuba's terms over sigma: the real part, the imaginary part and their sum. */
INLINE void gt_to_terms(fe terms[3][7], const gt *a) {
  for (int i = 0; i < 7; i++) {
    terms[0][i] = a->c[2 * i];
    terms[1][i] = a->c[2 * i + 1];
    fe_add(&terms[2][i], &terms[0][i], &terms[1][i]);
  }
}

/* 84 products in GF(q). */
NOINLINE void gt_mul(gt *r, const gt *a, const gt *b) {
  fe a_terms[3][7];
  fe b_terms[3][7];
  fe products[3][13];
  gt_to_terms(a_terms, a);
  gt_to_terms(b_terms, b);
  for (int k = 0; k < 3; k++) {
    septic_mul(products[k], a_terms[k], b_terms[k]);
  }
  for (int i = 0; i < 7; i++) {
    fe_sub(&r->c[2 * i], &products[0][i], &products[1][i]);
    fe_sub(&r->c[2 * i + 1], &products[2][i], &products[0][i]);
    fe_sub(&r->c[2 * i + 1], &r->c[2 * i + 1], &products[1][i]);
  }
}

/* (x + y sigma)^2 = (x + y)(x - y) + 2xy sigma: 56 products in GF(q). */
NOINLINE void gt_sqr(gt *r, const gt *a) {
  fe terms[3][7];
  fe real[13];
  fe cross[13];
  gt_to_terms(terms, a);
  septic_mul(cross, terms[0], terms[1]);
  for (int i = 0; i < 7; i++) {
    fe_sub(&terms[0][i], &terms[0][i], &terms[1][i]);
  }
  septic_mul(real, terms[0], terms[2]);
  for (int i = 0; i < 7; i++) {
    r->c[2 * i] = real[i];
    fe_add(&r->c[2 * i + 1], &cross[i], &cross[i]);
  }
}

NOINLINE void gt_conjugate(gt *r, const gt *a) {
  for (int i = 0; i < GT_DEGREE; i += 2) {
    r->c[i] = a->c[i];
    fe_neg(&r->c[i + 1], &a->c[i + 1]);
  }
}

/* sigma^q = -sigma and rho^q = rho - 2dm, a Taylor shift. */
NOINLINE void gt_frobenius(gt *r, const gt *a) {
  gt_conjugate(r, a);
  for (int low = 0; low < GT_DEGREE - 2; low += 2) {
    for (int i = GT_DEGREE - 3; i >= low; i--) {
      fe_add_multiple(&r->c[i], &r->c[i + 2], RHO_SHIFT * FQ_DEGREE);
    }
  }
}

/* The norm's inverse is the product of its six other conjugates, divided by that of all seven. */
NOINLINE void gt_over_norm(gt *r, const gt *numerator, const gt *a) {
  gt norm;
  gt image;
  gt_conjugate(&norm, a);
  gt_mul(&norm, a, &norm);
  gt_frobenius(&image, &norm);
  gt others = image;
  for (int i = 2; i < 7; i++) {
    gt_frobenius(&image, &image);
    gt_mul(&others, &others, &image);
  }
  gt_mul(&norm, &norm, &others);
  gt_mul(&others, numerator, &others);
  fe_inv(&norm.c[0], &norm.c[0]);
  for (int i = 0; i < GT_DEGREE; i++) {
    fe_mul(&r->c[i], &others.c[i], &norm.c[0]);
  }
}
