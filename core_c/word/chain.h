/* A public exponent as the build recodes it: sliding windows, from the top. */
#pragma once

#include "word/word.h"

/* A chain's odd digits are below twice this in absolute value. */
#define CHAIN_TABLE 16

/* Double (or square) `shift` times, then add the digit's multiple. The first link has no shift and
 * a positive digit; the last one, and no other, has the digit 0. */
typedef struct {
  int16_t shift, digit;
} chain_link;

/* Where a digit's multiple stands in the table of 1, 3, 5, ... */
INLINE int chain_entry(int digit) {
  return (digit < 0 ? -digit : digit) / 2;
}

/* How much of that table the chain reads. */
INLINE int chain_entries(const chain_link *chain) {
  int last = 0;
  for (; chain->digit != 0; chain++) {
    last = chain_entry(chain->digit) > last ? chain_entry(chain->digit) : last;
  }
  return last + 1;
}
