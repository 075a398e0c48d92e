/** Ordinary trace zero varieties, whose keys can be drawn in parts that need no splitting. */

import { bytesToInteger, integerToBytes } from '../runtime/bytes.js';
import { checkBigint, checkList } from '../runtime/checks.js';
import { mismatch } from '../runtime/errors.js';
import { randomBytes } from '../runtime/random.js';
import { temporary } from '../runtime/secrets.js';
import { GroupContext } from './context.js';
import type { GroupDescriptor } from './descriptor.js';
import { groupMembers, registerGroup } from './group.js';
import { Point, pointFrom } from './point.js';
import type { Group, MultiScalarGroup } from './types.js';

/** Exactly uniform, by rejection. */
function randomBelow(bound: bigint): bigint {
  const bits = (bound - 1n).toString(2).length;
  for (;;) {
    const drawn = temporary(randomBytes(Math.ceil(bits / 8)));
    const candidate = BigInt.asUintN(bits, bytesToInteger(drawn));
    if (candidate < bound) return candidate;
  }
}

function randomParts(count: number, bound: bigint): bigint[] {
  for (;;) {
    const parts = Array.from({ length: count }, () => randomBelow(bound));
    if (parts.some((part) => part !== 0n)) return parts;
  }
}

function multiplyByParts(context: GroupContext, point: unknown, parts: unknown): Point {
  const { core, descriptor, order, pointLength } = context;
  const state = Point.stateOf(context, 'point', point);
  const factors = checkList('parts', parts, (part) => checkBigint('parts', part));
  if (factors.length !== descriptor.splitParts) {
    throw mismatch('parts', `${descriptor.splitParts} integers`, String(factors.length));
  }
  const signed = factors.flatMap((part) => [
    Uint8Array.of(Number(part < 0n)),
    temporary(integerToBytes((part < 0n ? -part : part) % order, descriptor.lengths.scalar)),
  ]);
  return pointFrom(context, core.run('point_multiply_parts', pointLength, state, ...signed));
}

/** The generated file of a set calls this, and names `G`. */
export function defineMultiScalarGroup<G extends Group>(descriptor: GroupDescriptor): G {
  const context = new GroupContext(descriptor);
  const members = groupMembers(context);
  const bound = members.params.multiScalarBound as bigint;
  const group: MultiScalarGroup = {
    ...members,
    multiScalarKeygen() {
      const parts = randomParts(descriptor.splitParts, bound);
      return { parts, point: multiplyByParts(context, members.Point.BASE, parts) };
    },
    multiplyByParts: (point, parts) => multiplyByParts(context, point, parts),
  };
  return registerGroup(group, context);
}
