/* Diffie-Hellman on a Kummer surface that is not twist-secure, with points as y/x, z/x, t/x. */
#pragma once

#include "curve/kummer/surface.h"
#include "exports/abi.h"
#include "scalar/scalar.h"

/* The twist's points satisfy the equation too. Only a ladder by the order tells them apart. */
NOINLINE status decode_public_key(kummer_point *r, const uint8_t bytes[KUMMER_RATIOS_BYTES]) {
  if (!kummer_from_ratios(r, bytes)) {
    return STATUS_NOT_REDUCED;
  }
  if (fq4_has_zero(r->x)) {
    return STATUS_ZERO_COORDINATE;
  }
  if (!kummer_is_on_surface(r)) {
    return STATUS_NOT_ON_CURVE;
  }
  if (kummer_is_identity_var(r)) {
    return STATUS_LOW_ORDER;
  }
  kummer_point multiple;
  kummer_multiply(&multiple, r, ORDER.w, SCALAR_BITS);
  return kummer_is_identity_var(&multiple) ? STATUS_OK : STATUS_NOT_IN_SUBGROUP;
}

/* The generator has order 2l, so the scalar is made even, and not reduced. Whether it is zero
 * modulo l shows in the status alone, without a branch. */
NOINLINE status multiply_by_secret(uint8_t *out, const kummer_point *p, const uint8_t *secret_key) {
  scalar k;
  kummer_point product;
  natural_from_bytes(k.w, SCALAR_WORDS, secret_key, SCALAR_BYTES);
  k.w[0] &= ~(word)1;
  kummer_multiply(&product, p, k.w, 8 * SCALAR_BYTES);
  kummer_to_ratios(out, &product);
  scalar_shift(&k, &k);
  return (status)(scalar_is_zero(&k) & STATUS_ZERO_SECRET);
}

/* secret key -> public key */
EXPORT(public_key) {
  return multiply_by_secret(out, &KUMMER_BASE, in);
}

/* public key -> */
EXPORT(check_public_key) {
  kummer_point p;
  return decode_public_key(&p, in);
}

/* secret key, public key -> shared secret */
EXPORT(shared_secret) {
  kummer_point p;
  const status result = decode_public_key(&p, in + SCALAR_BYTES);
  return result == STATUS_OK ? multiply_by_secret(out, &p, in) : result;
}
