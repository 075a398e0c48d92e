/* GF(3^m), m odd and below 128, in a polynomial basis: trit i is the coefficient of z^i. Elements
 * are always reduced. Products index tables by their operands, so this field is not constant-time.
 *
 * Needs FQ_DEGREE; and, as terms with the highest first, FQ_MODULUS_TERMS for z^m
 * reduced, FQ_ROOT_TERMS for z^(1/3) and FQ_ROOT_SQUARED_TERMS for z^(2/3). */
#pragma once

#include "word/memory.h"
#include "word/trit_string.h"

#define FQ_CHARACTERISTIC 3
#define FQ_WIDE_TRITS (2 * FQ_DEGREE - 1)
#define FQ_WIDE_VECTORS VECTORS_FOR(FQ_WIDE_TRITS)
#define PAIRS_IN_BYTE 4
#define TABLE_ENTRIES 9
_Static_assert(FQ_DEGREE < VEC_BITS, "an element is one vector of trits");

typedef trits fq;

typedef struct {
  trits v[FQ_WIDE_VECTORS];
} fq_wide;

/* One table for each pair k of trits in a byte: entry u + 3v is a * (u + vz) * z^(2k). A table is
 * the `nonzero` halves of its entries, then the `negative` ones, so that an offset fits a byte. */
typedef struct {
  vec v[2 * PAIRS_IN_BYTE * TABLE_ENTRIES];
} fq_factor;

static const fq FQ_ONE = {{1, 0}, {0, 0}};
static const trit_term FQ_MODULUS[] = FQ_MODULUS_TERMS;
static const trit_term FQ_ROOT_OF_Z[] = FQ_ROOT_TERMS;
static const trit_term FQ_ROOT_OF_Z_SQUARED[] = FQ_ROOT_SQUARED_TERMS;

INLINE void fq_add(fq *r, const fq *a, const fq *b) {
  *r = trits_add(*a, *b);
}

INLINE void fq_sub(fq *r, const fq *a, const fq *b) {
  *r = trits_sub(*a, *b);
}

INLINE void fq_neg(fq *r, const fq *a) {
  *r = trits_neg(*a);
}

INLINE void fq_mul_small(fq *r, const fq *a, int c) {
  *r = trits_times(*a, c);
}

INLINE void fq_wide_add(fq_wide *r, const fq_wide *a, const fq_wide *b) {
  UNROLL for (int i = 0; i < FQ_WIDE_VECTORS; i++) {
    r->v[i] = trits_add(a->v[i], b->v[i]);
  }
}

INLINE void fq_wide_sub(fq_wide *r, const fq_wide *a, const fq_wide *b) {
  UNROLL for (int i = 0; i < FQ_WIDE_VECTORS; i++) {
    r->v[i] = trits_sub(a->v[i], b->v[i]);
  }
}

INLINE void fq_wide_mul_small(fq_wide *r, const fq_wide *a, int c) {
  UNROLL for (int i = 0; i < FQ_WIDE_VECTORS; i++) {
    r->v[i] = trits_times(a->v[i], c);
  }
}

/* Rewrites the part of a from z^m up by the modulus, and returns the new length. */
INLINE int fq_fold(trits a[TRIT_STRING_VECTORS], int length) {
  if (length <= FQ_DEGREE) {
    return length;
  }
  const int excess = length - FQ_DEGREE;
  trits high[TRIT_STRING_VECTORS];
  UNROLL for (int i = 0; i < TRIT_STRING_VECTORS; i++) {
    high[i] = trits_window(a, length, FQ_DEGREE + i * VEC_BITS);
  }
  UNROLL for (int i = 0; i < TRIT_STRING_VECTORS; i++) {
    a[i] = trits_and(a[i], bits_mask(FQ_DEGREE, i));
  }
  UNROLL for (int term = 0; term < COUNT_OF(FQ_MODULUS); term++) {
    trits_add_multiple(a, high, excess, FQ_MODULUS[term]);
  }
  return excess + FQ_MODULUS[0].exponent;
}

/* Reduces a string, which it overwrites. Four folds take a cube down for any second term of the
 * modulus up to z^(m/2); those that are not needed compile to nothing. */
