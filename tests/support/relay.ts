import { pairingContextOf } from '../../bindings/groups/pairing/pairing-group.js';
import { runRelay } from '../../bindings/pool/shared-memory/relay.js';

const ABSENT = { canTakeShare: () => false };

/** A pairing by a relay. By default its worker is never there, so this thread makes all the calls. */
export function pairByRelay(group, P, Q, connection = ABSENT) {
  const context = pairingContextOf('group', group);
  const { relay } = context.algorithm('algorithm', undefined);
  return runRelay(context, relay, context.pairStates([P, Q]), { worker: 0, connection }).value;
}
