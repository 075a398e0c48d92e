/* Written by npm run build:core: the functions that x25519.wasm exports. */
#include "exports/x25519.h"
