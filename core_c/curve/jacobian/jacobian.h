/* The group law of curve/point.h on a Jacobian: the explicit formulas of
 * curve/jacobian/explicit_step.h, and Cantor's algorithm where they do not apply. Coordinates:
 * affine and, if CURVE_WEIGHTED is 1, Jacobian. Not constant-time. */
#pragma once

#include "curve/jacobian/cantor.h"
#include "curve/jacobian/explicit_step.h"

#if defined(FORMULAS_GENUS2)
#include "curve/jacobian/genus2.h"
#elif defined(FORMULAS_GENUS2_BINARY)
#include "curve/jacobian/genus2_binary.h"
#elif defined(FORMULAS_GENUS3)
#include "curve/jacobian/genus3.h"
#else
#error "config.h names no explicit formulas"
#endif

#if defined(LIFT_PRIME)
#include "curve/jacobian/lift_prime.h"
#elif defined(LIFT_BINARY)
#include "curve/jacobian/lift_binary.h"
#elif defined(LIFT_SEPTENARY)
#include "curve/jacobian/lift_septenary.h"
#else
#error "config.h names no way to solve for y"
#endif

#ifdef CURVE_BUHLER_KOBLITZ
#include "curve/jacobian/buhler_koblitz.h"
#endif

/* Lets the compiler drop the Jacobian coordinates from a set that does not offer them. */
INLINE coordinates offered(coordinates system) {
  return CURVE_WEIGHTED && system != COORDINATES_AFFINE ? COORDINATES_JACOBIAN : COORDINATES_AFFINE;
}

INLINE void accumulator_reset_h(accumulator *r) {
  UNROLL for (int i = 0; i < CURVE_GENUS; i++) {
    if (curve_has_h(i)) {
      fe_from_fq(&r->h[i], &CURVE_H_TERMS[i]);
    }
  }
}

NOINLINE void accumulator_set(accumulator *r, const point *p, coordinates system) {
  r->scaled = *p;
  accumulator_reset_h(r);
  if (offered(system) != COORDINATES_AFFINE) {
    fe_set_small(&r->z, 1);
    r->w = r->w_squared = r->z;
  }
}

/* r = p on the model of z and w, from z and their product, for a p of weight g. */
NOINLINE void point_to_model(point *r, const point *p, const fe *z, const fe *zw) {
  point weights;
  weights_of_u(&weights, z);
  weights_of_v(&weights, zw);
  UNROLL for (int i = 0; i < CURVE_GENUS; i++) {
    fe_mul(&r->u[i], &p->u[i], &weights.u[i]);
    fe_mul(&r->v[i], &p->v[i], &weights.v[i]);
  }
  r->weight = p->weight;
}

/* A sum of weight below g has z = w = 1, so point_to_model leaves it as it is. */
NOINLINE void accumulators_finish(point *r, const accumulator *sums, int count,
                                  coordinates system) {
  if (offered(system) == COORDINATES_AFFINE) {
    for (int i = 0; i < count; i++) {
      r[i] = sums[i].scaled;
    }
    return;
  }
  fe inverses[ACCUMULATOR_BATCH];
  fe products[ACCUMULATOR_BATCH];
  for (int i = 0; i < count; i++) {
    fe_mul(&inverses[i], &sums[i].z, &sums[i].w);
  }
  fe_inv_many(inverses, products, count);
  for (int i = 0; i < count; i++) {
    fe z_inverse;
    fe_mul(&z_inverse, &inverses[i], &sums[i].w);
    point_to_model(&r[i], &sums[i].scaled, &z_inverse, &inverses[i]);
  }
}

/* Makes the slope monic by one inversion, and gives the w that does it. */
INLINE void chord_from_slope(chord *line, fe *w, const slope *s) {
  const fe *lead = &s->numerator[CURVE_GENUS - 1];
  fe inverse;
  fe_inv(&inverse, &s->product);
  fe_sqr(&line->unscale, lead);
  fe_mul(&line->unscale, &line->unscale, &inverse);
  fe_mul(&inverse, &inverse, &s->denominator);
  UNROLL for (int i = 0; i < CURVE_GENUS - 1; i++) {
    fe_mul(&line->t[i], &s->numerator[i], &inverse);
  }
  fe_mul(w, &s->denominator, &inverse);
  fe_sqr(&line->twist, w);
}

/* r += q by the slope rise / run, for a q on r's model, which is spoiled. q may be r->scaled.
 * In a rare case it changes neither and returns false. */
