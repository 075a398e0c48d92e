/* Written by npm run build:core from bindings/groups/descriptor.ts. */
#pragma once

typedef enum {
  ALGORITHM_TATE,
  ALGORITHM_ETA,
  ALGORITHM_ETA_T,
  ALGORITHM_ETA_HLV,
  ALGORITHM_ETA_T_HLV,
  ALGORITHM_OPTIMAL_ATE,
  ALGORITHM_TZV,
  ALGORITHM_SIGMA,
  ALGORITHM_TWO_WAY,
  ALGORITHM_DUURSMA_LEE,
  ALGORITHM_KWON,
  ALGORITHM_COUNT,
} algorithm;
