/* An export for the tests alone. */
#pragma once

#include "exports/take_scalar.h"
#include "scalar/multiply.h"

/* recoding, split (a byte each), k -> the number of rows that point_multiply sums, then for each
 * its sign and 8 SCALAR_BYTES + 1 digits. Every method gives the same product, so only this shows
 * that an option runs the recoding that it names. */
EXPORT(scalar_digits) {
  const uint8_t *choice = take(&in, 2);
  const method how = {(recoding)choice[0], choice[1] != 0, MULTIPLY_COORDINATES};
  scalar k;
  row rows[SPLIT_PARTS];
  take_scalar(&k, &in);
  const int count = rows_make_var(rows, &(point){0}, &k, how);
  *out++ = (uint8_t)count;
  for (int i = 0; i < count; i++) {
    *out++ = rows[i].negative;
    for (int place = 0; place <= 8 * SCALAR_BYTES; place++) {
      *out++ = place < rows[i].digits.length ? (uint8_t)rows[i].digits.digit[place] : 0;
    }
  }
  return STATUS_OK;
}
