/* GF(7^m), 16 < m <= 30, in a polynomial basis: byte i is the coefficient of z^i, from 0 to 6.
 * Bytes are added as whole words, with bounds that keep every carry out. Products index tables by
 * their operands, so this field is not constant-time.
 *
 * Needs FQ_DEGREE and FQ_BYTES; FQ_REDUCTION, the two digits of z^m = r0 + r1 z; and the images of
 * the basis under the seventh power and root, FQ_POWER_MATRIX and FQ_ROOT_MATRIX. */
#pragma once

#include "word/bit_string.h"
#include "word/memory.h"

#define FQ_CHARACTERISTIC 7
#define FQ_BITS (8 * FQ_DEGREE)
#define EACH_BYTE(value) (0x0101010101010101u * (word)(value))
/* Integers are converted ten digits at a time. */
#define FQ_CHUNK_DIGITS 10
#define FQ_CHUNK 282475249u
#define FQ_CHUNKS 3
_Static_assert(FQ_DEGREE > 16 && FQ_DEGREE <= FQ_CHUNKS * FQ_CHUNK_DIGITS, "two vectors of digits");

typedef struct {
  vec v[2];
} fq;

/* Folding a product costs less than keeping its upper half reduced, so it is folded at once. */
typedef fq fq_wide;

typedef struct {
  fq multiple[7];
} fq_factor;

static const fq FQ_ONE = {{{1, 0}}};

/* Keeps each byte's residue, as 8 = 1 mod 7: from 255 down to at most 38, from 38 to at most 10. */
INLINE vec digits_shrink(vec a) {
  return ((a >> 3) & EACH_BYTE(31)) + (a & EACH_BYTE(7));
}

/* Bytes up to 13, reduced. */
INLINE vec digits_settle(vec a) {
  return (a + (((a + EACH_BYTE(1)) >> 3) & EACH_BYTE(1))) & EACH_BYTE(7);
}

/* Any bytes, reduced. */
INLINE vec digits_reduce(vec a) {
  return digits_settle(digits_shrink(digits_shrink(a)));
}

/* Each byte times c, where no product exceeds 255. Engines multiply 16-bit lanes fastest. */
INLINE vec digits_scale(vec a, int c) {
  typedef uint16_t lanes __attribute__((vector_size(16)));
  return (vec)((lanes)a * (uint16_t)c);
}

INLINE void fq_add(fq *r, const fq *a, const fq *b) {
  UNROLL for (int i = 0; i < 2; i++) {
    r->v[i] = digits_settle(a->v[i] + b->v[i]);
  }
}

INLINE void fq_sub(fq *r, const fq *a, const fq *b) {
  UNROLL for (int i = 0; i < 2; i++) {
    r->v[i] = digits_settle(a->v[i] + EACH_BYTE(7) - b->v[i]);
  }
}

INLINE void fq_neg(fq *r, const fq *a) {
  fq_sub(r, &(fq){0}, a);
}

INLINE void fq_mul_small(fq *r, const fq *a, int c) {
  UNROLL for (int i = 0; i < 2; i++) {
    r->v[i] = digits_settle(digits_shrink(digits_scale(a->v[i], (c % 7 + 7) % 7)));
  }
}

INLINE void fq_wide_add(fq_wide *r, const fq_wide *a, const fq_wide *b) {
  fq_add(r, a, b);
}

INLINE void fq_wide_sub(fq_wide *r, const fq_wide *a, const fq_wide *b) {
  fq_sub(r, a, b);
}

INLINE void fq_wide_mul_small(fq_wide *r, const fq_wide *a, int c) {
  fq_mul_small(r, a, c);
}

INLINE void fq_reduce(fq *r, const fq_wide *a) {
  *r = *a;
}

