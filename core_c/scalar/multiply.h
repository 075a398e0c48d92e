/* Scalar multiplication on any curve. Nearly every method becomes rows of digits, each with a table
 * of points, that share one chain of doublings (Straus). Not constant-time.
 *
 * Needs MULTIPLY_WIDTH, that of the w-NAF; MULTIPLY_ROWS, the most that share doublings;
 * MULTIPLY_COORDINATES, the fastest system; and, to split, SPLIT_ENDOMORPHISM, the function on
 * points that multiplies by lambda. */
#pragma once

#include "curve/point.h"
#include "scalar/recode.h"
#include "scalar/split.h"

#ifdef MULTIPLY_OCTAL
#include "scalar/octal.h"
#endif
#ifdef MULTIPLY_JOINT_TABLE
#include "scalar/joint_table.h"
#endif

#define MULTIPLY_TABLE (1 << (MULTIPLY_WIDTH - 2))
_Static_assert(MULTIPLY_TABLE >= 4 && MULTIPLY_TABLE <= ACCUMULATOR_BATCH, "a width of 4 to 6");

typedef struct {
  recoding recoding;
  bool split;
  coordinates system;
} method;

static const method FASTEST_METHOD = {RECODING_WNAF, true, MULTIPLY_COORDINATES};

typedef struct {
  digits digits;
  bool negative;
  point table[MULTIPLY_TABLE];
} row;

/* table = P, 3P, 5P, ... */
NOINLINE void odd_multiples_var(point table[MULTIPLY_TABLE], const point *p, coordinates system) {
  accumulator sums[MULTIPLY_TABLE];
  point twice;
  point_add(&twice, p, p);
  accumulator_set(&sums[0], p, system);
  for (int i = 1; i < MULTIPLY_TABLE; i++) {
    sums[i] = sums[i - 1];
    accumulator_add(&sums[i], &twice, system);
  }
  table[0] = *p;
  accumulators_finish(table + 1, sums + 1, MULTIPLY_TABLE - 1, system);
}

/* Merges two rows of one point each into the joint row `r`, which may be the first of them. */
NOINLINE void rows_join_var(row *r, const row pair[2], const signed_scalar parts[2]) {
  point p = pair[0].table[0];
  point q = pair[1].table[0];
  if (pair[0].negative != pair[1].negative) {
    point_neg(&q, &q);
  }
  r->negative = pair[0].negative;
  r->table[0] = p;
  r->table[1] = q;
  point_add(&r->table[2], &p, &q);
  point_sub(&r->table[3], &p, &q);
  recode_jsf_var(&r->digits, &parts[0].magnitude, &parts[1].magnitude);
}

/* Writes the rows whose sum is that of the [part i * lambda^i]P, and returns how many. Without
 * `how.split` there is one part. */
NOINLINE int rows_from_parts_var(row *rows, const point *p, const signed_scalar *parts,
                                 method how) {
  const int count = 1 + how.split * (SPLIT_PARTS - 1);
  const bool windowed = how.recoding == RECODING_WNAF;
  if (windowed) {
    odd_multiples_var(rows[0].table, p, how.system);
  } else {
    rows[0].table[0] = *p;
  }
#if SPLIT_PARTS > 1
  for (int i = 1; i < count; i++) {
    for (int j = 0; j < (windowed ? MULTIPLY_TABLE : 1); j++) {
      SPLIT_ENDOMORPHISM(&rows[i].table[j], &rows[i - 1].table[j]);
    }
  }
#endif
  for (int i = 0; i < count; i++) {
    rows[i].negative = parts[i].negative != 0;
  }
  if (how.recoding == RECODING_JSF && count > 1) {
    for (int i = 0; i < count / 2; i++) {
      rows_join_var(&rows[i], &rows[2 * i], &parts[2 * i]);
    }
    return count / 2;
  }
  for (int i = 0; i < count; i++) {
    if (how.recoding == RECODING_BINARY) {
      recode_binary_var(&rows[i].digits, &parts[i].magnitude);
    } else {
      recode_wnaf_var(&rows[i].digits, &parts[i].magnitude, windowed ? MULTIPLY_WIDTH : 2);
    }
  }
  return count;
}

/* Writes the rows whose sum is [k]P, at most SPLIT_PARTS, and returns how many. */
NOINLINE int rows_make_var(row *rows, const point *p, const scalar *k, method how) {
  signed_scalar parts[SPLIT_PARTS] = {{*k, 0}};
  if (how.split) {
    scalar_split(parts, k);
  }
  return rows_from_parts_var(rows, p, parts, how);
}

NOINLINE void rows_sum_var(point *r, const row *rows, int count, coordinates system) {
  int length = 0;
  for (int i = 0; i < count; i++) {
    length = rows[i].digits.length > length ? rows[i].digits.length : length;
  }
  accumulator sum;
  accumulator_set(&sum, &(point){0}, system);
  for (int place = length - 1; place >= 0; place--) {
    accumulator_double(&sum, system);
    for (int i = 0; i < count; i++) {
      const int digit = (int)rows[i].digits.digit[place];
      if (digit == 0) {
        continue;
      }
      const point *term = &rows[i].table[(digit < 0 ? -digit : digit) / 2];
      point negated;
      if ((digit < 0) != rows[i].negative) {
        point_neg(&negated, term);
        term = &negated;
      }
      accumulator_add(&sum, term, system);
    }
  }
  accumulators_finish(r, &sum, 1, system);
}

/* r = [k]P. To split, k must be reduced and P in the subgroup; otherwise any will do. */
NOINLINE void point_multiply_var(point *r, const point *p, const scalar *k, method how) {
#ifdef MULTIPLY_OCTAL
  if (how.recoding == RECODING_OCTAL) {
    point_multiply_octal_var(r, p, k, how.system);
    return;
  }
#endif
#ifdef MULTIPLY_JOINT_TABLE
  if (how.recoding == RECODING_BINARY && how.split) {
    point_multiply_jointly_var(r, p, k, how.system);
    return;
  }
#endif
  row rows[SPLIT_PARTS];
  rows_sum_var(r, rows, rows_make_var(rows, p, k, how), how.system);
}
