/* The ladder of a Kummer surface or of a Montgomery curve. */
#pragma once

#include "exports/abi.h"

#define SCALAR_LENGTH 16

#ifdef MONTGOMERY_A24
#include "curve/montgomery/x_ladder.h"

/* k (two bytes), x -> the x of [k]P, or 0 for the identity */
EXPORT(run) {
  fq x;
  line_point p;
  fq_from_bytes(&x, in + 2);
  line_multiply(&p, &x, &(word){in[0] | in[1] << 8}, SCALAR_LENGTH);
  fq_inv(&p.z, &p.z);
  fq_mul(&x, &p.x, &p.z);
  fq_to_bytes(out, &x);
  return STATUS_OK;
}
#else
#include "curve/kummer/surface.h"

/* k (two bytes), the ratios of P -> the four coordinates of [k]P */
EXPORT(run) {
  kummer_point p;
  kummer_from_ratios(&p, in + 2);
  kummer_multiply(&p, &p, &(word){in[0] | in[1] << 8}, SCALAR_LENGTH);
  for (int i = 0; i < 4; i++) {
    fq_to_bytes(out + i * FQ_BYTES, &p.x[i]);
  }
  return STATUS_OK;
}
#endif
