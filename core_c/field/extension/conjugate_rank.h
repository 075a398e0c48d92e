/* Tells the conjugates of an element apart. Constant time where the field is. */
#pragma once

#include "field/fe.h"
#include "word/mask.h"

/* How many conjugates of x precede it. Lists of coefficients are compared from the first, each as
 * an integer. */
NOINLINE uint8_t fe_rank(const fe *x) {
  uint8_t own[FE_BYTES];
  uint8_t other[FE_BYTES];
  fe conjugate = *x;
  word rank = 0;
  fe_to_bytes(own, x);
  for (int i = 1; i < FE_DEGREE; i++) {
    fe_frobenius(&conjugate, &conjugate);
    fe_to_bytes(other, &conjugate);
    word borrow = 0;
    for (int start = FE_BYTES - FQ_BYTES; start >= 0; start -= FQ_BYTES) {
      for (int j = start; j < start + FQ_BYTES; j++) {
        borrow = word_opaque((word)other[j] - own[j] - borrow) >> 63;
      }
    }
    rank += borrow;
  }
  return (uint8_t)rank;
}
