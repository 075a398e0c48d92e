/* Written by npm run build:core: the functions that kummer1271.wasm exports. */
#include "exports/kummer_exchange.h"
