import { Instance } from '../runtime/instance.js';
import { ADDRESS, type Job, type Reply, type Request } from './messages.js';
import { WorkerSlot } from './shared-memory/slot.js';

/** A worker's whole job. It knows no set: every check of a value is in the modules. */
export function createServer(
  post: (reply: Reply, transfer: ArrayBuffer[]) => void,
): (message: unknown) => void {
  const instances: Instance[] = [];
  const { timeOrigin } = performance;
  let slot: WorkerSlot | undefined;

  const send = (reply: Reply): void => post(reply, [reply.outputs.buffer]);

  function run({ instance, operation, count, inputs, outputLength }: Job): Reply {
    const outputs = new Uint8Array(count * outputLength);
    const inputLength = inputs.length / count;
    const statuses: number[] = [];
    const times = [timeOrigin + performance.now()];
    for (let i = 0; i < count; i++) {
      const input = inputs.subarray(i * inputLength, (i + 1) * inputLength);
      const output = outputs.subarray(i * outputLength, (i + 1) * outputLength);
      statuses.push(instances[instance].call(operation, output, [input]));
      times.push(timeOrigin + performance.now());
    }
    return { outputs, statuses, times };
  }

  return (message) => {
    const request = message as Request | undefined;
    if (request?.to !== ADDRESS) return;
    let reply: Reply | undefined;
    try {
      if (request.slot) slot = new WorkerSlot(request.slot);
      if (request.module) instances[request.instance ?? 0] = new Instance(request.module);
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