INLINE void fq_prepare(fq_factor *r, const fq *a) {
  const fq operand = *a;
  fq twice;
  fq thrice;
  fq_add(&twice, &operand, &operand);
  fq_add(&thrice, &twice, &operand);
  r->multiple[0] = (fq){0};
  r->multiple[1] = operand;
  r->multiple[2] = twice;
  r->multiple[3] = thrice;
  /* Negatives may hold a 7 for a 0: the bound of a product allows for it. */
  UNROLL for (int i = 0; i < 2; i++) {
    const vec sevens = EACH_BYTE(7) & bits_mask(FQ_BITS, i);
    r->multiple[4].v[i] = sevens - thrice.v[i];
    r->multiple[5].v[i] = sevens - twice.v[i];
    r->multiple[6].v[i] = sevens - operand.v[i];
  }
}

/* A comb: digits j and j + 16 of b share a shift. A byte of the sum is at most 7m <= 210. */
NOINLINE void fq_mul_wide(fq_wide *r, const fq_factor *a, const fq *b) {
  static const int reduction[2] = FQ_REDUCTION;
  /* Volatile keeps these as byte loads, which are cheaper than extracting lanes. */
  const volatile uint8_t *digit = (const volatile uint8_t *)b->v;
  vec sum[4] = {VEC_ZERO};
  UNROLL for (int tooth = 15; tooth >= 0; tooth--) {
    UNROLL for (int i = 3; i >= 0 && tooth < 15; i--) {
      sum[i] = vec_byte_up(sum[i], i > 0 ? sum[i - 1] : VEC_ZERO);
    }
    UNROLL for (int j = 0; 16 * j + tooth < FQ_DEGREE; j++) {
      const fq *row = &a->multiple[digit[16 * j + tooth]];
      sum[j] += row->v[0];
      sum[j + 1] += row->v[1];
    }
  }
  vec high[2];
  UNROLL for (int i = 0; i < 2; i++) {
    high[i] = digits_shrink(digits_shrink(bits_window(sum, 2 * FQ_BITS, FQ_BITS + i * VEC_BITS)));
  }
  /* At most 38 + 2 * 6 * 10. */
  UNROLL for (int i = 0; i < 2; i++) {
    const vec raised = vec_byte_up(high[i], i > 0 ? high[0] : VEC_ZERO);
    r->v[i] =
        digits_reduce(digits_shrink(sum[i] & bits_mask(FQ_BITS, i)) +
                      digits_scale(high[i], reduction[0]) + digits_scale(raised, reduction[1]));
  }
}

NOINLINE void fq_mul(fq *r, const fq *a, const fq *b) {
  fq_factor factor;
  fq_prepare(&factor, a);
  fq_mul_wide(r, &factor, b);
}

INLINE void fq_sqr(fq *r, const fq *a) {
  fq_mul(r, a, a);
}

INLINE void fq_sqr_wide(fq_wide *r, const fq *a) {
  fq_mul(r, a, a);
}

/* r = the sum of digit j of a times row j. Six rows add at most 216 to a shrunk byte. */
NOINLINE void fq_transform(fq *r, const fq *a, const fq matrix[FQ_DEGREE]) {
  const uint8_t *digit = (const uint8_t *)a->v;
  vec sum[2] = {VEC_ZERO};
  UNROLL for (int j = 0; j < FQ_DEGREE; j++) {
    UNROLL for (int i = 0; i < 2; i++) {
      sum[i] += digits_scale(matrix[j].v[i], digit[j]);
      if (j % 6 == 5) {
        sum[i] = digits_shrink(sum[i]);
      }
    }
  }
  UNROLL for (int i = 0; i < 2; i++) {
    r->v[i] = digits_reduce(sum[i]);
  }
}

/* r = a^7. */
INLINE void fq_seventh_power(fq *r, const fq *a) {
  static const fq matrix[FQ_DEGREE] = FQ_POWER_MATRIX;
  fq_transform(r, a, matrix);
}

INLINE void fq_root(fq *r, const fq *a) {
  static const fq matrix[FQ_DEGREE] = FQ_ROOT_MATRIX;
  fq_transform(r, a, matrix);
}

