/* For the benchmark alone, in a build of its own: counts operations in the base field. That build
 * has -finstrument-functions, so the compiler calls the two hooks below around every function,
 * inlined ones too, and the arithmetic needs no marks. The hooks fold away from all other
 * functions.
 *
 * What a counted function does inside is not counted again. A product by a small integer is not
 * counted at all. */
#pragma once

#include "exports/abi.h"
#include "field/fq.h"

#ifdef KUMMER_EPSILON
#include "field/quad.h"
#endif
#ifdef GT_BINARY_TOWER4
#include "field/binary/pair_term.h"
#endif
#ifdef LADDER_LANES
#include "curve/montgomery/x_ladder.h"
#endif
#ifdef FQ_INVERSE_VAR
#include "field/prime/inverse_var.h"
#endif

#define HOOK __attribute__((always_inline, no_instrument_function))

/* Squarings include the other maps that are linear in small characteristic: cubes and roots. */
typedef struct {
  uint32_t products, squarings, inversions;
} field_counts;

static field_counts counted;
static int counted_depth;

static inline HOOK field_counts cost_of(const void *called) {
  field_counts cost = {.products = called == fq_mul || called == fq_mul_wide,
                       .squarings = called == fq_sqr || called == fq_sqr_wide};
#if FQ_CHARACTERISTIC != 0
  cost.squarings += called == fq_root;
#endif
#ifdef FQ_TERNARY
  cost.squarings += called == fq_cube;
#endif
#ifdef FQ_INVERSE_VAR
  cost.inversions = called == fq_inv_var;
#elif defined(FQ_INVERSE_BY_DIVISION) && defined(FQ_PSEUDO_MERSENNE)
  cost.inversions = called == fq_div;
#else
  cost.inversions = called == fq_inv;
#endif
#ifdef PAIR_SCHOOLBOOK
  cost.products += 4 * (called == pair_term_mul);
#endif
#if defined(KUMMER_EPSILON) || defined(LADDER_LANES)
  cost.products += 4 * (called == quad_mul);
#endif
#ifdef KUMMER_EPSILON
  cost.squarings += 4 * (called == quad_sqr);
#endif
  return cost;
}

HOOK void on_enter(void *called, void *caller) __asm__("__cyg_profile_func_enter");
HOOK void on_exit(void *called, void *caller) __asm__("__cyg_profile_func_exit");

void on_enter(void *called, void *caller __attribute__((unused))) {
  const field_counts cost = cost_of(called);
  if (cost.products + cost.squarings + cost.inversions > 0 && counted_depth++ == 0) {
    counted.products += cost.products;
    counted.squarings += cost.squarings;
    counted.inversions += cost.inversions;
  }
}

void on_exit(void *called, void *caller __attribute__((unused))) {
  const field_counts cost = cost_of(called);
  counted_depth -= cost.products + cost.squarings + cost.inversions > 0;
}

/* -> the three counts of this instance so far, in four bytes each */
EXPORT(field_counts) {
  memcpy(out, &counted, sizeof counted);
  return STATUS_OK;
}
