/* The pairing values: the subgroup of order l in gt. config.h names a back end, which provides the
 * functions below. */
#pragma once

#include "field/gt.h"
#include "scalar/scalar.h"

#if defined(GT_SUBGROUP_ANY_VAR)
#include "group/any_gt_subgroup_var.h"
#elif defined(GT_SUBGROUP_CYCLOTOMIC)
#include "group/cyclotomic_subgroup.h"
#else
#error "config.h names no subgroup of pairing values"
#endif

/* r = a^k, for an a of norm 1. */
CONTRACT void gt_pow(gt *r, const gt *a, const scalar *k);
/* Whether an a of norm 1 has an order that divides l. */
CONTRACT bool gt_is_member(const gt *a);
