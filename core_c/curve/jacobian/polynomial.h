/* Polynomials over fe, of the degrees that Cantor's algorithm meets. A result may alias any
 * operand. Not constant-time.
 *
 * Needs CURVE_GENUS, at least 2. */
#pragma once

#include "field/fe.h"
#include "word/memory.h"

/* The longest is the square of a composed v, of degree 2 (2g - 1). */
#define POLYNOMIAL_TERMS (4 * CURVE_GENUS - 1)

/* Lowest coefficient first; those above the degree are undefined. 0 has degree -1. */
typedef struct {
  int degree;
  fe c[POLYNOMIAL_TERMS];
} polynomial;

INLINE void polynomial_trim(polynomial *r, int degree_at_most) {
  r->degree = degree_at_most;
  while (r->degree >= 0 && fe_is_zero(&r->c[r->degree])) {
    r->degree--;
  }
}

NOINLINE void polynomial_set(polynomial *r, const fe *coefficients, int count) {
  for (int i = 0; i < count; i++) {
    r->c[i] = coefficients[i];
  }
  polynomial_trim(r, count - 1);
}

INLINE void polynomial_copy(polynomial *r, const polynomial *a) {
  polynomial_set(r, a->c, a->degree + 1);
}

NOINLINE void polynomial_from_fq(polynomial *r, const fq *coefficients, int count) {
  for (int i = 0; i < count; i++) {
    r->c[i] = (fe){0};
    r->c[i].c[0] = coefficients[i];
  }
  polynomial_trim(r, count - 1);
}

NOINLINE void polynomial_add(polynomial *r, const polynomial *a, const polynomial *b) {
  const polynomial *longer = a->degree > b->degree ? a : b;
  for (int i = 0; i <= longer->degree; i++) {
    if (i <= a->degree && i <= b->degree) {
      fe_add(&r->c[i], &a->c[i], &b->c[i]);
    } else {
      r->c[i] = longer->c[i];
    }
  }
  polynomial_trim(r, longer->degree);
}

NOINLINE void polynomial_neg(polynomial *r, const polynomial *a) {
  for (int i = 0; i <= a->degree; i++) {
    fe_neg(&r->c[i], &a->c[i]);
  }
  r->degree = a->degree;
}

NOINLINE void polynomial_sub(polynomial *r, const polynomial *a, const polynomial *b) {
  polynomial negated;
  polynomial_neg(&negated, b);
  polynomial_add(r, a, &negated);
}

/* r = c a, for a c that is not 0 and no part of r. */
NOINLINE void polynomial_scale(polynomial *r, const polynomial *a, const fe *c) {
  for (int i = 0; i <= a->degree; i++) {
    fe_mul(&r->c[i], &a->c[i], c);
  }
  r->degree = a->degree;
}

NOINLINE void polynomial_mul(polynomial *r, const polynomial *a, const polynomial *b) {
  const int degree = a->degree < 0 || b->degree < 0 ? -1 : a->degree + b->degree;
  CHECK(degree < POLYNOMIAL_TERMS);
  /* Downwards, as coefficient k is the last to read coefficient k of an operand. */
  for (int k = degree; k >= 0; k--) {
    fe sum = {0};
    for (int i = k > b->degree ? k - b->degree : 0; i <= k && i <= a->degree; i++) {
      fe product;
      fe_mul(&product, &a->c[i], &b->c[k - i]);
      fe_add(&sum, &sum, &product);
    }
    r->c[k] = sum;
  }
  r->degree = degree;
}

/* Makes a nonzero r monic, and gives the factor that did it. */
NOINLINE void polynomial_make_monic(polynomial *r, fe *factor) {
  fe_set_small(factor, 1);
  if (!fe_equal(&r->c[r->degree], factor)) {
    fe_inv(factor, &r->c[r->degree]);
    polynomial_scale(r, r, factor);
  }
}

/* Divides a by a monic b, which neither result may alias. Either result may be NULL. */
NOINLINE void polynomial_divide(polynomial *quotient, polynomial *remainder, const polynomial *a,
                                const polynomial *b) {
  polynomial rest;
  polynomial_copy(&rest, a);
  const int shift = rest.degree - b->degree;
  for (int i = shift; i >= 0; i--) {
    /* Without a remainder, only the places that become the quotient matter. */
    for (int j = b->degree - 1; j >= 0 && (remainder != NULL || i + j >= b->degree); j--) {
      fe product;
      fe_mul(&product, &rest.c[i + b->degree], &b->c[j]);
      fe_sub(&rest.c[i + j], &rest.c[i + j], &product);
    }
  }
  if (quotient != NULL) {
    polynomial_set(quotient, rest.c + b->degree, shift < 0 ? 0 : shift + 1);
  }
  if (remainder != NULL) {
    polynomial_set(remainder, rest.c, shift < 0 ? rest.degree + 1 : b->degree);
  }
}

/* Euclid's algorithm: the monic gcd of a and a monic b, and the s with s a = gcd (mod b). */
NOINLINE void polynomial_gcd(polynomial *gcd, polynomial *s, const polynomial *a,
                             const polynomial *b) {
  polynomial rest[2];
  polynomial multiple[2]; /* rest[i] = multiple[i] a (mod b) */
  polynomial_copy(&rest[0], b);
  polynomial_divide(NULL, &rest[1], a, b);
  multiple[0].degree = -1;
  polynomial_from_fq(&multiple[1], &FQ_ONE, 1);
  int last = 1;
  for (; rest[last].degree >= 0; last ^= 1) {
    fe factor;
    polynomial quotient;
    polynomial_make_monic(&rest[last], &factor);
    polynomial_scale(&multiple[last], &multiple[last], &factor);
    polynomial_divide(&quotient, &rest[last ^ 1], &rest[last ^ 1], &rest[last]);
    polynomial_mul(&quotient, &quotient, &multiple[last]);
    polynomial_sub(&multiple[last ^ 1], &multiple[last ^ 1], &quotient);
  }
  polynomial_copy(gcd, &rest[last ^ 1]);
  polynomial_copy(s, &multiple[last ^ 1]);
}

NOINLINE void polynomial_evaluate(fe *r, const polynomial *a, const fe *x) {
  fe sum = {0};
  for (int i = a->degree; i >= 0; i--) {
    fe_mul(&sum, &sum, x);
    fe_add(&sum, &sum, &a->c[i]);
  }
  *r = sum;
}