NOINLINE bool accumulator_step(accumulator *r, point *q, const fe run[CURVE_GENUS],
                               const fe rise[CURVE_GENUS], coordinates system) {
  const bool affine = offered(system) == COORDINATES_AFFINE;
  slope s;
  formula_slope(&s, run, rise, q->u);
  fe_mul(&s.product, &s.numerator[CURVE_GENUS - 1], &s.denominator);
  if (fe_is_zero(&s.product)) {
    return false;
  }
  chord line;
  point weights;
  if (affine) {
    chord_from_slope(&line, &weights.v[0], &s);
  } else {
    formula_weigh(r, &line, &weights, &s);
  }
  point *p = &r->scaled;
  UNROLL for (int i = 0; i < CURVE_GENUS; i++) {
    const fe *weight = &weights.v[affine ? 0 : i];
    fe_mul(&p->v[i], &p->v[i], weight);
    if (curve_has_h(i)) {
      fe_mul(&r->h[i], &r->h[i], weight);
    }
    if (q != p && i >= FORMULA_LOWEST_V) {
      fe_mul(&q->v[i], &q->v[i], weight);
    }
    if (!affine) {
      fe_mul(&p->u[i], &p->u[i], &weights.u[i]);
    }
    if (!affine && q != p && i >= FORMULA_LOWEST_U) {
      fe_mul(&q->u[i], &q->u[i], &weights.u[i]);
    }
  }
  formula_reduce(r, &line, q, offered(system));
  if (affine) {
    accumulator_reset_h(r);
  }
  return true;
}

INLINE bool formula_double(accumulator *r, coordinates system) {
#ifdef FORMULA_HAS_AFFINE_DOUBLING
  if (system == COORDINATES_AFFINE) {
    return formula_double_affine(&r->scaled);
  }
#endif
  fe run[CURVE_GENUS];
  fe rise[CURVE_GENUS];
  formula_tangent(run, rise, r, system);
  return accumulator_step(r, &r->scaled, run, rise, system);
}

/* The slope is (v2 - v1) / (u1 - u2) mod u2. For its cost, see the formulas of the genus. */
INLINE bool formula_add(accumulator *r, const point *p, coordinates system) {
  point q;
  if (system == COORDINATES_AFFINE) {
    q = *p;
  } else {
    fe zw;
    fe_mul(&zw, &r->z, &r->w);
    point_to_model(&q, p, &r->z, &zw);
  }
  fe run[CURVE_GENUS];
  fe rise[CURVE_GENUS];
  UNROLL for (int i = 0; i < CURVE_GENUS; i++) {
    fe_sub(&run[i], &r->scaled.u[i], &q.u[i]);
    fe_sub(&rise[i], &q.v[i], &r->scaled.v[i]);
  }
  return accumulator_step(r, &q, run, rise, system);
}

/* r += p, or r += r if p is NULL, in every case. */
NOINLINE void accumulator_add_by_cantor(accumulator *r, const point *p, coordinates system) {
  point sum;
  accumulators_finish(&sum, r, 1, system);
  cantor_add(&sum, NULL, &sum, p != NULL ? p : &sum);
  accumulator_set(r, &sum, system);
}

NOINLINE void accumulator_double(accumulator *r, coordinates system) {
  const int weight = r->scaled.weight;
  if (weight > 0 && (weight < CURVE_GENUS || !formula_double(r, offered(system)))) {
    accumulator_add_by_cantor(r, NULL, system);
  }
}

NOINLINE void accumulator_add(accumulator *r, const point *p, coordinates system) {
  const bool full = r->scaled.weight == CURVE_GENUS && p->weight == CURVE_GENUS;
  if (point_is_zero(&r->scaled)) {
    accumulator_set(r, p, system);
  } else if (!point_is_zero(p) && (!full || !formula_add(r, p, offered(system)))) {
    accumulator_add_by_cantor(r, p, system);
  }
}

/* Equal and opposite classes are common enough to keep from Cantor's algorithm. */
NOINLINE void point_add(point *r, const point *p, const point *q) {
  point opposite;
  point_neg(&opposite, q);
  accumulator sum;
  accumulator_set(&sum, p, COORDINATES_AFFINE);
  if (point_equal(p, &opposite)) {
    sum.scaled = (point){0};
  } else if (point_equal(p, q)) {
    accumulator_double(&sum, COORDINATES_AFFINE);
  } else {
    accumulator_add(&sum, q, COORDINATES_AFFINE);
  }
  *r = sum.scaled;
}
