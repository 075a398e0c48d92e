/* Written by npm run build:core: the functions that qdsa.wasm exports. */
#include "exports/kummer/qdsa.h"
