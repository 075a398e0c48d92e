/* Written by npm run build:core from bindings/groups/descriptor.ts. */
#pragma once

typedef enum {
  RECODING_BINARY,
  RECODING_NAF,
  RECODING_JSF,
  RECODING_WNAF,
  RECODING_OCTAL,
} recoding;
