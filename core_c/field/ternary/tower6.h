/* The sextic extension of K in characteristic 3: basis 1, i, rho, i rho, rho^2, i rho^2, with
 * i^2 = -1 and rho^3 = rho + b. It is computed as a quadratic extension of K(rho), whose elements
 * are triples. Products stay wide until a whole coefficient is summed.
 *
 * Needs CURVE_B, which is b: 1 or -1. */
#pragma once

#include "field/extension/gt_element.h"
#include "field/ternary/ternary_extension.h"

#define GT_IOTA 1

typedef struct {
  fe c[3];
} triple;

typedef struct {
  fe_wide c[3];
} triple_wide;

/* r = a + c * b, for a constant c. */
INLINE void fe_add_multiple(fe *r, const fe *a, const fe *b, int c) {
  fe multiple;
  fe_mul_small(&multiple, b, c);
  fe_add(r, a, &multiple);
}

/* r = a + b * CURVE_B. */
INLINE void fe_wide_add_times_b(fe_wide *r, const fe_wide *a, const fe_wide *b) {
  if (CURVE_B > 0) {
    fe_wide_add(r, a, b);
  } else {
    fe_wide_sub(r, a, b);
  }
}

/* r[k] = a * b[k] for each k below `count`, on one table. */
NOINLINE void fe_mul_each(fe_wide *r, const fe *a, const fe *b, int count) {
  fe_factor factor;
  fe_prepare(&factor, a);
  for (int k = 0; k < count; k++) {
    fe_mul_wide(&r[k], &factor, &b[k]);
  }
}

INLINE void gt_split(triple *real, triple *imaginary, const gt *a) {
  UNROLL for (int k = 0; k < 3; k++) {
    real->c[k] = a->c[2 * k];
    imaginary->c[k] = a->c[2 * k + 1];
  }
}

INLINE void triple_add(triple *r, const triple *a, const triple *b) {
  for (int k = 0; k < 3; k++) {
    fe_add(&r->c[k], &a->c[k], &b->c[k]);
  }
}

/* Karatsuba's cross term a[j] b[k] + a[k] b[j], given the products a[j] b[j] and a[k] b[k]. */
NOINLINE void cross_term(fe_wide *r, const fe *a, const fe *b, const fe_wide *products, int j,
                         int k) {
  fe a_sum;
  fe b_sum;
  fe_add(&a_sum, &a[j], &a[k]);
  fe_add(&b_sum, &b[j], &b[k]);
  fe_mul_each(r, &a_sum, &b_sum, 1);
  fe_wide_sub(r, r, &products[j]);
  fe_wide_sub(r, r, &products[k]);
}

/* 6 products in K. */
NOINLINE void triple_mul(triple_wide *r, const triple *a, const triple *b) {
  fe_wide products[3];
  fe_wide cubic; /* the coefficient of rho^3; that of rho^4 is products[2] */
  for (int k = 0; k < 3; k++) {
    fe_mul_each(&products[k], &a->c[k], &b->c[k], 1);
  }
  cross_term(&r->c[1], a->c, b->c, products, 0, 1);
  cross_term(&r->c[2], a->c, b->c, products, 0, 2);
  cross_term(&cubic, a->c, b->c, products, 1, 2);
  fe_wide_add_times_b(&r->c[0], &products[0], &cubic);
  fe_wide_add(&r->c[1], &r->c[1], &cubic);
  fe_wide_add_times_b(&r->c[1], &r->c[1], &products[2]);
  fe_wide_add(&r->c[2], &r->c[2], &products[1]);
  fe_wide_add(&r->c[2], &r->c[2], &products[2]);
}

/* r = a * (g[0] + g[1] rho): 5 products in K, on 3 tables. */
NOINLINE void triple_mul_linear(triple_wide *r, const triple *a, const fe g[2]) {
  const fe outer[2] = {a->c[2], a->c[0]};
  /* a2 g0, a0 g0, a1 g1, a2 g1: the middle two are Karatsuba's. */
  fe_wide products[4];
  fe_mul_each(&products[0], &g[0], outer, 2);
  fe_mul_each(&products[2], &g[1], &a->c[1], 2);
  cross_term(&r->c[1], a->c, g, &products[1], 0, 1);
  fe_wide_add_times_b(&r->c[0], &products[1], &products[3]);
  fe_wide_add(&r->c[1], &r->c[1], &products[3]);
  fe_wide_add(&r->c[2], &products[0], &products[2]);
}

/* r = (x + yi)(u + vi), from the products xu, yv and (x + y)(u + v). */
NOINLINE void gt_from_karatsuba(gt *r, const triple_wide products[3]) {
  for (int k = 0; k < 3; k++) {
    fe_wide sum;
    fe_wide_sub(&sum, &products[0].c[k], &products[1].c[k]);
    fe_reduce(&r->c[2 * k], &sum);
    fe_wide_sub(&sum, &products[2].c[k], &products[0].c[k]);
    fe_wide_sub(&sum, &sum, &products[1].c[k]);
    fe_reduce(&r->c[2 * k + 1], &sum);
  }
}

/* 18 products in K. */
NOINLINE void gt_mul(gt *r, const gt *a, const gt *b) {
  triple left[3];
  triple right[3];
  triple_wide products[3];
  gt_split(&left[0], &left[1], a);
  gt_split(&right[0], &right[1], b);
  triple_add(&left[2], &left[0], &left[1]);
  triple_add(&right[2], &right[0], &right[1]);
  for (int k = 0; k < 3; k++) {
    triple_mul(&products[k], &left[k], &right[k]);
  }
  gt_from_karatsuba(r, products);
}

