/* GF(p) for p = 2^k - c, with 40 <= k <= 255 and c < 2^12. Constant time.
 *
 * An element is FQ_LIMBS signed limbs, and limb i has the weight 2^ceil(i k / FQ_LIMBS), so that
 * the limb above the last one folds onto the first by a product with c alone (Bernstein,
 * "Curve25519", section 4).
 *
 * Bounds: every function returns limbs of at most 5/4 of 2^width in size, so chains of operations
 * on fq have no limit. An fq_wide holds a signed sum of up to FQ_WIDE_PRODUCTS products, where a
 * small multiple counts as that many.
 *
 * Needs FQ_BITS (k), FQ_OFFSET (c) and FQ_LIMBS. */
#pragma once

#include "field/prime/signed_limbs.h"
#include "word/mask.h"

#ifdef FQ_INVERSE_BY_DIVISION
#include "field/prime/montgomery/montgomery_divide.h"
#endif

#define FQ_WIDE_PRODUCTS 48

#define FQ_NARROWEST (FQ_BITS / FQ_LIMBS)
#define FQ_WIDEST ((FQ_BITS + FQ_LIMBS - 1) / FQ_LIMBS)
/* No column of one product is larger: FQ_LIMBS terms, each doubled at most once. */
#define FQ_COLUMN_BOUND ((int64_t)(50 * FQ_LIMBS) << (2 * FQ_WIDEST - 4))
_Static_assert(FQ_COLUMN_BOUND < INT64_MAX / (FQ_WIDE_PRODUCTS + 1), "the limbs are too wide");
_Static_assert(FQ_NARROWEST >= 20 && FQ_OFFSET < 1 << 12, "a folded carry must fit in a limb");

static const fq FQ_ONE = {{1}};

/* The exponent of the weight of limb or column i. */
INLINE int fq_place(int i) {
  return (i * FQ_BITS + FQ_LIMBS - 1) / FQ_LIMBS;
}

INLINE int fq_width(int i) {
  return fq_place(i + 1) - fq_place(i);
}

INLINE int32_t fq_limb_mask(int i) {
  return (1 << fq_width(i)) - 1;
}

INLINE int fq_excess(int i, int j) {
  return 1 << (fq_place(i) + fq_place(j) - fq_place(i + j));
}

/* Every limb passes its carry on at once. In: limbs of at most 60 times 2^width. */
INLINE void fq_carry_lightly(fq *r, const int32_t limbs[FQ_LIMBS]) {
  int32_t carry = FQ_OFFSET * (limbs[FQ_LIMBS - 1] >> fq_width(FQ_LIMBS - 1));
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    const int32_t limb = limbs[i];
    r->limb[i] = (limb & fq_limb_mask(i)) + carry;
    carry = limb >> fq_width(i);
  }
  CHECK(fq_is_carried(r));
}

/* Moves the excess of column i into the next, or from the last round to the first. */
INLINE void fq_carry_column(int64_t columns[FQ_LIMBS], int i) {
  const int64_t carry = columns[i] >> fq_width(i);
  columns[i] &= fq_limb_mask(i);
  columns[(i + 1) % FQ_LIMBS] += i == FQ_LIMBS - 1 ? FQ_OFFSET * carry : carry;
}

/* Carries columns of which the last is at most `bound`, and spoils them. */
INLINE void fq_carry(fq *r, int64_t columns[FQ_LIMBS], int64_t bound) {
  /* From five limbs up, a second chain starts half way round, to halve the latency. */
  const int half = FQ_LIMBS < 5 ? FQ_LIMBS : (FQ_LIMBS + 1) / 2;
  UNROLL for (int i = 0; i <= half; i++) {
    fq_carry_column(columns, i % FQ_LIMBS);
    if (half < FQ_LIMBS && half + i <= FQ_LIMBS) {
      fq_carry_column(columns, (half + i) % FQ_LIMBS);
    }
  }
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    r->limb[i] = (int32_t)columns[i];
  }
  /* What came round has ended in limb 1. */
  if (((bound >> (2 * FQ_NARROWEST)) + 2) * FQ_OFFSET >= 1 << (FQ_NARROWEST - 2)) {
    fq_carry_lightly(r, r->limb);
  }
  CHECK(fq_is_carried(r));
}

