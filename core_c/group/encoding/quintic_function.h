/* Compression for r = 5 on y^2 + y = x^3 + x + b in characteristic 2 and on y^2 = x^3 - x + b in
 * characteristic 3. A point of trace zero and its conjugates are the zeros of one function gy + h
 * over GF(q), with g = x + c1 and h = c2 x^2 + c3 x + c4. The encoding is the byte 1 + the rank of
 * x among its conjugates, then c1 to c4.
 *
 * Needs CURVE_B. */
#pragma once

#include "curve/weierstrass/affine_point.h"
#include "field/extension/conjugate_rank.h"
#include "field/extension/quintic_root.h"
#include "word/memory.h"

_Static_assert(POINT_BYTES == 1 + 4 * FQ_BYTES, "the layout");

/* y, x^2, x and 1 are independent over GF(q): a relation would be a function with five zeros and
 * a pole of order four at most. */
NOINLINE void point_compress(uint8_t *bytes, const point *p) {
  memset(bytes, 0, POINT_BYTES);
  if (!p->finite) {
    return;
  }
  fe columns[5] = {[1] = p->x, [3] = p->y}; /* 1, x, x^2, y, -xy */
  fe_set_small(&columns[0], 1);
  fe_sqr(&columns[2], &p->x);
  fe_mul(&columns[4], &p->x, &p->y);
  fe_neg(&columns[4], &columns[4]);
  columns_eliminate(columns, 5, 4);
  bytes[0] = (uint8_t)(1 + fe_rank(&p->x));
  for (int i = 0; i < 4; i++) {
    fq_to_bytes(bytes + 1 + i * FQ_BYTES, &columns[4].c[3 - i]);
  }
}

/* Putting y = -h/g into the curve gives g^2 (x^3 - x + b) - h^2, plus gh in characteristic 2.
 * Products modulo X^5 leave out just the leading term. */
INLINE void quintic_of_function(fe *quintic, const fe *g, const fe *h) {
  const fe truncation = {0};
  fe cubic = {.c[3] = FQ_ONE};
  fe factor;
  fe product;
  fq_neg(&cubic.c[1], &FQ_ONE);
  fq_mul_small(&cubic.c[0], &FQ_ONE, CURVE_B);
  residue_mul(&factor, g, g, &truncation);
  residue_mul(&product, &factor, &cubic, &truncation);
  fe_mul_small(&factor, g, FQ_CHARACTERISTIC == 2);
  fe_sub(&factor, h, &factor);
  residue_mul(quintic, &factor, h, &truncation);
  fe_sub(quintic, quintic, &product);
}

NOINLINE bool point_decompress(point *r, const uint8_t *bytes) {
  *r = (point){.finite = bytes[0] != 0};
  if (!r->finite) {
    return true;
  }
  fe g = {.c[1] = FQ_ONE};
  fe h = {0};
  bool valid = bytes[0] <= FE_DEGREE && fq_from_bytes(&g.c[0], bytes + 1);
  for (int i = 1; i < 4; i++) {
    valid &= fq_from_bytes(&h.c[3 - i], bytes + 1 + i * FQ_BYTES);
  }
  fe quintic;
  quintic_of_function(&quintic, &g, &h);
  if (!valid || !quintic_root(&r->x, &quintic)) {
    return false;
  }
  for (int i = 1; i < FE_DEGREE && 1 + fe_rank(&r->x) != bytes[0]; i++) {
    fe_frobenius(&r->x, &r->x);
  }
  fe divisor;
  polynomial_evaluate(&divisor, &g, 0, &r->x);
  polynomial_evaluate(&r->y, &h, 0, &r->x);
  fe_inv(&divisor, &divisor);
  fe_mul(&r->y, &r->y, &divisor);
  fe_neg(&r->y, &r->y);
  return true;
}
