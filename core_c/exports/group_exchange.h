/* Diffie-Hellman in a group, under the names that every key exchange exports. A secret key is a
 * scalar; a public key and a shared secret are encoded points. */
#pragma once

#include "exports/group.h"

INLINE status decode_public_key(point *r, const uint8_t bytes[POINT_BYTES]) {
  const status result = group_decode(r, bytes);
  return result == STATUS_OK && point_is_zero(r) ? STATUS_LOW_ORDER : result;
}

/* Whether the key is zero shows in the status alone, without a branch. */
NOINLINE status multiply_by_secret(uint8_t *out, point *p, const uint8_t *secret_key) {
  scalar k;
  take_scalar(&k, &secret_key);
  group_multiply(p, p, &k, FASTEST_METHOD);
  point_compress(out, p);
  return (status)(scalar_is_zero(&k) & STATUS_ZERO_SECRET);
}

/* secret key -> public key */
EXPORT(public_key) {
  point p;
#ifdef COMB_TABLE
  scalar k;
  take_scalar(&k, &in);
  base_multiply(&p, &k);
  point_compress(out, &p);
  return (status)(scalar_is_zero(&k) & STATUS_ZERO_SECRET);
#else
  point_load(&p, GENERATOR_STATE);
  return multiply_by_secret(out, &p, in);
#endif
}

/* public key -> */
EXPORT(check_public_key) {
  point p;
  return decode_public_key(&p, in);
}

/* secret key, public key -> shared secret */
EXPORT(shared_secret) {
  point p;
  const status result = decode_public_key(&p, in + SCALAR_BYTES);
  return result == STATUS_OK ? multiply_by_secret(out, &p, in) : result;
}