/* Reduces a sum of at most `products` products, a constant. */
INLINE void fq_reduce_sum(fq *r, const fq_wide *a, int products) {
  const int64_t bound = products * FQ_COLUMN_BOUND;
  int64_t columns[FQ_LIMBS];
  UNROLL for (int i = 0; i < FQ_COLUMNS; i++) {
    const int64_t column = a->column[i];
    CHECK(-bound <= column && column <= bound);
    if (i < FQ_LIMBS) {
      columns[i] = column;
    } else if (bound < INT64_MAX / (FQ_OFFSET + 2)) {
      columns[i - FQ_LIMBS] += FQ_OFFSET * column;
    } else {
      /* c times the whole column could overflow, so its two parts fold one by one. */
      columns[i - FQ_LIMBS] += FQ_OFFSET * (column & fq_limb_mask(i));
      columns[i - FQ_LIMBS + 1] += FQ_OFFSET * (column >> fq_width(i));
    }
  }
  fq_carry(r, columns, bound);
}

CONTRACT inline void fq_add(fq *r, const fq *a, const fq *b) {
  int32_t sum[FQ_LIMBS];
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    sum[i] = a->limb[i] + b->limb[i];
  }
  fq_carry_lightly(r, sum);
}

CONTRACT inline void fq_sub(fq *r, const fq *a, const fq *b) {
  int32_t difference[FQ_LIMBS];
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    difference[i] = a->limb[i] - b->limb[i];
  }
  fq_carry_lightly(r, difference);
}

NOINLINE void fq_mul_int(fq *r, const fq *a, int c) {
  int64_t columns[FQ_LIMBS];
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    columns[i] = (int64_t)a->limb[i] * c;
  }
  fq_carry(r, columns, (int64_t)1 << (FQ_WIDEST + 32));
}

/* c may be any int. */
INLINE void fq_mul_small(fq *r, const fq *a, int c) {
  if (c == 1) {
    *r = *a;
  } else if (__builtin_constant_p(c) && -8 <= c && c <= 8) {
    int32_t multiple[FQ_LIMBS];
    UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
      multiple[i] = a->limb[i] * c;
    }
    fq_carry_lightly(r, multiple);
  } else {
    fq_mul_int(r, a, c);
  }
}

INLINE void fq_reduce(fq *r, const fq_wide *a) {
  fq_reduce_sum(r, a, FQ_WIDE_PRODUCTS);
}

NOINLINE void fq_mul(fq *r, const fq *a, const fq *b) {
  fq_wide product;
  fq_mul_wide(&product, a, b);
  fq_reduce_sum(r, &product, 1);
}

/* r = a^(2^times). */
NOINLINE void fq_sqr_times(fq *r, const fq *a, int times) {
  fq power = *a;
  for (int i = 0; i < times; i++) {
    fq_wide square;
    fq_sqr_wide(&square, &power);
    fq_reduce_sum(&power, &square, 1);
  }
  *r = power;
}

INLINE void fq_sqr(fq *r, const fq *a) {
  fq_sqr_times(r, a, 1);
}

/* r = a^(2^bits - deficit), for a deficit from 1 to 2^16. The run of ones at the top of the
 * exponent takes one product for each doubling of its length. */
NOINLINE void fq_pow_below(fq *r, const fq *a, int bits, int deficit) {
  const int tail = 32 - __builtin_clz(deficit);
  const int ones = bits - tail;
  fq power = *a;
  for (int place = 30 - __builtin_clz(ones); place >= 0; place--) {
    fq shifted;
    fq_sqr_times(&shifted, &power, ones >> (place + 1));
    fq_mul(&power, &power, &shifted);
    if ((ones >> place) & 1) {
      fq_sqr(&power, &power);
      fq_mul(&power, &power, a);
    }
  }
  for (int place = tail - 1; place >= 0; place--) {
    fq_sqr(&power, &power);
    if ((((1 << tail) - deficit) >> place) & 1) {
      fq_mul(&power, &power, a);
    }
  }
  *r = power;
}

#ifndef FQ_INVERSE_BY_DIVISION
INLINE void fq_inv(fq *r, const fq *a) {
  fq_pow_below(r, a, FQ_BITS, FQ_OFFSET + 2);
}
#endif

/* Adds a small integer and carries from the bottom to the top. Returns the multiple of 2^k. */
INLINE int32_t fq_ripple(fq *r, const fq *a, int32_t carry) {
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    const int32_t limb = a->limb[i] + carry;
    r->limb[i] = limb & fq_limb_mask(i);
    carry = limb >> fq_width(i);
  }
  return carry;
}

