/* The twisted Edwards curve a u^2 + v^2 = 1 + d u^2 v^2, in the extended coordinates of Hisil,
 * Wong, Carter and Dawson ("Twisted Edwards curves revisited", section 3). Constant time.
 *
 * If a is a square and d is not, the formulas have no exception on the whole curve (Bernstein,
 * Birkner, Joye, Lange and Peters, "Twisted Edwards curves"). M and S are products and squares.
 *
 * Needs the small integers EDWARDS_A and EDWARDS_D = -EDWARDS_A. */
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

/* (u/z, y/z) on the Jacobi quartic y^2 = 1 + a d u^4, where y = v (1 - d u^2). As a d is no square,
 * it has no point at infinity. */
typedef struct {
  fe u, y, z;
} quartic_point;

_Static_assert(EDWARDS_A + EDWARDS_D == 0, "the quartic has no term in u^2");

/* aa = a^2, bb = b^2 and twice_ab = 2 a b, in 3S. */
NOINLINE void fe_square_both(fe *aa, fe *bb, fe *twice_ab, const fe *a, const fe *b) {
  fe_sqr(aa, a);
  fe_sqr(bb, b);
  fe_add(twice_ab, a, b);
  fe_sqr(twice_ab, twice_ab);
  fe_sub(twice_ab, twice_ab, aa);
  fe_sub(twice_ab, twice_ab, bb);
}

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

/* [2]p, which has
 *
 *   e = 2 u v,   g = a u^2 + v^2,   h = v^2 - a u^2,   f = 2 z^2 - g.
 *
 * 4S. */
INLINE void edwards_twice(edwards_fractions *r, const edwards_point *p) {
  fe uu;
  fe vv;
  fe_square_both(&uu, &vv, &r->e, &p->u, &p->v);
  fe_weighted_sum(&r->g, 1, &vv, EDWARDS_A, &uu);
  fe_weighted_sum(&r->h, 1, &vv, -EDWARDS_A, &uu);
  fe_sqr(&r->f, &p->z);
  fe_weighted_sum(&r->f, 2, &r->f, -1, &r->g);
}

/* The fractions of a double have g^2 - a e^2 = h^2 and g^2 + a e^2 = f^2, so its y is h f / g^2.
 * 2M + 1S. */
INLINE void quartic_from_double(quartic_point *r, const edwards_fractions *p) {
  fe_mul(&r->u, &p->e, &p->g);
  fe_mul(&r->y, &p->h, &p->f);
  fe_sqr(&r->z, &p->g);
}

/* With e = 2 u y and g = 2 z^2 - y^2, the double is (e g, 2 y^4 - g^2, g^2). 2M + 4S. */
INLINE void quartic_double(quartic_point *r) {
  fe e;
  fe g;
  fe_add(&e, &r->u, &r->u);
  fe_mul(&e, &e, &r->y);
  fe_sqr(&r->y, &r->y);
  fe_sqr(&g, &r->z);
  fe_weighted_sum(&g, 2, &g, -1, &r->y);
  fe_mul(&r->u, &e, &g);
  fe_sqr(&r->z, &g);
  fe_sqr(&r->y, &r->y);
  fe_weighted_sum(&r->y, 2, &r->y, -1, &r->z);
}

/* [2]p as fractions: the same e and g, with h = y^2 - 2 a u^2 and f = y^2 + 2 a u^2. 4S. */
INLINE void quartic_twice(edwards_fractions *r, const quartic_point *p) {
  fe uu;
  fe yy;
  fe_square_both(&uu, &yy, &r->e, &p->u, &p->y);
  fe_weighted_sum(&r->h, 1, &yy, -2 * EDWARDS_A, &uu);
  fe_weighted_sum(&r->f, 1, &yy, 2 * EDWARDS_A, &uu);
  fe_sqr(&r->g, &p->z);
  fe_weighted_sum(&r->g, 2, &r->g, -1, &yy);
}

/* r = [2^times]r, of which t is not read. Between the first doubling and the last, the point stays
 * on the quartic. A doubling there takes 2M + 4S, and one here 3M + 4S. */
NOINLINE void edwards_double(void *r, int times) {
  if (times == 0) {
    return;
  }
  edwards_fractions twice;
  edwards_twice(&twice, r);
  if (times > 1) {
    quartic_point between;
    quartic_from_double(&between, &twice);
    for (int i = 2; i < times; i++) {
      quartic_double(&between);
    }
    quartic_twice(&twice, &between);
  }
  edwards_join(r, &twice, true);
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
