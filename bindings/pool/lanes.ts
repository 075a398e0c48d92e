/** A module may have a second export for an operation, which makes one call in each vector lane. */
import type { Bytes } from '../runtime/bytes.js';
import type { Instance } from '../runtime/instance.js';
import { Status } from '../runtime/status.js';

export const LANES = 4;
const SUFFIX = `_x${LANES}`;

/** The operations that have such an export. */
export function operationsInLanes(module: WebAssembly.Module): string[] {
  return WebAssembly.Module.exports(module)
    .filter(({ name }) => name.endsWith(SUFFIX))
    .map(({ name }) => name.slice(0, -SUFFIX.length));
}

/** The outputs and statuses of one call. It is kept, wiped, as making it takes longer than the rest. */
let all: Bytes | undefined;

/** Returns the statuses. As after single calls, the output of one that failed is zero. */
export function callInLanes(
  instance: Instance,
  operation: string,
  outputs: Bytes,
  inputs: Bytes,
): number[] {
  const length = outputs.length / LANES;
  if (all?.length !== outputs.length + LANES) all = new Uint8Array(outputs.length + LANES);
  instance.call(operation + SUFFIX, all, [inputs]);
  const statuses: number[] = [];
  for (let lane = 0; lane < LANES; lane++) {
    statuses.push(all[outputs.length + lane]);
    if (statuses[lane] !== Status.Ok) all.fill(0, lane * length, (lane + 1) * length);
  }
  outputs.set(all.subarray(0, outputs.length));
  all.fill(0);
  return statuses;
}
