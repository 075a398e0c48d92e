/* The pairing on the subgroup of group/supersingular_prime_subgroup.h. Miller's loop multiplies P
 * by the 128-bit T, and evaluates each line on the way at the image of Q under psi(x, y) = (-x, i
 * y). Constant time in both points.
 *
 * With loop(P, Q) for the product of those values, F for the p-th power, and trace(P, Q) for the
 * value of the line through P and its conjugates:
 *
 *   twoWay      final(F^2(loop(P, Q) loop(P, -sigma Q)) trace(P, Q))
 *   optimalAte  the same with one loop, as by Weil's reciprocity
 *                 loop(P, Q) loop(P, -sigma Q) = loop(P, Q - sigma Q) g(P)^T / g([T]P),
 *               where g is the line through psi(Q) and psi(-sigma Q). The power of g(P) rides on
 *               the loop's own squarings, and [T]P is -sigma^2 P.
 *   tzv         e^(T/3 (p^4 + p^5)), for e = final(F^2(the product of loop(sigma^j P, sigma^-j Q)))
 *
 * Factors in K or GF(p)(i) vanish in the final power, so they are dropped, and a conjugate serves
 * as an inverse. Q need not be a member: any point of trace zero will do. */
#pragma once

#include "field/extension/sums_of_products.h"
#include "group/encoding/line_prime.h"
#include "group/supersingular_prime_subgroup.h"
#include "pairing/piece.h"
#include "pairing/supersingular_prime/final_power.h"
#include "pairing/supersingular_prime/lines.h"

/* What a loop needs of Q. Its lines are evaluated at psi(x, y) and divided by y. */
typedef struct {
  fe over_y, x_over_y;
  gt rider;     /* a value that the loop raises to the power T */
  mask trivial; /* P or Q is the identity, so the loop counts as 1 */
} miller_target;

/* One loop while it runs. */
typedef struct {
  miller_source source;  /* `stored` moves on from line to line */
  const uint8_t *passed; /* the lines that another thread has found, unaligned; or NULL */
  miller_point v;
  miller_target at;
} miller_walk;

INLINE mask pair_is_trivial(const point *p, const point *q) {
  return ~(mask_from_bit(p->finite) & mask_from_bit(q->finite));
}

INLINE void gt_one_if(gt *r, mask condition) {
  const gt one = {{{{FQ_ONE}}}};
  COPY_IF(r, condition, &one);
}

INLINE void point_minus_frobenius(point *r, const point *p) {
  point_frobenius(r, p);
  point_neg(r, r);
}

/* g(P) = run yP + (rise (xP + xQ) - run yQ) i, for the slope rise/run from Q to -sigma Q. 3M.
 * A trivial pair gives 1. */
NOINLINE void chord_of_conjugates(gt *r, const point *q, const point *p) {
  point other;
  fe rise;
  fe run;
  fe sum;
  point_minus_frobenius(&other, q);
  fe_sub(&rise, &other.y, &q->y);
  fe_sub(&run, &other.x, &q->x);
  fe_add(&sum, &p->x, &q->x);
  fe_mul(&r->c[0], &run, &p->y);
  fe_products_sub(&r->c[1], &rise, &sum, &run, &q->y);
  gt_one_if(r, pair_is_trivial(p, q));
}

/* f = f trace(P, Q). That line's slope is rise/run in GF(p). */
NOINLINE void mul_by_trace_line(gt *f, const point *p, const point *q) {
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
  gt_one_if(&value, pair_is_trivial(p, q));
  gt_mul(f, f, &value);
}

/* Sets out one loop of an algorithm. */
NOINLINE void walk_start(miller_walk *walk, piece part, const miller_source *source,
                         const point *q) {
  point target = *q;
  walk->source = *source;
  walk->passed = NULL;
  gt_set_one(&walk->at.rider);
  if (part.algorithm == ALGORITHM_OPTIMAL_ATE) {
    point_minus_frobenius(&target, q);
    point_add(&target, &target, q);
    chord_of_conjugates(&walk->at.rider, q, &source->p);
  } else if (part.algorithm == ALGORITHM_TWO_WAY && part.leg > 0) {
    point_minus_frobenius(&target, q);
  } else if (part.leg > 0) {
    walk->source.stored = NULL;
    for (int j = 0; j < FE_DEGREE; j++) {
      point *moved = j < part.leg ? &walk->source.p : &target; /* sigma^-leg is sigma^(3 - leg) */
      point_frobenius(moved, moved);
    }
  }
  fe_inv(&walk->at.over_y, &target.y);
  fe_mul(&walk->at.x_over_y, &target.x, &walk->at.over_y);
  miller_point_set(&walk->v, &walk->source.p);
  walk->at.trivial = pair_is_trivial(&source->p, q);
}