/* The least residue, in limbs from 0 to 2^width - 1. */
NOINLINE void fq_normalize(fq *r, const fq *a) {
  CHECK(fq_is_carried(a));
  /* With the multiples of 2^k folded in and p added, the value lies between 0 and 2p + 2c. */
  fq sum;
  int32_t top = fq_ripple(&sum, a, 0);
  top = 1 + fq_ripple(&sum, &sum, FQ_OFFSET * (top - 1));
  /* That is sum + top p + top c, and sum + top c is below 2p. */
  fq trial;
  const int32_t over = fq_ripple(&trial, &sum, FQ_OFFSET * (top + 1));
  fq_ripple(r, &sum, FQ_OFFSET * (top + over));
}

NOINLINE mask fq_zero_mask(const fq *a) {
  fq least;
  fq_normalize(&least, a);
  int32_t bits = 0;
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    bits |= least.limb[i];
  }
  return mask_if_zero((word)bits);
}

INLINE bool fq_is_zero(const fq *a) {
  return fq_zero_mask(a) & 1;
}

INLINE void fq_select(fq *r, mask take_a, const fq *a, const fq *b) {
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    r->limb[i] = b->limb[i] ^ ((int32_t)take_a & (a->limb[i] ^ b->limb[i]));
  }
}

/* Whatever it returns, r is the integer's low k bits. */
NOINLINE bool fq_from_bytes(fq *r, const uint8_t bytes[FQ_BYTES]) {
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    const int first = fq_place(i) / 8;
    word window = 0;
    UNROLL for (int j = 0; j < 5; j++) {
      window |= first + j < FQ_BYTES ? (word)bytes[first + j] << (8 * j) : 0;
    }
    r->limb[i] = (int32_t)(window >> (fq_place(i) % 8)) & fq_limb_mask(i);
  }
  fq trial;
  const int above = bytes[FQ_BYTES - 1] >> (FQ_BITS - 8 * (FQ_BYTES - 1));
  return mask_if_zero((word)(above | fq_ripple(&trial, r, FQ_OFFSET))) & 1;
}

NOINLINE void fq_to_bytes(uint8_t bytes[FQ_BYTES], const fq *a) {
  fq least;
  fq_normalize(&least, a);
  word pending = 0;
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    pending |= (word)least.limb[i] << (fq_place(i) % 8);
    const int end = i == FQ_LIMBS - 1 ? FQ_BYTES : fq_place(i + 1) / 8;
    UNROLL for (int j = fq_place(i) / 8; j < end; j++) {
      bytes[j] = (uint8_t)pending;
      pending >>= 8;
    }
  }
}

#ifdef FQ_INVERSE_BY_DIVISION
/* r = a / b, or 0 if b = 0. Division steps want limbs of one width, FQ_LIMB_BITS. Needs FQ_MODULUS
 * in those, and FQ_MODULUS_INVERSE. Unrolled, it would add a twentieth to an app. */
NOINLINE __attribute__((minsize)) void fq_div(fq *r, const fq *a, const fq *b) {
  static const limbs modulus = {.limb = FQ_MODULUS};
  limbs integers[2] = {0};
  NO_UNROLL for (int n = 0; n < 2; n++) {
    fq least;
    fq_normalize(&least, n == 0 ? a : b);
    NO_UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
      const word shifted = (word)least.limb[i] << (fq_place(i) % FQ_LIMB_BITS);
      int32_t *pair = &integers[n].limb[fq_place(i) / FQ_LIMB_BITS];
      pair[0] |= (int32_t)(shifted & FQ_LIMB_MASK);
      pair[1] |= (int32_t)(shifted >> FQ_LIMB_BITS);
    }
  }
  limbs quotient;
  limbs_divide(&quotient, &integers[0], &integers[1], &modulus, FQ_MODULUS_INVERSE);
  int64_t sums[FQ_LIMBS];
  UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    sums[i] = quotient.limb[i] * ((int64_t)1 << (i * FQ_LIMB_BITS - fq_place(i)));
  }
  fq_carry(r, sums, FQ_COLUMN_BOUND);
}

INLINE void fq_inv(fq *r, const fq *a) {
  fq_div(r, &FQ_ONE, a);
}
#endif

/* The little-endian integer, modulo p. */
NOINLINE void fq_from_hash(fq *r, const uint8_t bytes[FQ_HASH_BYTES]) {
  *r = (fq){{0}};
  for (int i = FQ_HASH_BYTES - 1; i >= 0; i--) {
    fq_mul_small(r, r, 256);
    fq_add(r, r, &(fq){{bytes[i]}});
  }
}