INLINE fq fq_from_string(trits a[TRIT_STRING_VECTORS], int length) {
  length = fq_fold(a, length);
  length = fq_fold(a, length);
  length = fq_fold(a, length);
  length = fq_fold(a, length);
  CHECK(length <= FQ_DEGREE);
  (void)length;
  return a[0];
}

INLINE void fq_reduce(fq *r, const fq_wide *a) {
  trits string[TRIT_STRING_VECTORS];
  UNROLL for (int i = 0; i < TRIT_STRING_VECTORS; i++) {
    string[i] = i < FQ_WIDE_VECTORS ? a->v[i] : TRITS_ZERO;
  }
  *r = fq_from_string(string, FQ_WIDE_TRITS);
}

/* a * z^shift, reduced only if it would not fit a vector. */
INLINE trits fq_shifted(fq a, int shift) {
  trits string[TRIT_STRING_VECTORS];
  UNROLL for (int i = 0; i < TRIT_STRING_VECTORS; i++) {
    string[i] = trits_window(&a, FQ_DEGREE, i * VEC_BITS - shift);
  }
  return FQ_DEGREE + shift <= VEC_BITS ? string[0] : fq_from_string(string, FQ_DEGREE + shift);
}

NOINLINE void fq_prepare(fq_factor *r, const fq *a) {
  const fq operand = *a;
  UNROLL for (int k = 0; k < PAIRS_IN_BYTE; k++) {
    const trits low = fq_shifted(operand, 2 * k);
    const trits high = fq_shifted(operand, 2 * k + 1);
    const trits sum = trits_add(high, low);
    const trits difference = trits_sub(high, low);
    const trits row[TABLE_ENTRIES] = {
        TRITS_ZERO,    low,        trits_neg(low),  high,
        sum,           difference, trits_neg(high), trits_neg(difference),
        trits_neg(sum)};
    UNROLL for (int u = 0; u < TABLE_ENTRIES; u++) {
      r->v[2 * k * TABLE_ENTRIES + u] = row[u].nonzero;
      r->v[(2 * k + 1) * TABLE_ENTRIES + u] = row[u].negative;
    }
  }
}

/* Byte j of offsets[k] is where, in bytes, pair k of byte j of b finds its entry in a table. */
INLINE void fq_table_offsets(vec offsets[PAIRS_IN_BYTE], fq b) {
  const word bits = 0x5555555555555555;
  const word pairs = 0x3333333333333333;
  const word high_nibbles = 0xf0f0f0f0f0f0f0f0;
  const vec u = (b.nonzero & bits) + (b.negative & bits);
  const vec v = ((b.nonzero >> 1) & bits) + ((b.negative >> 1) & bits);
  UNROLL for (int k = 0; k < 2; k++) {
    const vec high = (v >> (2 * k)) & pairs;
    const vec entries = ((u >> (2 * k)) & pairs) + (high << 1) + high;
    offsets[k] = (entries << 4) & high_nibbles;
    offsets[k + 2] = entries & high_nibbles;
  }
}

/* a times the first `pairs` pairs of trits in one byte of b, whose first offset is at `offsets`.
 * Volatile keeps those as byte loads, which are cheaper than extracting lanes. */
INLINE trits fq_mul_byte(const fq_factor *a, const volatile uint8_t *offsets, int pairs) {
  trits sum = TRITS_ZERO;
  UNROLL for (int k = 0; k < pairs; k++) {
    const unsigned offset = offsets[k * (int)sizeof(vec)];
    CHECK(offset < TABLE_ENTRIES * sizeof(vec));
    const vec *column = (const vec *)((const uint8_t *)a->v + offset);
    const trits entry = {column[2 * k * TABLE_ENTRIES], column[(2 * k + 1) * TABLE_ENTRIES]};
    sum = k == 0 ? entry : trits_add(sum, entry);
  }
  return sum;
}

