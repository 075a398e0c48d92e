/* The hash and the arithmetic of Ed25519 (RFC 8032). A message may be longer than the scratch
 * space, so the caller puts the two together. */
#pragma once

#include "exports/take_scalar.h"
#include "group/edwards_25519.h"
#include "word/sha512.h"

#define DIGEST_BYTES (2 * SCALAR_BYTES)

INLINE void take_digest(scalar *r, const uint8_t **in) {
  scalar_from_bytes(r, take(in, DIGEST_BYTES), DIGEST_BYTES);
}

/* a chunk's number and length (4 bytes each), the state that the chunk before it left, the chunk
 * -> the state. A chunk shorter than SHA512_CHUNK_BYTES is the last, and leaves the digest. */
EXPORT(sha512) {
  uint32_t header[2];
  memcpy(header, take(&in, sizeof(header)), sizeof(header));
  const uint8_t *earlier = take(&in, DIGEST_BYTES);
  word state[SHA512_WORDS] = SHA512_START;
  if (header[0] > 0) {
    words_from_big_endian(state, earlier, SHA512_WORDS);
  }
  sha512_absorb(state, (word)header[0] * SHA512_CHUNK_BYTES, in, (int)header[1],
                header[1] < SHA512_CHUNK_BYTES);
  words_from_big_endian(state, (const uint8_t *)state, SHA512_WORDS); /* its own inverse */
  memcpy(out, state, DIGEST_BYTES);
  return STATUS_OK;
}

/* secret scalar a -> public key */
EXPORT(public_key) {
  scalar a;
  edwards_quad key;
  take_scalar(&a, &in);
  base_multiply(&key, &a);
  edwards_compress(out, &key);
  return STATUS_OK;
}

/* digest r, secret scalar a -> R, public key. The two points share one inversion. */
EXPORT(commit_with_key) {
  scalar k[2];
  take_digest(&k[0], &in);
  take_scalar(&k[1], &in);
  fq points[2][4];
  NO_UNROLL for (int i = 0; i < 2; i++) {
    edwards_quad multiple;
    base_multiply(&multiple, &k[i]);
    quad_to_fq(points[i], &multiple);
  }
  fq both;
  fq_mul(&both, &points[0][EDWARDS_Z], &points[1][EDWARDS_Z]);
  fq_inv(&both, &both);
  for (int i = 0; i < 2; i++) {
    fq inverse;
    fq_mul(&inverse, &both, &points[1 - i][EDWARDS_Z]);
    edwards_encode(out + i * FQ_BYTES, points[i], &inverse);
  }
  return STATUS_OK;
}

/* digest r, digest h, secret scalar a -> r + h a */
EXPORT(respond) {
  scalar r;
  scalar h;
  scalar a;
  take_digest(&r, &in);
  take_digest(&h, &in);
  take_scalar(&a, &in);
  scalar_mul(&a, &a, &h);
  scalar_add(&r, &r, &a);
  scalar_to_bytes(out, &r);
  return STATUS_OK;
}

/* public key -> */
EXPORT(check_public_key) {
  edwards_quad key;
  return edwards_decode_var(&key, in);
}

/* public key A, R, s, digest h -> . As in libsodium: s is reduced, neither point has low order, and
 * R is the encoding of [s]G - [h]A itself, with no product by the cofactor. */
EXPORT(verify) {
  edwards_quad p;
  if (edwards_decode_var(&p, take(&in, FQ_BYTES)) != STATUS_OK) {
    return STATUS_REJECTED;
  }
  const uint8_t *commitment = take(&in, FQ_BYTES);
  const uint8_t *response = in;
  uint8_t bytes[FQ_BYTES];
  scalar s;
  scalar h;
  take_scalar(&s, &in);
  take_digest(&h, &in);
  scalar_to_bytes(bytes, &s);
  if (!bytes_equal(bytes, response, SCALAR_BYTES)) {
    return STATUS_REJECTED;
  }
  edwards_combine_var(&p, &s, &h, &p);
  edwards_compress(bytes, &p);
  const bool valid = bytes_equal(bytes, commitment, FQ_BYTES) && !edwards_has_low_order(&p);
  return valid ? STATUS_OK : STATUS_REJECTED;
}

/* public key of order l -> X25519's public key */
EXPORT(decode_to_x25519) {
  edwards_quad key;
  const status result = edwards_decode_var(&key, in);
  if (result != STATUS_OK) {
    return result;
  }
  edwards_quad multiple;
  edwards_combine_var(&multiple, &(scalar){{0}}, &ORDER, &key);
  edwards_compress(out, &multiple);
  if (!bytes_equal(out, (const uint8_t[FQ_BYTES]){1}, FQ_BYTES)) {
    return STATUS_NOT_IN_SUBGROUP;
  }
  fq x;
  edwards_to_montgomery(&x, &key);
  fq_to_bytes(out, &x);
  return STATUS_OK;
}
