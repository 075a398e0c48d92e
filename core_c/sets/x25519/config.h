/* Written by npm run build:core from params.json. */
#pragma once

/* What x25519 is made of. */
#define FQ_PSEUDO_MERSENNE /* field/prime/pseudo_mersenne.h */
#define LADDER_LANES       /* curve/montgomery/step_lanes.h */

#define CONSTANT_TIME 1
#define SCRATCH_BYTES 16384

#define FQ_BITS 255
#define FQ_OFFSET 19
#define FQ_LIMBS 10
#define FQ_BYTES 32
#define FQ_HASH_BYTES 48

#define MONTGOMERY_A24 121665
#define MONTGOMERY_BASE {{9, 0, 0, 0, 0, 0, 0, 0, 0, 0}}
