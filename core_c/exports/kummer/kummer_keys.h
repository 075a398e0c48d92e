/* The compressed public keys that key exchange and signatures on the Gaudry-Schost surface share.
 */
#pragma once

#include "exports/abi.h"
#include "group/encoding/kummer_quadratic.h"
#include "scalar/scalar.h"

/* The surface is twist-secure and its cofactors have exponent 2, so this leaves the points whose
 * order is a large prime, or twice that. */
NOINLINE status decode_public_key(kummer_point *r, const uint8_t bytes[KUMMER_BYTES]) {
  const status result = kummer_decompress_var(r, bytes);
  if (result != STATUS_OK) {
    return result;
  }
  if (fq4_has_zero(r->x)) {
    return STATUS_ZERO_COORDINATE;
  }
  return kummer_permutes_identity_var(r) ? STATUS_LOW_ORDER : STATUS_OK;
}

/* Whichever of k and -k is even. */
INLINE void scalar_make_even(scalar *k) {
  scalar negated;
  scalar_neg(&negated, k);
  natural_select(k->w, mask_from_bit(k->w[0] & 1), negated.w, k->w, SCALAR_WORDS);
}

INLINE void multiply_and_compress(uint8_t *out, const kummer_point *p, const scalar *k) {
  kummer_point product;
  kummer_multiply(&product, p, k->w, SCALAR_BITS);
  kummer_compress(out, &product);
}

/* public key -> */
EXPORT(check_public_key) {
  kummer_point p;
  return decode_public_key(&p, in);
}
