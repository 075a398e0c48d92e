/* Written by npm run build:core: the functions that ed25519.wasm exports. */
#include "exports/ed25519.h"
