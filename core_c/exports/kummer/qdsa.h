/* The arithmetic of qDSA. The caller hashes, so a message never enters the module. */
#pragma once

#include "curve/kummer/biquadratic.h"
#include "exports/kummer/kummer_keys.h"

#define DIGEST_BYTES (2 * SCALAR_BYTES)

INLINE void take_reduced(scalar *r, const uint8_t **in, int length) {
  scalar_from_bytes(r, take(in, length), length);
}

NOINLINE status multiply_base(uint8_t *out, const uint8_t *in, int length) {
  scalar k;
  take_reduced(&k, &in, length);
  multiply_and_compress(out, &KUMMER_BASE, &k);
  return STATUS_OK;
}

/* secret scalar d -> public key */
EXPORT(public_key) {
  return multiply_base(out, in, SCALAR_BYTES);
}

/* digest r -> [r]P */
EXPORT(commit) {
  return multiply_base(out, in, DIGEST_BYTES);
}

/* digest r, digest h, secret scalar d -> r - hd, with h made even */
EXPORT(respond) {
  scalar r;
  scalar h;
  scalar d;
  take_reduced(&r, &in, DIGEST_BYTES);
  take_reduced(&h, &in, DIGEST_BYTES);
  take_reduced(&d, &in, SCALAR_BYTES);
  scalar_make_even(&h);
  scalar_mul(&d, &d, &h);
  scalar_neg(&d, &d);
  scalar_add(&r, &r, &d);
  scalar_to_bytes(out, &r);
  return STATUS_OK;
}

/* public key, R, s, digest h -> */
EXPORT(verify) {
  kummer_point key;
  kummer_point commitment;
  if (decode_public_key(&key, take(&in, KUMMER_BYTES)) != STATUS_OK ||
      kummer_decompress_var(&commitment, take(&in, KUMMER_BYTES)) != STATUS_OK) {
    return STATUS_REJECTED;
  }
  scalar s;
  scalar h;
  natural_from_bytes(s.w, SCALAR_WORDS, take(&in, SCALAR_BYTES), SCALAR_BYTES);
  const bool reduced = natural_sub(h.w, s.w, ORDER.w, SCALAR_WORDS);
  if (!reduced) {
    return STATUS_REJECTED;
  }
  take_reduced(&h, &in, DIGEST_BYTES);
  kummer_point base;
  kummer_multiply(&base, &KUMMER_BASE, s.w, SCALAR_BITS);
  kummer_multiply(&key, &key, h.w, SCALAR_BITS);
  return kummer_is_sum_or_difference(&commitment, &base, &key) ? STATUS_OK : STATUS_REJECTED;
}
