/* One unreduced product in GF(q)(s), with s^2 = s + 1:
 *
 *   (a0 + a1 s)(b0 + b1 s) = (a0 b0 + a1 b1) + (a1 b0 + a0 b1 + a1 b1) s.
 *
 * A product in K(s) takes one for each of Karatsuba's terms in K. */
#pragma once

#include "field/fe.h"

#if FQ_VECTORS == 1 && FE_DEGREE > 1
#define PAIR_SCHOOLBOOK
#define PAIR_FACTORS 2
#else
#define PAIR_FACTORS 3
#endif

/* A factor in K(s): the tables of a0, of a1 and, for Karatsuba's method, of their sum. */
typedef struct {
  fe_factor of[PAIR_FACTORS];
} pair_factor;

#ifdef PAIR_SCHOOLBOOK
/* In a narrow field, half of a comb's instructions only find its rows, and a table costs as much as
 * a product. So four products that share two tables and two searches beat Karatsuba's three. */

/* For each half of each byte of b0 and b1, the offset of its row in a table. A load of one byte
 * waits for the vector's store, so this pays only where several terms are read ahead. */
typedef struct {
  vec offsets[2][2];
} pair_operand;

INLINE void pair_operand_set(pair_operand *r, const fq *b0, const fq *b1) {
  UNROLL for (int j = 0; j < 2; j++) {
    const vec b = (j == 0 ? b0 : b1)->v[0];
    r->offsets[j][0] = (b << 4) & 0xf0f0f0f0f0f0f0f0;
    r->offsets[j][1] = b & 0xf0f0f0f0f0f0f0f0;
  }
}

/* The product by byte `tooth` of b. `a` is the table of a0; that of a1 lies FE_TERMS further. */
INLINE void pair_rows(vec r[2], const fq_factor *a, const pair_operand *b, int tooth) {
  vec product[2][2] = {{VEC_ZERO}};
  UNROLL for (int j = 0; j < 2; j++) {
    UNROLL for (int half = 0; half < 2; half++) {
      const uint8_t offset = ((const volatile uint8_t *)&b->offsets[j][half])[tooth];
      const fq_factor *row = pointer_opaque((const uint8_t *)a + offset);
      product[0][j] ^= row[0].row[half][0][0];
      product[1][j] ^= row[FE_TERMS].row[half][0][0];
    }
  }
  r[0] = product[0][0] ^ product[1][1];
  r[1] = product[1][0] ^ product[0][1] ^ product[1][1];
}

/* Horner's rule, on the teeth of a group and then on the groups. */
INLINE void pair_term_mul(fq_wide r[2], const pair_factor *a, int term, const pair_operand *b) {
  volatile vec settled __attribute__((unused));
  const fq_factor *tables = pointer_opaque((const fq_factor *)a + term);
  b = pointer_opaque(b);
  vec group[2];
  vec sum[2][2];
  UNROLL for (int tooth = FQ_BYTES - 1; tooth >= 0; tooth--) {
    const bool is_top = tooth / COMB_GROUP == (FQ_BYTES - 1) / COMB_GROUP;
    const bool opens = tooth == FQ_BYTES - 1 || tooth % COMB_GROUP == COMB_GROUP - 1;
    const bool closes = tooth % COMB_GROUP == 0;
    vec rows[2];
    pair_rows(rows, tables, b, tooth);
    UNROLL for (int j = 0; j < 2; j++) {
      group[j] = opens ? rows[j] : vec_byte_up(group[j], VEC_ZERO) ^ rows[j];
      if (closes) {
        sum[j][1] = is_top ? VEC_ZERO : vec_bytes_up(sum[j][1], sum[j][0], COMB_GROUP);
        sum[j][0] = is_top ? group[j] : vec_bytes_up(sum[j][0], VEC_ZERO, COMB_GROUP) ^ group[j];
      }
      settled = closes ? sum[j][0] : group[j];
    }
  }
  UNROLL for (int j = 0; j < 2; j++) {
    UNROLL for (int i = 0; i < FQ_WIDE_VECTORS; i++) {
      r[j].v[i] = sum[j][i];
    }
  }
}
#else
/* b0, b1 and their sum. */
typedef struct {
  fq of[PAIR_FACTORS];
} pair_operand;

INLINE void pair_operand_set(pair_operand *r, const fq *b0, const fq *b1) {
  r->of[0] = *b0;
  r->of[1] = *b1;
  fq_add(&r->of[2], b0, b1);
}

/* Karatsuba: the coefficient of s is (a0 + a1)(b0 + b1) + a0 b0. */
INLINE void pair_term_mul(fq_wide r[2], const pair_factor *a, int term, const pair_operand *b) {
  fq_wide products[PAIR_FACTORS];
  NO_UNROLL for (int j = 0; j < PAIR_FACTORS; j++) {
    fq_mul_wide(&products[j], &a->of[j].term[term], &b->of[j]);
  }
  fq_wide_add(&r[0], &products[0], &products[1]);
  fq_wide_add(&r[1], &products[0], &products[2]);
}
#endif