/* Itoh and Tsujii: r = a^(1 + s + ... + s^(count - 1)), where s = 7^stride. */
NOINLINE void fq_conjugates_product(fq *r, const fq *a, int count, int stride) {
  fq product = *a;
  int done = 1;
  for (int bit = 30 - __builtin_clz((unsigned)count); bit >= 0; bit--) {
    fq shifted = product;
    for (int i = 0; i < done * stride; i++) {
      fq_seventh_power(&shifted, &shifted);
    }
    fq_mul(&product, &product, &shifted);
    done *= 2;
    if ((count >> bit) & 1) {
      for (int i = 0; i < stride; i++) {
        fq_seventh_power(&product, &product);
      }
      fq_mul(&product, &product, a);
      done++;
    }
  }
  *r = product;
}

INLINE int fq_low_digit(const fq *a) {
  return (int)(a->v[0][0] & 0xff);
}

/* The product of the other conjugates, divided by the norm n. In GF(7), 1/n = n^5. */
NOINLINE void fq_inv(fq *r, const fq *a) {
  fq others;
  fq norm;
  fq_conjugates_product(&others, a, FQ_DEGREE - 1, 1);
  fq_seventh_power(&others, &others);
  fq_mul(&norm, &others, a);
  const int n = fq_low_digit(&norm);
  fq_mul_small(r, &others, n * n * n * n * n);
}

INLINE bool fq_is_zero(const fq *a) {
  const vec bits = a->v[0] | a->v[1];
  return (bits[0] | bits[1]) == 0;
}

/* r = the integer mod q. Returns whether that is the integer itself. */
NOINLINE bool fq_from_integer(fq *r, const uint8_t *bytes, int length) {
  uint8_t rest[FQ_HASH_BYTES];
  uint8_t digit[sizeof(fq)] = {0};
  bool reduced = true;
  memcpy(rest, bytes, (size_t)length);
  for (int chunk = 0; chunk < FQ_CHUNKS; chunk++) {
    word remainder = 0;
    for (int i = length - 1; i >= 0; i--) {
      remainder = (remainder << 8) | rest[i];
      rest[i] = (uint8_t)(remainder / FQ_CHUNK);
      remainder %= FQ_CHUNK;
    }
    for (int i = chunk * FQ_CHUNK_DIGITS; i < (chunk + 1) * FQ_CHUNK_DIGITS && i < FQ_DEGREE; i++) {
      digit[i] = (uint8_t)(remainder % 7);
      remainder /= 7;
    }
    reduced &= remainder == 0;
  }
  for (int i = 0; i < length; i++) {
    reduced &= rest[i] == 0;
  }
  __builtin_memcpy(r->v, digit, sizeof(fq));
  return reduced;
}

INLINE bool fq_from_bytes(fq *r, const uint8_t bytes[FQ_BYTES]) {
  return fq_from_integer(r, bytes, FQ_BYTES);
}

INLINE void fq_from_hash(fq *r, const uint8_t bytes[FQ_HASH_BYTES]) {
  fq_from_integer(r, bytes, FQ_HASH_BYTES);
}

NOINLINE void fq_to_bytes(uint8_t bytes[FQ_BYTES], const fq *a) {
  const uint8_t *digit = (const uint8_t *)a->v;
  memset(bytes, 0, FQ_BYTES);
  for (int chunk = FQ_CHUNKS - 1; chunk >= 0; chunk--) {
    word carry = 0;
    for (int i = FQ_CHUNK_DIGITS - 1; i >= 0; i--) {
      carry = 7 * carry + digit[chunk * FQ_CHUNK_DIGITS + i];
    }
    for (int i = 0; i < FQ_BYTES; i++) {
      carry += (word)bytes[i] * FQ_CHUNK;
      bytes[i] = (uint8_t)carry;
      carry >>= 8;
    }
  }
}
