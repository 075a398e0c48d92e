/* Written by npm run build:core: the functions that surf127eps.wasm exports. */
#include "exports/kummer/kummer_uncompressed.h"
