/* X25519 (RFC 7748). Needs MONTGOMERY_BASE, the generator's x as an fq. */
#pragma once

#include "curve/montgomery/x_ladder.h"
#include "exports/abi.h"
#include "word/natural.h"

#define KEY_WORDS (FQ_BYTES / 8)
#define COFACTOR_BITS 3

/* A clamped scalar is a multiple of the cofactor and of neither large prime, so the product is the
 * identity just when x has low order, whatever the secret. */
NOINLINE status multiply_by_secret(uint8_t *out, const fq *x, const uint8_t *secret_key) {
  word k[KEY_WORDS];
  natural_from_bytes(k, KEY_WORDS, secret_key, FQ_BYTES);
  k[0] &= ~(word)0 << COFACTOR_BITS;
  k[KEY_WORDS - 1] |= (word)1 << ((FQ_BITS - 1) % WORD_BITS);
  line_point p;
  line_multiply(&p, x, k, FQ_BITS);
  fq_inv(&p.z, &p.z);
  fq_mul(&p.x, &p.x, &p.z);
  fq_to_bytes(out, &p.x);
  return (status)(fq_zero_mask(&p.x) & STATUS_LOW_ORDER);
}

/* secret key -> public key */
EXPORT(public_key) {
  return multiply_by_secret(out, &(fq)MONTGOMERY_BASE, in);
}

/* public key -> . As the RFC demands, the top bit is ignored and x need not be reduced. */
EXPORT(check_public_key) {
  fq x;
  line_point p;
  fq_from_bytes(&x, in);
  line_multiply(&p, &x, &(word){1 << COFACTOR_BITS}, COFACTOR_BITS + 1);
  return fq_is_zero(&p.z) ? STATUS_LOW_ORDER : STATUS_OK;
}

/* secret key, public key -> shared secret */
EXPORT(shared_secret) {
  fq x;
  fq_from_bytes(&x, in + FQ_BYTES);
  return multiply_by_secret(out, &x, in);
}
