/* Every function of field/fq.h, on elements that come as bytes or as bare limbs. */
#pragma once

#include "exports/abi.h"
#include "field/fq.h"

#ifdef FQ_INVERSE_VAR
#include "field/prime/inverse_var.h"
#define fq_inv fq_inv_var
#endif

#ifndef FQ_WIDE_PRODUCTS
#define FQ_WIDE_PRODUCTS 18
#endif
#define ELEMENT_ROOM 256

/* Whether it is in limbs (a byte), then ELEMENT_ROOM bytes. */
INLINE void take_element(fq *r, const uint8_t **in) {
  const bool in_limbs = *take(in, 1);
  const uint8_t *bytes = take(in, ELEMENT_ROOM);
  if (in_limbs) {
    memcpy(r, bytes, sizeof(fq));
  } else {
    fq_from_bytes(r, bytes);
  }
}

/* a and b at the bounds of a product; x and y at those of a sum; c (two bytes); FQ_HASH_BYTES ->
 * whether a is zero, whether the hash begins with a reduced element, the count n of wide products,
 * then the results in the order below. */
EXPORT(run) {
  fq a, b, x, y, r[11];
  take_element(&a, &in);
  take_element(&b, &in);
  take_element(&x, &in);
  take_element(&y, &in);
  int16_t c;
  memcpy(&c, take(&in, 2), 2);
  *out++ = fq_is_zero(&a);
  *out++ = fq_from_bytes(&r[0], in);
  *out++ = FQ_WIDE_PRODUCTS;

  fq_add(&r[0], &x, &y);
  fq_sub(&r[1], &x, &y);
  fq_mul_small(&r[2], &x, c);
  fq_neg(&r[3], &a);
  fq_mul(&r[4], &a, &b);
  fq_sqr(&r[5], &a);
  fq_inv(&r[6], &a);
  fq_from_hash(&r[7], in);

  /* n ab, and then a^2 - (n - 1) ab. */
  fq_factor factor;
  fq_wide product, sum = {0}, square;
  fq_prepare(&factor, &a);
  fq_mul_wide(&product, &factor, &b);
  for (int i = 0; i < FQ_WIDE_PRODUCTS; i++) {
    fq_wide_add(&sum, &sum, &product);
  }
  fq_reduce(&r[8], &sum);
  fq_sqr_wide(&square, &a);
  fq_wide_mul_small(&product, &product, FQ_WIDE_PRODUCTS - 1);
  fq_wide_sub(&square, &square, &product);
  fq_reduce(&r[9], &square);

#if FQ_CHARACTERISTIC == 0
  r[10] = a;
#else
  fq_root(&r[10], &a);
#endif
  for (int i = 0; i < COUNT_OF(r); i++) {
    fq_to_bytes(out + i * FQ_BYTES, &r[i]);
  }
  return STATUS_OK;
}
