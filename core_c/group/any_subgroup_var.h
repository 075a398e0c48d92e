/* Membership and projection for any curve or trace zero variety. Not constant-time.
 *
 * Needs GROUP_COFACTOR unless that is 1. On a variety it is the index in the trace zero group.
 * GROUP_MEMBER_TEST may name a function on points that is faster than multiplying by the order. */
#pragma once

#include "generated/status.h"
#include "scalar/multiply.h"

#ifdef MULTIPLY_OCTAL
static const method UNSPLIT_METHOD = {RECODING_OCTAL, false, MULTIPLY_COORDINATES};
#else
static const method UNSPLIT_METHOD = {RECODING_WNAF, false, MULTIPLY_COORDINATES};
#endif

INLINE bool point_has_trace_zero_var(const point *p) {
  point conjugate = *p;
  point trace = *p;
  for (int i = 1; i < FE_DEGREE; i++) {
    point_frobenius(&conjugate, &conjugate);
    point_add(&trace, &trace, &conjugate);
  }
  return point_is_zero(&trace);
}

NOINLINE status group_check(const point *p) {
  if (!point_is_on_curve(p)) {
    return STATUS_NOT_ON_CURVE;
  }
  if (FE_DEGREE > 1 && !point_has_trace_zero_var(p)) {
    return STATUS_NOT_IN_SUBGROUP;
  }
#if defined(GROUP_MEMBER_TEST)
  if (!GROUP_MEMBER_TEST(p)) {
    return STATUS_NOT_IN_SUBGROUP;
  }
#elif defined(GROUP_COFACTOR)
  point multiple;
  point_multiply_var(&multiple, p, &ORDER, UNSPLIT_METHOD);
  if (!point_is_zero(&multiple)) {
    return STATUS_NOT_IN_SUBGROUP;
  }
#endif
  return STATUS_OK;
}

INLINE void group_multiply(point *r, const point *p, const scalar *k, method how) {
  point_multiply_var(r, p, k, how);
}

/* P - sigma(P) has trace zero. */
NOINLINE void group_project(point *r, const point *p) {
  *r = *p;
  if (FE_DEGREE > 1) {
    point conjugate;
    point_frobenius(&conjugate, r);
    point_sub(r, r, &conjugate);
  }
#ifdef GROUP_COFACTOR
  point_multiply_var(r, r, &(scalar){GROUP_COFACTOR}, UNSPLIT_METHOD);
#endif
}
