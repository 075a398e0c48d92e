/* The twisted Edwards curve a u^2 + v^2 = 1 + d u^2 v^2, in the extended coordinates of Hisil,
 * Wong, Carter and Dawson ("Twisted Edwards curves revisited", section 3). Constant time.
 *
 * If a is a square and d is not, the formulas have no exception on the whole curve (Bernstein,
 * Birkner, Joye, Lange and Peters, "Twisted Edwards curves"). M and S are products and squares.
 *
 * Needs the small integers EDWARDS_A and EDWARDS_D. */
#pragma once

#include "field/extension/sums_of_products.h"
#include "word/chain.h"
#include "word/select.h"

/* (u/z, v/z), with t z = u v. */
typedef struct {
  fe u, v, z, t;
} edwards_point;

/* The same with z = 1, and without t. */
typedef struct {
  fe u, v;
} edwards_affine;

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

/* r = p + (u, v, z, t), given zz = z1 z and tt = t1 t. With p as the first point, the sum has
 *
 *   e = u1 v + v1 u,   g = zz + d tt,   h = v1 v - a u1 u,   f = zz - d tt.
 *
 * The three products of e and h are reduced as two. 6M, and one more for t. */
NOINLINE void edwards_finish_sum(edwards_point *r, const edwards_point *p, const fe *u, const fe *v,
                                 const fe *zz, const fe *tt, bool with_t) {
  edwards_fractions sum;
  fe_weighted_sum(&sum.f, 1, zz, -EDWARDS_D, tt);
  fe_weighted_sum(&sum.g, 1, zz, EDWARDS_D, tt);
  fe_wide e;
  fe_wide uu;
  fe_wide h;
  fe_add(&sum.e, &p->u, &p->v);
  fe_add(&sum.h, u, v);
  fe_product(&e, &sum.e, &sum.h);
  fe_product(&uu, &p->u, u);
  fe_product(&h, &p->v, v);
  for (int i = 0; i < FE_DEGREE; i++) {
    fq_wide_sub(&e.c[i], &e.c[i], &uu.c[i]);
    fq_wide_sub(&e.c[i], &e.c[i], &h.c[i]);
    fq_wide_add_multiple(&h.c[i], &uu.c[i], -EDWARDS_A);
  }
  fe_reduce(&sum.e, &e);
  fe_reduce(&sum.h, &h);
  edwards_join(r, &sum, with_t);
}

/* r = p + q. 9M. */
NOINLINE void edwards_add(edwards_point *r, const edwards_point *p, const edwards_point *q) {
  fe zz;
  fe tt;
  fe_mul(&zz, &p->z, &q->z);
  fe_mul(&tt, &p->t, &q->t);
  edwards_finish_sum(r, p, &q->u, &q->v, &zz, &tt, true);
}

/* r = r + q. 8M, and one more for t. */
INLINE void edwards_add_affine(edwards_point *r, const edwards_affine *q, bool with_t) {
  fe tt;
  fe_mul(&tt, &q->u, &q->v);
  fe_mul(&tt, &tt, &r->t);
  edwards_finish_sum(r, r, &q->u, &q->v, &r->z, &tt, with_t);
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
