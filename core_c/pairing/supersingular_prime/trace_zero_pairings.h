/* The pairing on the subgroup of group/supersingular_prime_subgroup.h, with psi(x, y) = (-x, i y);
 * see docs/protocols.md. loop(P, Q) is Miller's function for T, at psi(Q), and F the p-th power:
 *
 *   optimalAte  final(F^2(loop(P, Q) loop(P, -sigma Q)) line(P, Q)), where both loops share their
 *               point and their squarings, and the line joins P to its conjugates
 *   twoWay      the same, with the two loops as legs
 *   tzv         g^(T/3 (p^4 + p^5)), for g = final(F^2(the product of loop(sigma^j P, sigma^-j Q)))
 *
 * Factors in K vanish in the final power. Constant time in both points.
 *
 * Needs PRIME_THIRD_CHAIN, for T/3. */
#pragma once

#include "group/encoding/line_prime.h"
#include "group/gt_subgroup.h"
#include "group/supersingular_prime_subgroup.h"
#include "pairing/piece.h"

/* The most points at which one loop evaluates its lines. */
#define MILLER_POINTS 2

/* (x/z, y/z^2), in which doubling and its line are cheapest (Costello, Lange and Naehrig). The
 * formulas have no exception on the multiples of a member other than 0 that a loop meets. */
typedef struct {
  fe x, y, z;
} miller_point;

/* Its value at psi(Q) is (constant + x * xQ) + y * yQ i. */
typedef struct {
  fe constant, x, y;
} line;

/* The multiples of one P, and the `count` points at which their lines are evaluated. */
typedef struct {
  point p;
  miller_point v;
  fe_factor x[MILLER_POINTS], y[MILLER_POINTS];
  mask trivial; /* P or Q is the identity, so every line counts as 1 */
  int count;
} miller_walk;

/* v = [2]v, and the tangent. 3M + 7S. */
NOINLINE void miller_double(line *tangent, miller_point *v) {
  fe xx;
  fe yy;
  fe zz;
  fe d;
  fe t;
  fe_sqr(&xx, &v->x);
  fe_sqr(&yy, &v->y);
  fe_sqr(&zz, &v->z);
  fe_sub(&d, &xx, &zz);
  fe_mul(&tangent->constant, &v->x, &d);
  fe_weighted_sum(&t, 3, &xx, 1, &zz);
  fe_mul(&tangent->x, &v->z, &t);
  fe_add(&t, &v->y, &v->z);
  fe_sqr(&t, &t);
  fe_sub(&t, &t, &yy);
  fe_sub(&tangent->y, &t, &zz);

  fe_sqr(&v->x, &d);
  fe_add(&d, &d, &v->y);
  fe_sqr(&d, &d);
  fe_sub(&d, &d, &yy);
  fe_sub(&d, &d, &v->x); /* 2 (x^2 - z^2) y */
  fe_add(&t, &xx, &zz);
  fe_sqr(&t, &t);
  fe_weighted_sum(&t, 2, &t, -1, &v->x);
  fe_mul(&v->y, &d, &t);
  fe_mul_small(&v->z, &yy, 4);
}

/* v = v + P, and the chord. */
NOINLINE void miller_add(line *chord, miller_point *v, const point *p) {
  fe *rise = &chord->x;
  fe *run = &chord->y;
  fe h;
  fe sum;
  fe t;
  fe_mul(&t, &p->x, &v->z);
  fe_sub(&h, &v->x, &t);
  fe_add(&sum, &v->x, &t);
  fe_sqr(&t, &v->z);
  fe_mul(&t, &t, &p->y);
  fe_sub(rise, &v->y, &t);
  fe_mul(run, &h, &v->z);
  fe_mul(&chord->constant, rise, &p->x);
  fe_mul(&t, run, &p->y);
  fe_sub(&chord->constant, &chord->constant, &t);

  fe_mul(&sum, &sum, &h);
  fe_mul(&sum, &sum, run);
  fe_sqr(&v->x, rise);
  fe_sub(&v->x, &v->x, &sum);
  fe_sqr(&v->z, run);
  fe_mul(&t, &chord->constant, &v->z);
  fe_mul(&v->y, rise, &v->x);
  fe_sub(&v->y, &t, &v->y);
  fe_mul(&v->y, &v->y, run);
}

INLINE mask pair_is_trivial(const point *p, const point *q) {
  return ~(mask_from_bit(p->finite) & mask_from_bit(q->finite));
}

/* f = f * value, or f if the mask is set. Spoils the value. */
NOINLINE void absorb_unless(gt *f, mask trivial, gt *value) {
  const gt one = {{{{FQ_ONE}}}};
  COPY_IF(value, trivial, &one);
  gt_mul(f, f, value);
}

NOINLINE void miller_absorb(gt *f, const line *through, const miller_walk *walk) {
  for (int j = 0; j < walk->count; j++) {
    gt value;
    fe_mul_prepared(&value.c[0], &walk->x[j], &through->x);
    fe_add(&value.c[0], &value.c[0], &through->constant);
    fe_mul_prepared(&value.c[1], &walk->y[j], &through->y);
    absorb_unless(f, walk->trivial, &value);
  }
}

