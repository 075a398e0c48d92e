/* The subgroup of order l = T^2 - T + 1 in the trace zero variety of
 * curve/weierstrass/supersingular_prime.h, where p = T + h l. On it, sigma multiplies by T - 1.
 * Constant time.
 *
 * Needs the chains PRIME_T_CHAIN and PRIME_H_CHAIN. */
#pragma once

#include "curve/point.h"
#include "generated/status.h"
#include "scalar/multiply.h"
#include "scalar/split_power.h"

static const chain_link T_CHAIN[] = PRIME_T_CHAIN;
static const chain_link H_CHAIN[] = PRIME_H_CHAIN;

/* P and its conjugates are distinct and on one line; or P is the identity. */
INLINE mask point_has_trace_zero(const point *p) {
  fq left;
  fq right;
  fq_mul(&left, &p->x.c[1], &p->y.c[2]);
  fq_mul(&right, &p->x.c[2], &p->y.c[1]);
  const mask fixed = mask_from_bit(fq_is_zero(&p->x.c[1])) & mask_from_bit(fq_is_zero(&p->x.c[2]));
  return (mask_from_bit(fq_equal(&left, &right)) & ~fixed) | ~mask_from_bit(p->finite);
}

/* Given trace zero, sigma^2 + sigma + 1 = 0; so if sigma(P) = [T - 1]P, then [l]P = 0. */
NOINLINE status group_check(const point *p) {
  if (!point_is_on_curve(p)) {
    return STATUS_NOT_ON_CURVE;
  }
  if (!word_opaque(point_has_trace_zero(p))) {
    return STATUS_NOT_IN_SUBGROUP;
  }
  accumulator excess;
  accumulator term;
  edwards_from_point(&term, p);
  edwards_multiply_chain(&excess, &term, T_CHAIN);
  edwards_frobenius(&term, &term);
  edwards_frobenius(&term, &term);
  edwards_add(&excess, &excess, &term); /* [T]P - P - sigma(P) */
  return fe_equal(&excess.v, &excess.z) ? STATUS_OK : STATUS_NOT_IN_SUBGROUP;
}

INLINE void subgroup_negate_if(void *r, mask negate) {
  edwards_negate_if(r, negate);
}

INLINE void subgroup_endomorphism(void *r) {
  edwards_frobenius(r, r);
}

NOINLINE void group_multiply(point *r, const point *p, const scalar *k, method how) {
  (void)how;
  accumulator room[SPLIT_POWER_ROOM];
  accumulator sum;
  room[0] = (accumulator){.v = {{FQ_ONE}}, .z = {{FQ_ONE}}};
  edwards_from_point(&room[1], p);
  split_power(&sum, room, sizeof(sum), k, edwards_double, edwards_add_signed, subgroup_negate_if,
              subgroup_endomorphism);
  edwards_to_point(r, &sum);
}

/* R = P - sigma(P) has trace zero, and sigma is [p - 1] on such points. So the cofactor
 * 1 + h (p + T - 1) takes it to R + [h]([T]R + sigma(R)). */
NOINLINE void group_project(point *r, const point *p) {
  accumulator trace_zero;
  accumulator conjugate;
  accumulator sum;
  edwards_from_point(&trace_zero, p);
  edwards_frobenius(&conjugate, &trace_zero);
  edwards_negate_if(&conjugate, ~(mask)0);
  edwards_add(&trace_zero, &trace_zero, &conjugate);
  edwards_frobenius(&conjugate, &trace_zero);
  edwards_multiply_chain(&sum, &trace_zero, T_CHAIN);
  edwards_add(&sum, &sum, &conjugate);
  edwards_multiply_chain(&sum, &sum, H_CHAIN);
  edwards_add(&sum, &sum, &trace_zero);
  edwards_to_point(r, &sum);
}
