/** What the pool and a worker say to each other. */
import type { Bytes } from '../runtime/bytes.js';

/** How many instances a worker keeps: Chromium allows a page and its workers about 120 in all. */
export const WORKER_INSTANCES = 3;

/** Marks the pool's requests, as other code may post to the same worker. */
export const ADDRESS = 'tracezero/worker';

/** Calls of one export, as the pool holds them. */
export interface Calls {
  readonly operation: string;
  readonly outputLength: number;
  /** For each call, the parts of its input. */
  readonly calls: readonly (readonly Uint8Array[])[];
}

/** Run one export `count` times. */
export interface Job {
  /** Which of the worker's instances. */
  readonly instance: number;
  readonly operation: string;
  readonly count: number;
  /** The inputs of the calls, of equal length, end to end. */
  readonly inputs: Bytes;
  readonly outputLength: number;
}

/** A request with a job gets a reply. One without only wakes the worker, or equips it. */
export interface Request extends Partial<Job> {
  readonly to: typeof ADDRESS;
  /** Replaces `instance` by a new instance of this module. */
  readonly module?: WebAssembly.Module;
  /** The memory of the worker's slot, sent once. */
  readonly slot?: SharedArrayBuffer;
  /** Whether to watch the slot for a moment afterwards. */
  readonly watch: boolean;
}

/** When the first of some calls began, and when each ended, in milliseconds. */
export type Times = readonly number[];

export interface Reply {
  /** The outputs, end to end. That of a call that failed is zero. */
  readonly outputs: Bytes;
  readonly statuses: readonly number[];
  /** Since 1970. */
  readonly times: Times;
}

/** Runs a job, and writes its outputs into an array that has to be zero. */
export type JobRunner = (job: Job, outputs: Uint8Array) => Omit<Reply, 'outputs'>;

export function replyTo(job: Job, run: JobRunner): Reply {
  const outputs = new Uint8Array(job.count * job.outputLength);
  return { outputs, ...run(job, outputs) };
}
