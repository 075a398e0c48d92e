/* Written by npm run build:core from bindings/runtime/status.ts. */
#pragma once

typedef enum {
  STATUS_OK,
  STATUS_NOT_REDUCED,
  STATUS_NOT_ON_CURVE,
  STATUS_NOT_IN_SUBGROUP,
  STATUS_BAD_ENCODING,
  STATUS_LOW_ORDER,
  STATUS_ZERO_COORDINATE,
  STATUS_ZERO_SECRET,
  STATUS_REJECTED,
} status;