/* f = f (u + i) for the walk's next stored line, in 4M. A trivial pair has u = 0. */
NOINLINE void mul_by_stored_line(gt *f, miller_walk *walk) {
  stored_line next;
  memcpy(&next, walk->source.stored, sizeof(next));
  walk->source.stored += sizeof(next);
  fe u;
  fe_factor factor;
  gt product;
  fe_products_add(&u, &next.constant, &walk->at.over_y, &next.x, &walk->at.x_over_y);
  fe_prepare(&factor, &u);
  fe_mul_prepared(&product.c[0], &factor, &f->c[0]);
  fe_mul_prepared(&product.c[1], &factor, &f->c[1]);
  fe_sub(&product.c[0], &product.c[0], &f->c[1]);
  fe_add(&product.c[1], &product.c[1], &f->c[0]);
  *f = product;
}

/* Moves the walk over its next line: a tangent, or the chord that adds `digit` times P. Unless f is
 * NULL, it is multiplied by the line's value. */
NOINLINE void walk_line(gt *f, miller_walk *walk, int digit) {
  if (walk->source.stored != NULL) {
    if (f != NULL) {
      mul_by_stored_line(f, walk);
    } else {
      walk->source.stored += sizeof(stored_line);
    }
    return;
  }
  line next;
  if (walk->passed != NULL) {
    memcpy(&next, walk->passed, sizeof(next));
    walk->passed += sizeof(next);
  } else if (digit == 0) {
    miller_double(f != NULL ? &next : NULL, &walk->v);
  } else {
    miller_add(&next, &walk->v, &walk->source.p, digit);
  }
  if (f != NULL) {
    gt value = {.c[1] = next.y};
    fe *real = &value.c[0];
    fe_mul(real, &next.constant[0], &next.constant[1]);
    fe_products_add(real, real, &walk->at.over_y, &next.x, &walk->at.x_over_y);
    gt_one_if(&value, walk->at.trivial);
    gt_mul(f, f, &value);
  }
}

/* One step of the walks, which share the squaring of f. With f NULL, they only move on. */
NOINLINE void miller_step(gt *f, miller_walk *walks, int count, int step) {
  const int digit = step_digit(step);
  if (f != NULL) {
    gt_sqr(f, f);
  }
  for (int k = 0; k < count; k++) {
    walk_line(f, &walks[k], 0);
    if (digit != 0) {
      walk_line(f, &walks[k], digit);
    }
    if (digit != 0 && f != NULL) {
      cyclotomic_mul(f, &walks[k].at.rider, digit);
    }
  }
}

/* The factor that steps `from` to `to` give to the product of the walks. A step costs 10M + 7S. One
 * before the range costs 1M + 6S, and one after it 2M. */
NOINLINE void miller_steps(gt *f, miller_walk *walks, int count, int from, int to) {
  gt_set_one(f);
  for (int k = 0; k < count && from == 0; k++) {
    gt_mul(f, f, &walks[k].at.rider);
  }
  for (int step = 0; step < MILLER_STEPS; step++) {
    miller_step(step >= from ? f : NULL, walks, step < to ? count : 0, step);
  }
}

/* What optimalAte does after its loop, with the last factors of `count` pairs. */
NOINLINE void ate_finish(gt *f, const miller_source *sources, const point *q, int count) {
  for (int k = 0; k < count; k++) {
    point last;
    gt value;
    point_frobenius(&last, &sources[k].p);
    point_minus_frobenius(&last, &last);
    chord_of_conjugates(&value, &q[k], &last);
    cyclotomic_mul(f, &value, -1);
  }
  gt_frobenius_times(f, f, 2);
  for (int k = 0; k < count; k++) {
    mul_by_trace_line(f, &sources[k].p, &q[k]);
  }
}

/* The factor of optimalAte that a range of steps gives. The last range has those after the loop. */
NOINLINE void miller_ate(gt *f, piece part, const miller_source *sources, const point *q,
                         int count) {
  miller_walk walks[MILLER_BATCH];
  for (int k = 0; k < count; k++) {
    walk_start(&walks[k], part, &sources[k], &q[k]);
  }
  miller_steps(f, walks, count, part.from, part.to);
  ate_finish(f, sources, q, part.to == MILLER_STEPS ? count : 0);
}

NOINLINE void miller_run(gt *f, piece part, const miller_source *source, const point *q) {
  if (part.algorithm == ALGORITHM_OPTIMAL_ATE) {
    miller_ate(f, part, source, q, 1);
    return;
  }
  miller_walk walk;
  walk_start(&walk, part, source, q);
  miller_steps(f, &walk, 1, 0, MILLER_STEPS);
  gt_frobenius_times(f, f, 2);
  if (part.algorithm == ALGORITHM_TWO_WAY && part.leg == 0) {
    mul_by_trace_line(f, &source->p, q);
  }
}

INLINE void miller_run_batch(gt *f, const miller_source *sources, const point *q, int count) {
  miller_ate(f, (piece){ALGORITHM_OPTIMAL_ATE, 0, 0, MILLER_STEPS}, sources, q, count);
}
