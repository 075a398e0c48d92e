/* A root in K of an irreducible quintic F over GF(q), where q = p^d for p = 2 or 3, K has degree 5,
 * and d is prime to 5. Not constant-time.
 *
 * R = GF(q)[X] / F is a second copy of K, and a root is the image of X under an isomorphism. Both
 * copies are GF(q) joined with the tiny field GF(p^5), so it is enough to match one element of
 * that: a trace gives one in R, and a search finds its counterpart in K. This takes 5d powers p in
 * R, and little arithmetic in K.
 *
 * A polynomial of degree below 5, such as an element of R, is held in an fe. A monic quintic is
 * held as the value of X^5 modulo it. */
#pragma once

#include "field/fe.h"

_Static_assert(FE_DEGREE == 5 && FQ_DEGREE % 5 != 0, "K is GF(q) joined with GF(p^5)");

/* Gauss-Jordan elimination on `count` columns. If the first `rank` are independent, they become the
 * first unit vectors, so that each other column in their span becomes its coordinates in them. */
NOINLINE bool columns_eliminate(fe *columns, int count, int rank) {
  for (int k = 0; k < rank; k++) {
    int pivot = k;
    while (fq_is_zero(&columns[k].c[pivot])) {
      if (++pivot == FE_DEGREE) {
        return false;
      }
    }
    fq inverse;
    fq_inv_fastest(&inverse, &columns[k].c[pivot]);
    /* Column k comes last, as the others read it. */
    for (int j = count - 1; j >= k; j--) {
      fe *column = &columns[j];
      fq weight;
      fe multiple;
      fq_mul(&weight, &column->c[pivot], &inverse);
      fe_mul_fq(&multiple, &columns[k], &weight);
      fe_sub(column, column, &multiple);
      column->c[pivot] = column->c[k];
      column->c[k] = weight;
    }
  }
  return true;
}

/* r = r X in R. */
NOINLINE void residue_mul_x(fe *r, const fe *quintic) {
  fe overflow;
  fe_mul_fq(&overflow, quintic, &r->c[4]);
  for (int i = 4; i > 0; i--) {
    fq_add(&r->c[i], &r->c[i - 1], &overflow.c[i]);
  }
  r->c[0] = overflow.c[0];
}

/* r is neither a nor b. */
NOINLINE void residue_mul(fe *r, const fe *a, const fe *b, const fe *quintic) {
  *r = (fe){0};
  for (int i = 4; i >= 0; i--) {
    fe term;
    residue_mul_x(r, quintic);
    fe_mul_fq(&term, a, &b->c[i]);
    fe_add(r, r, &term);
  }
}

/* r = r^p in R, given images[i] = X^(pi). */
NOINLINE void residue_frobenius(fe *r, const fe images[5]) {
  fe_wide high = {0};
  fe low = {0};
  UNROLL for (int i = 0; i < 5; i++) {
    fq power;
#if FQ_CHARACTERISTIC == 2
    fq_sqr(&power, &r->c[i]);
#else
    fq_cube(&power, &r->c[i]);
#endif
    if (FQ_CHARACTERISTIC * i < 5) {
      low.c[FQ_CHARACTERISTIC * i] = power;
      continue;
    }
    fq_factor factor;
    fq_prepare(&factor, &power);
    for (int j = 0; j < 5; j++) {
      fq_wide product;
      fq_mul_wide(&product, &factor, &images[i].c[j]);
      fq_wide_add(&high.c[j], &high.c[j], &product);
    }
  }
  fe_reduce(r, &high);
  fe_add(r, r, &low);
}

/* r = the trace of a = cX from R down to GF(p^5). Returns whether F is irreducible: it then divides
 * X^(q^5) - X but not X^q - X. */
NOINLINE bool residue_trace(fe *r, const fe *a, const fe images[5]) {
  fe power = *a;
  *r = (fe){0};
  for (int i = 0; i < 5 * FQ_DEGREE; i++) {
    if (i == FQ_DEGREE && fe_equal(&power, a)) {
      return false;
    }
    if (i % 5 == 0) {
      fe_add(r, r, &power);
    }
    residue_frobenius(&power, images);
  }
  return fe_equal(&power, a);
}

/* r = polynomial(x) + leading * x^5 in K, for a small integer `leading`. r is not x. */
NOINLINE void polynomial_evaluate(fe *r, const fe *polynomial, int leading, const fe *x) {
  fe_mul_small(r, x, leading);
  for (int i = 4; i >= 0; i--) {
    fq_add(&r->c[0], &r->c[0], &polynomial->c[i]);
    if (i > 0) {
      fe_mul(r, r, x);
    }
  }
}

/* Searches GF(p^5) for a root of a quintic over GF(p). */
NOINLINE bool small_quintic_root(fe *r, const fe *quintic) {
  const int p = FQ_CHARACTERISTIC;
  for (int candidate = p; candidate < p * p * p * p * p; candidate++) {
    for (int i = 0, digits = candidate; i < 5; i++, digits /= p) {
      fq_mul_small(&r->c[i], &FQ_ONE, digits % p);
    }
    fe value;
    polynomial_evaluate(&value, quintic, -1, r);
    if (fe_is_zero(&value)) {
      return true;
    }
  }
  return false;
}

/* Finds one of the five roots. Returns false if the quintic is reducible. */
NOINLINE bool quintic_root(fe *r, const fe *quintic) {
  static const uint8_t z_bytes[FQ_BYTES] = {FQ_CHARACTERISTIC};
  fe images[5];
  fe_set_small(&images[0], 1);
  for (int i = 1; i < 5; i++) {
    images[i] = images[i - 1];
    for (int j = 0; j < FQ_CHARACTERISTIC; j++) {
      residue_mul_x(&images[i], quintic);
    }
  }
  fq z;
  fq_from_bytes(&z, z_bytes);
  fe multiple = {.c[1] = FQ_ONE};
  /* The trace t of z^j X must lie outside GF(p). That fails once in p^4, and not for every j. */
  for (int j = 0; j < FQ_DEGREE; j++) {
    fe columns[7] = {images[0], [6] = {.c[1] = FQ_ONE}}; /* 1, t, ..., t^5, X */
    if (!residue_trace(&columns[1], &multiple, images)) {
      return false;
    }
    for (int i = 2; i <= 5; i++) {
      residue_mul(&columns[i], &columns[i - 1], &columns[1], quintic);
    }
    fe counterpart;
    if (columns_eliminate(columns, 7, 5) && small_quintic_root(&counterpart, &columns[5])) {
      polynomial_evaluate(r, &columns[6], 0, &counterpart);
      return true;
    }
    fq_mul(&multiple.c[1], &multiple.c[1], &z);
  }
  return false;
}
