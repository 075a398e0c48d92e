/* The pairings in characteristic 3: five on the curve over GF(q), q = 3^m, and Cesena's on a trace
 * zero variety. docs/papers/ has the formulas.
 *
 * Needs CURVE_NU, for the q + 1 + nu 3^h points over GF(q), where h = (m + 1) / 2. */
#pragma once

#include "pairing/piece.h"
#include "pairing/ternary/ternary_loops.h"

#if FE_DEGREE == 1
#define PAIRING_HAS_ETA
#define ETA_T_STEPS ((FQ_DEGREE + 1) / 2)

/* The loop over N - 1 = q + nu 3^h, where N is the number of points. */
INLINE void miller_tate(gt *f, const point *p, const point *q) {
  point v = *p;
  point term = *p;
  fe slope;
  point_twist(&term, 0, CURVE_NU);
  miller_forward(f, &v, FQ_DEGREE - ETA_T_STEPS, q);
  chord_slope(&slope, &v, &term);
  mul_by_line(f, &slope, &v, q);
  point_add_by_slope(&v, &v, &term, &slope);
  miller_forward(f, &v, ETA_T_STEPS, q);
}

INLINE void miller_duursma_lee(gt *f, const point *p, const point *q) {
  point cubed = *p;
  point rooted = *q;
  point_cube(&cubed);
  point_twist(&cubed, 1, -1);
  miller_rooting(f, FQ_DEGREE, &rooted, &cubed);
}

/* Kwon moves both points first, so that the loop without cube roots gives the very value of
 * Duursma and Lee's. */
INLINE void miller_kwon(gt *f, const point *p, const point *q) {
  point v = *p;
  point fixed = *q;
  point_cube(&v);
  point_cube(&fixed);
  point_twist(&fixed, FQ_DEGREE - 1, -1);
  miller_forward(f, &v, FQ_DEGREE, &fixed);
}

/* The last line, through [3^h]P and [nu]P, has a slope that needs no inversion. */
INLINE void miller_eta_t(gt *f, piece part, const point *p, const point *q) {
  if (part.from == 0) {
    point end = *p;
    fe slope;
    point_twist(&end, 0, CURVE_NU);
    fe_mul_small(&slope, &p->y, ETA_T_STEPS % 2 == 0 ? 1 : -1);
    mul_by_line(f, &slope, &end, q);
  }
  miller_backward(f, ETA_T_STEPS, part.from, part.to, p, q);
}

NOINLINE void miller_run(gt *f, piece part, const point *p, const point *q) {
  gt_set_one(f);
  if (!p->finite || !q->finite) {
    return;
  }
  point v = *p;
  switch (part.algorithm) {
  case ALGORITHM_TATE:
    miller_tate(f, p, q);
    break;
  case ALGORITHM_DUURSMA_LEE:
    miller_duursma_lee(f, p, q);
    break;
  case ALGORITHM_KWON:
    miller_kwon(f, p, q);
    break;
  case ALGORITHM_ETA:
    miller_forward(f, &v, FQ_DEGREE, q);
    break;
  case ALGORITHM_ETA_T:
    miller_eta_t(f, part, p, q);
    break;
  default:
    break;
  }
}

/* u = u^((q^3 + 1) / N). The exponent is (q + 1)(q + 1 - nu 3^h). */
INLINE void final_power_tate(gt *u) {
  gt power;
  gt_mul_by_frobenius(u, u, 1);
  gt_cube_times(&power, u, ETA_T_STEPS);
  gt_pow_sign(&power, &power, -(CURVE_NU));
  gt_mul_by_frobenius(u, u, 1);
  gt_mul(u, u, &power);
}

/* The same, and then the power q 3^(h-1) that turns eta_T into the Tate pairing. With
 * w = u^(q + 1) and c = w^(3^(h-1)), the two together are ((c w^-nu)^q c)^q. */
INLINE void final_power_eta_t(gt *u) {
  gt c;
  gt_mul_by_frobenius(u, u, 1);
  gt_cube_times(&c, u, ETA_T_STEPS - 1);
  gt_pow_sign(u, u, -(CURVE_NU));
  gt_mul(u, u, &c);
  gt_frobenius(u, u);
  gt_mul(u, u, &c);
  gt_frobenius(u, u);
}

NOINLINE void final_power(gt *e, algorithm which, const gt *f) {
  gt_unitary(e, f);
  switch (which) {
  case ALGORITHM_TATE:
    final_power_tate(e);
    break;
  case ALGORITHM_ETA:
    gt_frobenius_times(e, e, 2);
    gt_cube(e, e);
    break;
  case ALGORITHM_ETA_T:
    final_power_eta_t(e);
    break;
  default:
    break;
  }
}

/* For eta_T, T = -nu 3^h - 1, and M is the Tate pairing's. */
NOINLINE void final_power_raw(gt *e, algorithm which, const gt *f) {
  if (which == ALGORITHM_ETA_T) {
    final_power(e, ALGORITHM_TATE, f);
    gt_pow_sign(e, e, -(CURVE_NU));
  } else {
    gt_unitary(e, f);
  }
}
#else
#define PAIRING_HAS_SERIAL_TZV

/* The slides' serial version, interleaved: the points of every leg are conjugates of the first's.
 */
NOINLINE void miller_tzv_serial(gt *f, const point *p, const point *q) {
  point rooted[FE_DEGREE];
  point cubed[FE_DEGREE];
  backward_start(rooted, cubed, FQ_DEGREE, 0, p, q);
  gt_set_one(f);
  for (int step = 0; step < FQ_DEGREE; step++) {
    point_conjugates(rooted);
    point_conjugates(cubed);
    for (int j = 0; j < FE_DEGREE; j++) {
      mul_by_tripling(f, &rooted[j], &cubed[(FE_DEGREE - j) % FE_DEGREE]);
    }
    backward_advance(rooted, cubed);
  }
}

/* Leg j of Cesena's theorem pairs sigma^j(P) with sigma^-j(Q). */
NOINLINE void miller_run(gt *f, piece part, const point *p, const point *q) {
  gt_set_one(f);
  if (p->finite && q->finite) {
    point left;
    point right;
    point_cube_times(&left, p, part.leg * FQ_DEGREE);
    point_cube_times(&right, q, -part.leg * FQ_DEGREE);
    miller_backward(f, FQ_DEGREE, part.from, part.to, &left, &right);
  }
}

NOINLINE void final_power(gt *e, algorithm which, const gt *f) {
  (void)which;
  gt_unitary(e, f);
  gt_frobenius_times(e, e, 3 * FE_DEGREE - 1);
  gt_cube(e, e);
}
#endif