/* f = f times the line through P and its conjugates, whose slope is rise/run in GF(p). */
NOINLINE void absorb_trace_line(gt *f, const point *p, const point *q) {
  fq run;
  fq rise;
  fq offset;
  gt value;
  leading_coefficient(&run, &p->x, p);
  leading_coefficient(&rise, &p->y, p);
  value.c[0] = q->x;
  fq_add(&value.c[0].c[0], &q->x.c[0], &p->x.c[0]);
  fe_mul_fq(&value.c[0], &value.c[0], &rise);
  fq_mul(&offset, &p->y.c[0], &run);
  fq_sub(&value.c[0].c[0], &value.c[0].c[0], &offset);
  fe_mul_fq(&value.c[1], &q->y, &run);
  absorb_unless(f, pair_is_trivial(p, q), &value);
}

/* Sets out the loops that make up one leg of an algorithm. */
NOINLINE void miller_start(miller_walk *walk, algorithm which, int leg, const point *p,
                           const point *q) {
  point targets[MILLER_POINTS] = {*q};
  walk->p = *p;
  walk->count = which == ALGORITHM_OPTIMAL_ATE ? 2 : 1;
  if (which == ALGORITHM_TZV) {
    for (int j = 0; j < FE_DEGREE && leg > 0; j++) {
      point *moved = j < leg ? &walk->p : targets; /* sigma^-leg is sigma^(3 - leg) */
      point_frobenius(moved, moved);
    }
  } else {
    point *second = leg == 0 ? &targets[1] : &targets[0];
    point_frobenius(second, q);
    point_neg(second, second);
  }
  for (int j = 0; j < walk->count; j++) {
    fe_prepare(&walk->x[j], &targets[j].x);
    fe_prepare(&walk->y[j], &targets[j].y);
  }
  walk->v = (miller_point){walk->p.x, walk->p.y, {{FQ_ONE}}};
  walk->trivial = pair_is_trivial(p, q);
}

/* f = F^2 of the product of the walks' loops, which share the squarings of f. The digits of T are
 * 1 and -1. */
NOINLINE void miller_loops(gt *f, miller_walk *walks, int count) {
  line through;
  gt_set_one(f);
  for (const chain_link *link = T_CHAIN + 1; link[-1].digit != 0; link++) {
    for (int i = 0; i < link->shift; i++) {
      gt_sqr(f, f);
      for (int k = 0; k < count; k++) {
        miller_double(&through, &walks[k].v);
        miller_absorb(f, &through, &walks[k]);
      }
    }
    for (int k = 0; k < count && link->digit != 0; k++) {
      point term = walks[k].p;
      if (link->digit < 0) {
        point_neg(&term, &term);
      }
      miller_add(&through, &walks[k].v, &term);
      miller_absorb(f, &through, &walks[k]);
    }
  }
  gt_frobenius_times(f, f, 2);
}

NOINLINE void miller_run(gt *f, piece part, const point *p, const point *q) {
  miller_walk walk;
  miller_start(&walk, part.algorithm, part.leg, p, q);
  miller_loops(f, &walk, 1);
  if (part.algorithm != ALGORITHM_TZV && part.leg == 0) {
    absorb_trace_line(f, p, q);
  }
}

/* f = the product of optimalAte's leg over `count` <= MILLER_BATCH pairs. */
NOINLINE void miller_run_batch(gt *f, const point *p, const point *q, int count) {
  miller_walk walks[MILLER_BATCH];
  for (int k = 0; k < count; k++) {
    miller_start(&walks[k], ALGORITHM_OPTIMAL_ATE, 0, &p[k], &q[k]);
  }
  miller_loops(f, walks, count);
  for (int k = 0; k < count; k++) {
    absorb_trace_line(f, &p[k], &q[k]);
  }
}

/* The power (p^3 - 1)(p + 1) leads into the cyclotomic subgroup, where
 * (p^2 - p + 1)/l = 1 + h (p + T - 1), and p - 1 = p^2. */
NOINLINE void final_power(gt *e, algorithm which, const gt *f) {
  static const chain_link third_of_t[] = PRIME_THIRD_CHAIN;
  gt g;
  gt image;
  gt_unitary(&g, f);
  gt_frobenius(&image, &g);
  gt_mul(&g, &g, &image);
  gt_frobenius_times(&image, &g, 2);
  cyclotomic_pow_chain(e, &g, T_CHAIN);
  gt_mul(e, e, &image);
  cyclotomic_pow_chain(e, e, H_CHAIN);
  gt_mul(e, e, &g);
  if (which == ALGORITHM_TZV) {
    gt_frobenius_times(e, e, 4);
    gt_frobenius(&image, e);
    gt_mul(e, e, &image);
    cyclotomic_pow_chain(e, e, third_of_t);
  }
}
