import { pairingContextOf } from '../../bindings/groups/pairing/pairing-group.js';
import { runRelay } from '../../bindings/pool/shared-memory/relay.js';

/** A pairing by the relay's calls, with a worker that is never there: this thread makes them all. */
export function pairByRelay(group, P, Q) {
  const context = pairingContextOf('group', group);
  const { relay } = context.algorithm('algorithm', undefined);
  const absent = { worker: 0, connection: { canTakeShare: () => false } };
  return runRelay(context, relay, context.pairStates([P, Q]), absent).value;
}
