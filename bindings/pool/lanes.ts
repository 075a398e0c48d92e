/** A module may have a second export for an operation, which makes one call in each vector lane. */
import type { Instance } from '../runtime/instance.js';
import { Status } from '../runtime/status.js';
import { withRoom } from './room.js';

export const LANES = 4;
const SUFFIX = `_x${LANES}`;

/** The operations that have such an export. */
export function operationsInLanes(module: WebAssembly.Module): string[] {
  return WebAssembly.Module.exports(module)
    .filter(({ name }) => name.endsWith(SUFFIX))
    .map(({ name }) => name.slice(0, -SUFFIX.length));
}

/** Returns the statuses. As after single calls, the output of one that failed is zero. */
export function callInLanes(
  instance: Instance,
  operation: string,
  outputs: Uint8Array,
  inputs: Uint8Array,
): number[] {
  const length = outputs.length / LANES;
  return withRoom(outputs.length + LANES, (all) => {
    instance.call(operation + SUFFIX, all, [inputs]);
    const statuses: number[] = [];
    for (let lane = 0; lane < LANES; lane++) {
      statuses.push(all[outputs.length + lane]);
      if (statuses[lane] !== Status.Ok) all.fill(0, lane * length, (lane + 1) * length);
    }
    outputs.set(all.subarray(0, outputs.length));
    return statuses;
  });
}
