/* The multiple or power by a secret scalar, in any group whose law has no exception. The scalar is
 * split by an endomorphism, and its parts share their doublings. Constant time. */
#pragma once

#include "scalar/window.h"
#include "word/chain.h"

/* The room that split_power needs, in elements: a table for each part, and one entry. */
#define SPLIT_POWER_ROOM (SPLIT_PARTS * WINDOW_TABLE + 1)

/* r = 1/r if the mask is set; and r = r^lambda, for the eigenvalue of scalar/split.h. */
typedef void split_invert_if(void *r, mask invert);
typedef void split_endomorphism(void *r);

/* r = a^k for elements of `size` bytes, written as a product as in word/chain.h. `room` starts with
 * the neutral element and then a, which is a member. */
INLINE void split_power(void *r, void *room, size_t size, const scalar *k, chain_square *square,
                        chain_multiply *multiply, split_invert_if *invert_if,
                        split_endomorphism *endomorphism) {
  uint8_t *tables = pointer_opaque(room);
  NO_UNROLL for (int i = 2; i < WINDOW_TABLE; i++) {
    memcpy(tables + i * size, tables + (i % 2 == 0 ? i / 2 : i - 1) * size, size);
    if (i % 2 == 0) {
      square(tables + i * size, 1);
    } else {
      multiply(tables + i * size, tables + size, 1);
    }
  }
  NO_UNROLL for (int i = WINDOW_TABLE; i < SPLIT_PARTS * WINDOW_TABLE; i++) {
    memcpy(tables + i * size, tables + (i - WINDOW_TABLE) * size, size);
    endomorphism(tables + i * size);
  }

  signed_scalar parts[SPLIT_PARTS];
  scalar_split(parts, k);
  uint8_t *entry = tables + (SPLIT_POWER_ROOM - 1) * size;
  NO_UNROLL for (int index = WINDOW_COUNT - 1; index >= 0; index--) {
    NO_UNROLL for (int j = 0; j < SPLIT_PARTS; j++) {
      const window_digit digit = window_digit_at(&parts[j], index);
      window_look_up(entry, tables + j * WINDOW_TABLE * size, size, digit);
      invert_if(entry, digit.negative);
      if (index == WINDOW_COUNT - 1 && j == 0) {
        memcpy(r, entry, size);
      } else {
        multiply(r, entry, 1);
      }
    }
    square(r, index > 0 ? WINDOW_BITS : 0);
  }
}
