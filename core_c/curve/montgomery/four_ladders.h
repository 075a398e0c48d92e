/* Four ladders of curve/montgomery/x_ladder.h at once, one in each lane. All nine products of a
 * step then fill their lanes, and there is no shuffle. Constant time.
 *
 * In units of 2^width, the limbs of a product are at most 1.01, those of a sum 2.02, and those of a
 * difference 3.01: all within the 4.05 that quad_mul takes. */
#pragma once

#include "field/lanes/quad_25519.h"

typedef struct {
  quad x;
  quad z;
} line_point_x4;

/* (x, z) becomes (x + z, x - z). In: products. */
NOINLINE void line_butterfly_x4(line_point_x4 *p) {
  CHECK(quad_within(&p->x, 0, 101) && quad_within(&p->z, 0, 101));
  NO_UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    const lanes x = p->x.limb[i];
    const lanes z = p->z.limb[i];
    p->x.limb[i] = x + z;
    p->z.limb[i] = x - z + QUAD_TWICE_P[i];
  }
}

/* Each lane by its own mask. */
NOINLINE void line_select_x4(line_point_x4 *r, lanes take, const line_point_x4 *a) {
  NO_UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    r->x.limb[i] ^= take & (r->x.limb[i] ^ a->x.limb[i]);
    r->z.limb[i] ^= take & (r->z.limb[i] ^ a->z.limb[i]);
  }
}

/* In the letters of x_ladder.h. In and out: products. */
INLINE void line_step_x4(line_point_x4 *first, line_point_x4 *second, lanes double_second,
                         const quad *x1) {
  line_point_x4 cross;
  line_butterfly_x4(first);                  /* (A, B) */
  line_butterfly_x4(second);                 /* (C, D) */
  quad_mul(&cross.x, &second->z, &first->x); /* DA */
  quad_mul(&cross.z, &second->x, &first->z); /* CB */
  line_select_x4(first, double_second, second);
  line_butterfly_x4(&cross);
  quad_mul(&second->z, &cross.z, &cross.z);
  quad_mul(&second->x, &cross.x, &cross.x);
  quad_mul(&first->x, &first->x, &first->x); /* AA */
  quad_mul(&first->z, &first->z, &first->z); /* BB */
  quad_mul(&second->z, &second->z, x1);

  quad e;
  quad f; /* AA + a24 E, with limbs of at most 2.2 */
  lanes carry = {0};
  NO_UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    const int width = FQ_WIDEST - i % 2;
    e.limb[i] = first->x.limb[i] - first->z.limb[i] + QUAD_TWICE_P[i];
    const wide_lanes scaled = lanes_mul(e.limb[i], (lanes){0} + MONTGOMERY_A24);
    f.limb[i] = first->x.limb[i] + (wide_truncate(scaled) & ((1 << width) - 1)) + carry;
    carry = wide_window(scaled, width);
  }
  f.limb[0] += carry * FQ_OFFSET;
  CHECK(quad_within(&f, 0, 220));
  quad_mul(&first->x, &first->x, &first->z);
  quad_mul(&first->z, &e, &f);
}

/* r = x / z in each lane, or 0 where z = 0, for one inversion: x and z are each multiplied by the z
 * of the other three lanes. Spoils p. */
INLINE void line_affine_x4(fq r[4], line_point_x4 *p) {
  lanes is_zero;
  quad_to_fq(r, &p->z);
  NO_UNROLL for (int lane = 0; lane < 4; lane++) {
    is_zero[lane] = (int32_t)fq_zero_mask(&r[lane]);
  }
  line_select_x4(p, is_zero, &(line_point_x4){.z = {{{1, 1, 1, 1}}}});
  quad other = p->z;
  NO_UNROLL for (int turn = 1; turn < 4; turn++) {
    NO_UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
      other.limb[i] = SHUFFLE(other.limb[i], 1, 2, 3, 0);
    }
    quad_mul(&p->x, &p->x, &other);
    quad_mul(&p->z, &p->z, &other);
  }
  quad_to_fq(r, &p->z);
  fq_inv(r, r);
  quad_from_fq(&other, r);
  NO_UNROLL for (int i = 0; i < FQ_LIMBS; i++) {
    other.limb[i] = SHUFFLE(other.limb[i], 0, 0, 0, 0);
  }
  quad_mul(&p->x, &p->x, &other);
  quad_to_fq(r, &p->x);
}

/* Each x becomes that of [k](x : 1), or 0 for the identity. The scalars have `words` words each. */
INLINE void line_multiply_x4(fq x[4], const word *k, int words, int bits) {
  line_point_x4 pair[2] = {0};
  quad x1;
  quad_from_fq(&x1, x);
  quad_from_fq(&pair[1].x, x);
  pair[0].x.limb[0] = pair[1].z.limb[0] = (lanes){1, 1, 1, 1};
  lanes swapped = {0};
  for (int i = bits - 1; i >= 0; i--) {
    const lanes bit = lanes_of_bit(k, words, i);
    line_step_x4(&pair[0], &pair[1], bit ^ swapped, &x1);
    swapped = bit;
  }
  line_select_x4(&pair[0], swapped, &pair[1]);
  line_affine_x4(x, &pair[0]);
}