/* r = f * (g[0] + g[1] rho + vi), the shape of a line: 13 products in K. */
NOINLINE void gt_mul_line(gt *r, const gt *f, const fe g[2], const fe *v) {
  triple real;
  triple imaginary;
  triple_wide products[3];
  fe sum[2];
  gt_split(&real, &imaginary, f);
  triple_mul_linear(&products[0], &real, g);
  fe_mul_each(products[1].c, v, imaginary.c, 3);
  triple_add(&real, &real, &imaginary);
  fe_add(&sum[0], &g[0], v);
  sum[1] = g[1];
  triple_mul_linear(&products[2], &real, sum);
  gt_from_karatsuba(r, products);
}

/* (x + yi)^2 = (x + y)(x - y) - xy i: 12 products in K. */
NOINLINE void gt_sqr(gt *r, const gt *a) {
  triple x;
  triple y;
  triple_wide real;
  triple_wide imaginary;
  gt_split(&x, &y, a);
  triple_mul(&imaginary, &x, &y);
  for (int k = 0; k < 3; k++) {
    fe_add(&x.c[k], &a->c[2 * k], &a->c[2 * k + 1]);
    fe_sub(&y.c[k], &a->c[2 * k], &a->c[2 * k + 1]);
  }
  triple_mul(&real, &x, &y);
  for (int k = 0; k < 3; k++) {
    fe_reduce(&r->c[2 * k], &real.c[k]);
    fe_reduce(&r->c[2 * k + 1], &imaginary.c[k]);
    fe_neg(&r->c[2 * k + 1], &r->c[2 * k + 1]);
  }
}

NOINLINE void gt_conjugate(gt *r, const gt *a) {
  for (int k = 0; k < GT_DEGREE; k += 2) {
    r->c[k] = a->c[k];
    fe_neg(&r->c[k + 1], &a->c[k + 1]);
  }
}

/* Puts rho + shift for rho in the triple c[0], c[stride], c[2 stride]. The shift is not 0 mod 3. */
INLINE void shift_rho(fe *c, int stride, int shift) {
  fe_add_multiple(&c[0], &c[0], &c[stride], shift);
  fe_add(&c[0], &c[0], &c[2 * stride]);
  fe_add_multiple(&c[stride], &c[stride], &c[2 * stride], -shift);
}

NOINLINE void triple_mul_reduced(triple *r, const triple *a, const triple *b) {
  triple_wide product;
  triple_mul(&product, a, b);
  for (int k = 0; k < 3; k++) {
    fe_reduce(&r->c[k], &product.c[k]);
  }
}

/* The product of the two other conjugates, over the norm down to K. */
NOINLINE void triple_inv(triple *r, const triple *a) {
  triple others = *a;
  triple norm = *a;
  shift_rho(others.c, 1, 1);
  shift_rho(norm.c, 1, -1);
  triple_mul_reduced(&others, &others, &norm);
  triple_mul_reduced(&norm, &others, a);
  fe_inv(norm.c, norm.c);
  for (int k = 0; k < 3; k++) {
    fe_mul(&r->c[k], &others.c[k], norm.c);
  }
}

/* The norm of x + yi is x^2 + y^2. */
NOINLINE void gt_over_norm(gt *r, const gt *numerator, const gt *a) {
  triple x;
  triple y;
  triple scale;
  triple square;
  gt_split(&x, &y, a);
  triple_mul_reduced(&scale, &x, &x);
  triple_mul_reduced(&square, &y, &y);
  triple_add(&scale, &scale, &square);
  triple_inv(&scale, &scale);
  gt_split(&x, &y, numerator);
  triple_mul_reduced(&x, &x, &scale);
  triple_mul_reduced(&y, &y, &scale);
  for (int k = 0; k < 3; k++) {
    r->c[2 * k] = x.c[k];
    r->c[2 * k + 1] = y.c[k];
  }
}

/* The power 3^n of the basis, for n prime to 6: i goes to -i, and rho to rho + nb. */
INLINE void gt_map_basis(gt *r, int n) {
  shift_rho(&r->c[0], 2, n * CURVE_B);
  shift_rho(&r->c[1], 2, n * CURVE_B);
  gt_conjugate(r, r);
}

NOINLINE void gt_cube(gt *r, const gt *a) {
  for (int k = 0; k < GT_DEGREE; k++) {
    fe_cube(&r->c[k], &a->c[k]);
  }
  gt_map_basis(r, 1);
}

NOINLINE void gt_frobenius(gt *r, const gt *a) {
  for (int k = 0; k < GT_DEGREE; k++) {
    fe_frobenius(&r->c[k], &a->c[k]);
  }
  gt_map_basis(r, FQ_DEGREE);
}

/* r = a^(3^times), for times >= 0. The power 3^6 fixes the basis, which so moves at most five
 * times. */
NOINLINE void gt_cube_times(gt *r, const gt *a, int times) {
  *r = *a;
  for (int i = 0; i < times % 6; i++) {
    gt_cube(r, r);
  }
  /* The six chains of cubings are interleaved, since each alone would wait on its own results. */
  for (int i = times % 6; i < times; i++) {
    for (int k = 0; k < GT_DEGREE; k++) {
      fe_cube(&r->c[k], &r->c[k]);
    }
  }
}
