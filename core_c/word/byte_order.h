/* The core is little-endian, and some standards are not. */
#pragma once

#include "word/word.h"

/* r and a do not overlap. */
NOINLINE void bytes_reverse(uint8_t *r, const uint8_t *a, int length) {
  NO_UNROLL for (int i = 0; i < length; i++) {
    r[i] = a[length - 1 - i];
  }
}
