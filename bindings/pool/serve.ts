import type { Bytes } from '../runtime/bytes.js';
import { Instance } from '../runtime/instance.js';
import { Status } from '../runtime/status.js';
import { ADDRESS, type Job, type Reply, type Request } from './messages.js';
import { WorkerSlot } from './shared-memory/slot.js';

/** An export whose name ends in this makes that many calls at once, one in each vector lane. */
const LANES = 4;
const IN_LANES = `_x${LANES}`;

interface Loaded {
  readonly instance: Instance;
  readonly exports: ReadonlySet<string>;
}

function load(module: WebAssembly.Module): Loaded {
  const exports = new Set(WebAssembly.Module.exports(module).map(({ name }) => name));
  return { instance: new Instance(module), exports };
}

/** Returns the statuses. As after single calls, the output of one that failed stays zero. */
function callInLanes(
  instance: Instance,
  operation: string,
  outputs: Bytes,
  inputs: Bytes,
): number[] {
  const length = outputs.length / LANES;
  const all = new Uint8Array(outputs.length + LANES);
  instance.call(operation, all, [inputs]);
  const statuses = Array.from(all.subarray(outputs.length));
  outputs.set(all.subarray(0, outputs.length));
  all.fill(0);
  statuses.forEach((status, lane) => {
    if (status !== Status.Ok) outputs.fill(0, lane * length, (lane + 1) * length);
  });
  return statuses;
}

/** A worker's whole job. It knows no set: every check of a value is in the modules. */
export function createServer(
  post: (reply: Reply, transfer: ArrayBuffer[]) => void,
): (message: unknown) => void {
  const loaded: Loaded[] = [];
  const { timeOrigin } = performance;
  let slot: WorkerSlot | undefined;

  const send = (reply: Reply): void => post(reply, [reply.outputs.buffer]);

  function run(job: Job): Reply {
    const { operation, count, inputs, outputLength } = job;
    const outputs = new Uint8Array(count * outputLength);
    const inputLength = inputs.length / count;
    const statuses: number[] = [];
    const times = [timeOrigin + performance.now()];
    const inLanes = operation + IN_LANES;
    while (statuses.length < count) {
      const { instance, exports } = loaded[job.instance];
      const start = statuses.length;
      const calls = count - start >= LANES && exports.has(inLanes) ? LANES : 1;
      const input = inputs.subarray(start * inputLength, (start + calls) * inputLength);
      const output = outputs.subarray(start * outputLength, (start + calls) * outputLength);
      if (calls === 1) statuses.push(instance.call(operation, output, [input]));
      else statuses.push(...callInLanes(instance, inLanes, output, input));
      const now = timeOrigin + performance.now();
      for (let i = 0; i < calls; i++) times.push(now);
    }
    return { outputs, statuses, times };
  }

  return (message) => {
    const request = message as Request | undefined;
    if (request?.to !== ADDRESS) return;
    let reply: Reply | undefined;
    try {
      if (request.slot) slot = new WorkerSlot(request.slot);
      if (request.module) loaded[request.instance ?? 0] = load(request.module);
      if (request.inputs) reply = run(request as Job);
    } finally {
      request.inputs?.fill(0);
    }
    // Before the reply, so that whoever awaits that finds the slot ready.
    slot?.finishRequest();
    if (reply) send(reply);
    if (request.watch) slot?.watch(run, send);
  };
}
