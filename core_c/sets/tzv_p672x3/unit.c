/* Written by npm run build:core: the functions that tzv_p672x3.wasm exports. */
#include "exports/group.h"
#include "exports/group_exchange.h"
#include "exports/pairing_group.h"
#include "exports/relay.h"
#include "exports/final_power_share.h"
#include "exports/uncleared_hash.h"
