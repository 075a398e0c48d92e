import { Instance } from '../runtime/instance.js';
import { callInLanes, LANES, operationsInLanes } from './lanes.js';
import {
  ADDRESS,
  type Job,
  type JobRunner,
  type Reply,
  type Request,
  replyTo,
} from './messages.js';
import { WorkerSlot } from './shared-memory/slot.js';

/** A worker's whole job. It knows no set: every check of a value is in the modules. */
export function createServer(
  post: (reply: Reply, transfer: ArrayBuffer[]) => void,
): (message: unknown) => void {
  const instances: Instance[] = [];
  const inLanes: string[][] = [];
  const { timeOrigin } = performance;
  let slot: WorkerSlot | undefined;

  const send = (reply: Reply): void => post(reply, [reply.outputs.buffer]);

  const run: JobRunner = ({ instance, operation, count, inputs, outputLength }, outputs) => {
    const inputLength = inputs.length / count;
    const statuses: number[] = [];
    const times = [timeOrigin + performance.now()];
    while (statuses.length < count) {
      const start = statuses.length;
      const calls = count - start >= LANES && inLanes[instance].includes(operation) ? LANES : 1;
      const input = inputs.subarray(start * inputLength, (start + calls) * inputLength);
      const output = outputs.subarray(start * outputLength, (start + calls) * outputLength);
      if (calls === 1) statuses.push(instances[instance].call(operation, output, [input]));
      else statuses.push(...callInLanes(instances[instance], operation, output, input));
      const now = timeOrigin + performance.now();
      for (let i = 0; i < calls; i++) times.push(now);
    }
    return { statuses, times };
  };

  return (message) => {
    const request = message as Request | undefined;
    if (request?.to !== ADDRESS) return;
    let reply: Reply | undefined;
    try {
      if (request.slot) slot = new WorkerSlot(request.slot);
      if (request.module) {
        instances[request.instance ?? 0] = new Instance(request.module);
        inLanes[request.instance ?? 0] = operationsInLanes(request.module);
      }
      if (request.inputs) reply = replyTo(request as Job, run);
    } finally {
      request.inputs?.fill(0);
    }
    // Before the reply, so that whoever awaits that finds the slot ready.
    slot?.finishRequest();
    if (reply) send(reply);
    if (request.watch) slot?.watch(run, send);
  };
}
