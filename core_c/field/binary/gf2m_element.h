/* How field/binary/gf2m.h holds an element, a product and a table of multiples. */
#pragma once

#include "word/bit_string.h"

/* With room for a row of a table, which is an element times a byte. */
#define FQ_VECTORS VECTORS_FOR(FQ_DEGREE + 7)
#define FQ_WIDE_BITS (2 * FQ_DEGREE - 1)
#define FQ_WIDE_VECTORS VECTORS_FOR(FQ_WIDE_BITS)

typedef struct {
  vec v[FQ_VECTORS];
} fq;

typedef struct {
  vec v[FQ_WIDE_VECTORS];
} fq_wide;

/* row[h][i][u] is vector i of a * u(z) * z^(4h): one table for each half of a byte. */
typedef struct {
  vec row[2][FQ_VECTORS][16];
} fq_factor;
