/* Functions on y^2 = x^7 - x + d whose only pole is at infinity, and their products over the points
 * of a divisor. The points themselves may need GF(q^2) or GF(q^3), so such a product is taken as a
 * norm from the ring GF(q)[X] / u(X), in which (X, v(X)) is each of them at once.
 * Not constant-time.
 *
 * Needs CURVE_D. */
#pragma once

#include "curve/jacobian/divisor.h"

/* x has a pole of order 2, and y one of order 7. */
#define Y_ORDER 7
/* That of multiplication by 7, which is 8 for each point. */
#define FUNCTION_ORDER (8 * CURVE_GENUS)

/* c[n] belongs to the monomial whose pole has order n: x^i for n = 2i, and y x^i for n = 7 + 2i.
 * Those above `order` are undefined. */
typedef struct {
  int order;
  fe c[FUNCTION_ORDER + 1];
} function;

/* r may not alias a or b. Only inline functions take one, so that every call is direct. */
typedef void function_product(function *r, const function *a, const function *b);

/* Raises the order of r to at least `order`, with zeros. */
NOINLINE void function_extend(function *r, int order) {
  CHECK(order <= FUNCTION_ORDER);
  while (r->order < order) {
    r->c[++r->order] = (fe){0};
  }
}

INLINE void function_set_zero(function *r, int order) {
  r->order = -1;
  function_extend(r, order);
}

NOINLINE void function_mul(function *r, const function *a, const function *b) {
  function_set_zero(r, a->order + b->order);
  for (int i = 0; i <= a->order; i++) {
    for (int j = 0; j <= b->order; j++) {
      if (fe_is_zero(&a->c[i]) || fe_is_zero(&b->c[j])) {
        continue;
      }
      fe product;
      fe_mul(&product, &a->c[i], &b->c[j]);
      fe_add(&r->c[i + j], &r->c[i + j], &product);
      /* y^2 = x^7 - x + d. */
      if (i % 2 == 1 && j % 2 == 1) {
        fe_sub(&r->c[i + j - 12], &r->c[i + j - 12], &product);
        fe_mul_small(&product, &product, CURVE_D);
        fe_add(&r->c[i + j - 14], &r->c[i + j - 14], &product);
      }
    }
  }
}

/* r = X a mod u, for residues whose coefficients are functions of one order. r is not a. */
NOINLINE void residue_times_x(function *r, const function *a, const point *d) {
  for (int i = 0; i < d->weight; i++) {
    fq_factor factor;
    fq_prepare(&factor, d->u[i].c);
    r[i].order = a->order;
    for (int n = 0; n <= a->order; n++) {
      const fe *top = &a[d->weight - 1].c[n];
      r[i].c[n] = i > 0 ? a[i - 1].c[n] : (fe){0};
      if (!fe_is_zero(top)) {
        fe product;
        fq_mul_wide(product.c, &factor, top->c);
        fe_sub(&r[i].c[n], &r[i].c[n], &product);
      }
    }
  }
}

/* r = h(x - X, y v(X)) mod u, by Horner's rule, for an h of even order. `room` is as large as r. */
NOINLINE void residue_substitute(function *r, function *room, const function *h, const point *d) {
  for (int i = 0; i < d->weight; i++) {
    function_set_zero(&r[i], 0);
  }
  r[0].c[0] = h->c[h->order];
  for (int low = h->order - 2; low >= 0; low -= 2) {
    residue_times_x(room, r, d);
    for (int i = 0; i < d->weight; i++) {
      r[i].order += 2;
      function_extend(&room[i], r[i].order);
      for (int n = r[i].order; n >= 0; n--) {
        fe_sub(&r[i].c[n], n >= 2 ? &r[i].c[n - 2] : &(fe){0}, &room[i].c[n]);
      }
      if (r[i].order >= Y_ORDER) {
        fe product;
        fe_mul(&product, &h->c[low + Y_ORDER], &d->v[i]);
        fe_add(&r[i].c[Y_ORDER], &r[i].c[Y_ORDER], &product);
      }
    }
    fe_add(&r[0].c[0], &r[0].c[0], &h->c[low]);
  }
}

/* r = the determinant of rows 0 and 1, in columns i and j. */
INLINE void function_minor(function *r, function matrix[][CURVE_GENUS], int i, int j,
                           function_product *multiply) {
  function crossed;
  multiply(r, &matrix[0][i], &matrix[1][j]);
  multiply(&crossed, &matrix[0][j], &matrix[1][i]);
  for (int n = 0; n <= r->order; n++) {
    fe_sub(&r->c[n], &r->c[n], &crossed.c[n]);
  }
}

/* r = the product of h(x - xD, y yD) over the points of a divisor D other than the identity: the
 * determinant of multiplication by that residue. x and y obey whichever relations `multiply` has.
 */
INLINE void function_norm(function *r, const function *h, const point *d,
                          function_product *multiply) {
  function matrix[CURVE_GENUS][CURVE_GENUS];
  if (d->weight == 1) {
    residue_substitute(r, matrix[1], h, d);
    return;
  }
  residue_substitute(matrix[0], matrix[1], h, d);
  residue_times_x(matrix[1], matrix[0], d);
  if (d->weight == 2) {
    function_minor(r, matrix, 0, 1, multiply);
    return;
  }
  residue_times_x(matrix[2], matrix[1], d);
  function_set_zero(r, 0);
  for (int i = 0; i < 3; i++) {
    function minor;
    function term;
    function_minor(&minor, matrix, (i + 1) % 3, (i + 2) % 3, multiply);
    multiply(&term, &minor, &matrix[2][i]);
    function_extend(r, term.order);
    for (int n = 0; n <= term.order; n++) {
      fe_add(&r->c[n], &r->c[n], &term.c[n]);
    }
  }
}