/* A comb with a whole byte for a tooth, so that the sum moves by shuffles. */
NOINLINE void fq_mul_wide(fq_wide *r, const fq_factor *a, const fq *b) {
  vec offsets[PAIRS_IN_BYTE];
  fq_table_offsets(offsets, *b);
  const uint8_t *teeth = (const uint8_t *)offsets;
  const int top = FQ_DEGREE / 8;
  trits low = fq_mul_byte(a, teeth + top, (FQ_DEGREE % 8 + 1) / 2);
  trits high = TRITS_ZERO;
  /* Unrolled, V8 would load every entry first, and spill them all. */
  _Pragma("clang loop unroll(disable)") for (int tooth = top - 1; tooth >= 0; tooth--) {
    high = trits_byte_up(high, low);
    low = trits_add(trits_byte_up(low, TRITS_ZERO), fq_mul_byte(a, teeth + tooth, PAIRS_IN_BYTE));
  }
  UNROLL for (int i = 0; i < FQ_WIDE_VECTORS; i++) {
    r->v[i] = i == 0 ? low : high;
  }
}

INLINE void fq_sqr_wide(fq_wide *r, const fq *a) {
  fq_factor factor;
  fq_prepare(&factor, a);
  fq_mul_wide(r, &factor, a);
}

NOINLINE void fq_mul(fq *r, const fq *a, const fq *b) {
  fq_factor factor;
  fq_wide product;
  fq_prepare(&factor, a);
  fq_mul_wide(&product, &factor, b);
  fq_reduce(r, &product);
}

INLINE void fq_sqr(fq *r, const fq *a) {
  fq_mul(r, a, a);
}

NOINLINE void fq_cube(fq *r, const fq *a) {
  trits string[TRIT_STRING_VECTORS];
  trits_spread(string, *a, FQ_DEGREE);
  *r = fq_from_string(string, 3 * FQ_DEGREE - 2);
}

/* With a = a0^3 + z a1^3 + z^2 a2^3, the root is a0 + z^(1/3) a1 + z^(2/3) a2. */
NOINLINE void fq_root(fq *r, const fq *a) {
  const int third = (FQ_DEGREE + 1) / 3;
  const trits a1 = trits_gather(*a, FQ_DEGREE, 1);
  const trits a2 = trits_gather(*a, FQ_DEGREE, 2);
  trits sum[TRIT_STRING_VECTORS] = {trits_gather(*a, FQ_DEGREE, 0)};
  UNROLL for (int term = 0; term < COUNT_OF(FQ_ROOT_OF_Z); term++) {
    trits_add_multiple(sum, &a1, third, FQ_ROOT_OF_Z[term]);
  }
  UNROLL for (int term = 0; term < COUNT_OF(FQ_ROOT_OF_Z_SQUARED); term++) {
    trits_add_multiple(sum, &a2, third, FQ_ROOT_OF_Z_SQUARED[term]);
  }
  const int first = FQ_ROOT_OF_Z[0].exponent;
  const int second = FQ_ROOT_OF_Z_SQUARED[0].exponent;
  *r = fq_from_string(sum, third + (first > second ? first : second));
}

/* Itoh and Tsujii. t = a^(3 + 9 + ... + 3^(m-1)) makes at the norm, 1 or -1, so 1/a = at^2.
 * m - 1 cubings and at most 2 log m + 2 products. */
NOINLINE void fq_inv(fq *r, const fq *a) {
  fq power = *a; /* the exponent is `ones` ones in base 3 */
  fq shifted;
  int ones = 1;
  for (int bit = 30 - __builtin_clz(FQ_DEGREE - 1); bit >= 0; bit--) {
    shifted = power;
    for (int i = 0; i < ones; i++) {
      fq_cube(&shifted, &shifted);
    }
    fq_mul(&power, &power, &shifted);
    ones *= 2;
    if (((FQ_DEGREE - 1) >> bit) & 1) {
      fq_cube(&power, &power);
      fq_mul(&power, &power, a);
      ones++;
    }
  }
  fq_cube(&power, &power);
  fq_sqr(&power, &power);
  fq_mul(r, &power, a);
}

INLINE bool fq_is_zero(const fq *a) {
  return (a->nonzero[0] | a->nonzero[1]) == 0;
}

/* Whether the lowest nonzero coefficient is -1, which tells a from -a. */
INLINE bool fq_is_negative(const fq *a) {
  const int i = a->nonzero[0] == 0;
  return (a->nonzero[i] & (0 - a->nonzero[i]) & a->negative[i]) != 0;
}
