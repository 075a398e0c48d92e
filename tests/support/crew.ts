import { pairingContextOf } from '../../bindings/groups/pairing/pairing-group.js';
import { Crew } from '../../bindings/pool/shared-memory/crew.js';
import { pairTogether } from '../../bindings/pool/shared-memory/shared-pairing.js';

/** A worker that never claims a share, so that the calling thread makes all the calls. */
const IDLE = { canTakeShare: () => true, handOver: () => 0, collect() {} };

/** A pairing by the calling thread and a worker for each connection. */
export function pairByCrew(group, pair, { algorithm: name, connections = [IDLE] } = {}) {
  const context = pairingContextOf('group', group);
  const helpers = connections.map((connection, worker) => ({ connection, worker }));
  const crew = new Crew(context.core, helpers);
  const algorithm = context.algorithm('algorithm', name);
  return { crew, ...pairTogether(crew, { context, algorithm, states: context.pairStates(pair) }) };
}
