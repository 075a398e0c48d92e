/* The twisted Edwards curve a u^2 + v^2 = 1 + d u^2 v^2, in the extended coordinates of Hisil,
 * Wong, Carter and Dawson ("Twisted Edwards curves revisited", section 3). Constant time.
 *
 * If a is a square and d is not, the formulas have no exception on the whole curve (Bernstein,
 * Birkner, Joye, Lange and Peters, "Twisted Edwards curves"). M and S are products and squares.
 *
 * Needs the small integers EDWARDS_A and EDWARDS_D. */
#pragma once

#include "field/fe.h"
#include "word/chain.h"
#include "word/select.h"

/* (u/z, v/z), with t z = u v. */
typedef struct {
  fe u, v, z, t;
} edwards_point;

/* A point as two fractions (e/g, h/f), which is how both formulas end. */
typedef struct {
  fe e, f, g, h;
} edwards_fractions;

NOINLINE void edwards_negate_if(edwards_point *r, mask negate) {
  fe negated;
  fe_neg(&negated, &r->u);
  COPY_IF(&r->u, negate, &negated);
  fe_neg(&negated, &r->t);
  COPY_IF(&r->t, negate, &negated);
}

NOINLINE void edwards_frobenius(edwards_point *r, const edwards_point *p) {
  fe_frobenius(&r->u, &p->u);
  fe_frobenius(&r->v, &p->v);
  fe_frobenius(&r->z, &p->z);
  fe_frobenius(&r->t, &p->t);
}

/* (u, v, z, t) = (e f, g h, f g, e h). 3M, and one more for t, which only an addition reads. */
NOINLINE void edwards_join(edwards_point *r, const edwards_fractions *p, bool with_t) {
  fe_factor factor;
  fe_prepare(&factor, &p->g);
  fe_mul_prepared(&r->v, &factor, &p->h);
  fe_mul_prepared(&r->z, &factor, &p->f);
  fe_prepare(&factor, &p->e);
  fe_mul_prepared(&r->u, &factor, &p->f);
  if (with_t) {
    fe_mul_prepared(&r->t, &factor, &p->h);
  }
}

/* r = [2^times]r, where a doubling has
 *
 *   e = 2 u v,   g = a u^2 + v^2,   h = a u^2 - v^2,   f = g - 2 z^2.
 *
 * 3M + 4S each, and one M at the end. */
NOINLINE void edwards_double(void *sum, int times) {
  edwards_point *r = sum;
  for (int i = 1; i <= times; i++) {
    edwards_fractions twice;
    fe uu;
    fe vv;
    fe_sqr(&uu, &r->u);
    fe_sqr(&vv, &r->v);
    fe_weighted_sum(&twice.g, EDWARDS_A, &uu, 1, &vv);
    fe_weighted_sum(&twice.h, EDWARDS_A, &uu, -1, &vv);
    fe_sqr(&twice.f, &r->z);
    fe_weighted_sum(&twice.f, 1, &twice.g, -2, &twice.f);
    fe_add(&twice.e, &r->u, &r->v);
    fe_sqr(&twice.e, &twice.e);
    fe_sub(&twice.e, &twice.e, &uu);
    fe_sub(&twice.e, &twice.e, &vv);
    edwards_join(r, &twice, i == times);
  }
}

/* r = p + q, which has
 *
 *   e = u1 v2 + v1 u2,   g = z1 z2 + d t1 t2,   h = v1 v2 - a u1 u2,   f = z1 z2 - d t1 t2.
 *
 * 9M. */
NOINLINE void edwards_add(edwards_point *r, const edwards_point *p, const edwards_point *q) {
  edwards_fractions sum;
  fe first;
  fe second;
  fe_add(&first, &p->u, &p->v);
  fe_add(&second, &q->u, &q->v);
  fe_mul(&sum.e, &first, &second);
  fe_mul(&first, &p->u, &q->u);
  fe_mul(&second, &p->v, &q->v);
  fe_sub(&sum.e, &sum.e, &first);
  fe_sub(&sum.e, &sum.e, &second);
  fe_weighted_sum(&sum.h, 1, &second, -EDWARDS_A, &first);
  fe_mul(&first, &p->z, &q->z);
  fe_mul(&second, &p->t, &q->t);
  fe_weighted_sum(&sum.f, 1, &first, -EDWARDS_D, &second);
  fe_weighted_sum(&sum.g, 1, &first, EDWARDS_D, &second);
  edwards_join(r, &sum, true);
}

INLINE void edwards_add_signed(void *r, const void *p, int sign) {
  edwards_point term = *(const edwards_point *)p;
  edwards_negate_if(&term, mask_from_bit(sign < 0));
  edwards_add(r, r, &term);
}

/* r may be p. */
NOINLINE void edwards_multiply_chain(edwards_point *r, const edwards_point *p,
                                     const chain_link *chain) {
  edwards_point table[CHAIN_TABLE];
  chain_power(r, p, chain, table, sizeof(*r), edwards_double, edwards_add_signed);
}
