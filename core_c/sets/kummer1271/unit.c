/* Written by npm run build:core: the functions that kummer1271.wasm exports. */
#include "exports/kummer/kummer_exchange.h"
