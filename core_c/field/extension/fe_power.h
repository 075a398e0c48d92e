/* The power by a public exponent in fe. Constant time in the element where the base field is. */
#pragma once

#include "field/fe.h"
#include "word/chain.h"

INLINE void fe_chain_square(void *r, int times) {
  for (int i = 0; i < times; i++) {
    fe_sqr(r, r);
  }
}

INLINE void fe_chain_multiply(void *r, const void *a, int sign __attribute__((unused))) {
  fe_mul(r, r, a);
}

/* r = a^exponent, for a chain of positive digits. r may be a. */
INLINE void fe_pow(fe *r, const fe *a, const chain_link *exponent) {
  fe table[CHAIN_TABLE];
  chain_power(r, a, exponent, table, sizeof(fe), fe_chain_square, fe_chain_multiply);
}
