import { contextOf } from '../groups/group.js';
import type { Group } from '../groups/types.js';
import { buildKeyExchange } from '../key-exchange/scheme.js';
import type { KeyExchange } from '../key-exchange/types.js';
import { refuseStray } from '../runtime/publish.js';
import { scalarKeys } from './protocol.js';

/**
 * Diffie–Hellman in any group, with the group's `security`, but at best experimental. On a pairing
 * group anyone can tell the raw shared secret from a random point, so use `deriveKey`.
 * @example const exchange = createKeyExchange(tzv_p672x3); // experimental: no outside review
 */
export function createKeyExchange(group: Group): KeyExchange;
export function createKeyExchange(group: Group, ...extra: unknown[]): KeyExchange {
  refuseStray(extra);
  const spec = scalarKeys(contextOf('group', group), 'dh');
  const lengths = { ...spec.lengths, sharedSecret: spec.lengths.publicKey };
  return buildKeyExchange({ ...spec, lengths });
}
