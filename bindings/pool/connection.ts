import { concat } from '../runtime/bytes.js';
import { describe, isBytes } from '../runtime/checks.js';
import { mismatch } from '../runtime/errors.js';
import {
  ADDRESS,
  type Calls,
  type Reply,
  type Request,
  type Times,
  WORKER_INSTANCES,
} from './messages.js';
import type { NodePort } from './node.js';
import { PoolSlot } from './shared-memory/slot.js';
import type { PoolWorker } from './types.js';

/** For one worker. Without calls, the worker only loads the module and answers. */
export interface Work extends Calls {
  readonly module: WebAssembly.Module | undefined;
  /** Marks a share of a pairing for which a core is free, so that its worker may as well spin. */
  readonly urgent?: boolean;
}

export interface ConnectionEvents {
  reply(reply: Reply): void;
  death(reason: string, cause?: unknown): void;
}

/** Two connections to one worker would each take the other's replies for their own. */
const connected = /* @__PURE__ */ new WeakSet<PoolWorker>();

/** Anything can be thrown, and not everything can be turned into text. */
export function describeThrown(thrown: unknown): string {
  try {
    return String(thrown);
  } catch {
    return 'a value that is no Error';
  }
}

/** One worker, of either kind, and what it has been sent. After `close` it reports nothing. */
export class Connection {
  readonly #worker: PoolWorker & Partial<NodePort>;
  #events: ConnectionEvents | undefined;
  /** The worker's instance of each module, least recently used first. */
  readonly #instances = new Map<WebAssembly.Module, number>();
  #slot: PoolSlot | undefined;

  constructor(worker: PoolWorker, events: ConnectionEvents) {
    this.#worker = worker;
    this.#events = events;
    if (connected.has(worker)) {
      throw mismatch('options.createWorker', 'a new Worker from each call', 'one that is in use');
    }
    const isWorker =
      typeof worker?.postMessage === 'function' && typeof worker.terminate === 'function';
    if (isWorker && 'on' in worker) this.#listenToNode(worker as PoolWorker & NodePort);
    else if (isWorker && 'addEventListener' in worker) this.#listenToWeb(worker as Worker);
    else throw mismatch('options.createWorker', 'it to return a Worker', describe(worker));
    connected.add(worker);
  }

  /** False while a worker that has a slot is starting, busy, late with a share or dead. */
  get isResponsive(): boolean {
    return this.#slot?.isReady ?? true;
  }

  /** Gives the worker its slot, if it has none. */
  shareMemory(): void {
    if (this.#slot) return;
    this.#slot = new PoolSlot();
    this.#request({ slot: this.#slot.buffer, watch: false });
  }

  /** Sends work, for the `reply` event to answer. */
  send(work: Work): void {
    const { module, operation, outputLength, calls, urgent = false } = work;
    this.#worker.ref?.();
    if (urgent && this.#slot?.isWatched && this.canTakeShare(module)) {
      this.handOver(work, true);
      return;
    }
    // `flat` takes six times as long, and the worker is waiting.
    const inputs = concat(...([] as Uint8Array[]).concat(...calls));
    const job = { operation, outputLength, count: calls.length, inputs };
    try {
      // Moved, not copied: the worker then wipes the only copy of a secret that left this thread.
      this.#request({ ...this.#place(module), ...job, watch: urgent }, [inputs.buffer]);
    } finally {
      if (inputs.length > 0) inputs.fill(0);
    }
  }

  canTakeShare(module: Work['module']): boolean {
    return this.#slot?.isReady === true && module !== undefined && this.#instances.has(module);
  }

  /** Sends what the worker lacks to take shares of this module, unless it has yet to answer. */
  equip(module: WebAssembly.Module): void {
    if (!this.isResponsive) return;
    this.shareMemory();
    this.#request({ ...this.#place(module), watch: true });
  }

  /**
   * Posts a share in the slot of a worker that can take it. Returns the milliseconds spent on
   * waking it, which are many if it woke on this thread's core.
   */
  handOver(work: Work, byMessage = false): number {
    this.#slot?.post(this.#place(work.module).instance, work, byMessage);
    if (this.#slot?.isWatched) return 0;
    const start = performance.now();
    this.#wake();
    return performance.now() - start;
  }

  /** Gives the outputs and the times of the share that was handed over, or else takes it back. */
  collect(deadline: number, outputs: Uint8Array): Times | undefined {
    const times = this.#slot?.collect(deadline, outputs);
    // Until the worker has read this request, it is offered no other share.
    if (!times && this.isResponsive) this.#wake();
    return times;
  }

  /** Lets Node exit while this worker has nothing to do. */
  rest(): void {
    this.#worker.unref?.();
  }

  async close(): Promise<void> {
    this.#events = undefined;
    connected.delete(this.#worker);
    this.#slot?.retire();
    await this.#worker.terminate();
    // The worker may have written a result while it was being stopped.
    this.#slot?.retire();
  }

  #request(request: Omit<Request, 'to'>, transfer: ArrayBuffer[] = []): void {
    this.#slot?.announceRequest();
    this.#worker.postMessage({ to: ADDRESS, ...request }, transfer);
  }

  #wake(): void {
    try {
      this.#request({ watch: true });
    } catch (error) {
      this.#events?.death(`took no message (${describeThrown(error)})`, error);
    }
  }

  /** Which instance is the module's, and the module itself if the worker has yet to load it. */
  #place(module: Work['module']): { instance: number; module?: WebAssembly.Module } {
    if (module === undefined) return { instance: 0 };
    const known = this.#instances.get(module);
    const instance = known ?? this.#freeInstance();
    this.#instances.delete(module);
    this.#instances.set(module, instance);
    return known === undefined ? { instance, module } : { instance };
  }

  #freeInstance(): number {
    if (this.#instances.size < WORKER_INSTANCES) return this.#instances.size;
    const [[oldest, instance]] = this.#instances;
    this.#instances.delete(oldest);
    return instance;
  }

  /** A worker may post messages of its own, as a dev server's does. */
  #receive(message: Partial<Reply> | undefined): void {
    if (!isBytes(message?.outputs) || !Array.isArray(message.statuses)) return;
    this.#events?.reply(message as Reply);
    message.outputs.fill(0);
  }

  #listenToNode(worker: NodePort): void {
    worker.on('message', (message: Reply) => this.#receive(message));
    worker.on('error', (error: unknown) =>
      this.#events?.death(`failed with ${describeThrown(error)}`, error),
    );
    worker.on('messageerror', () => this.#events?.death('sent an unreadable message'));
    worker.on('exit', (code: number) => this.#events?.death(`exited with code ${code}`));
  }

  #listenToWeb(worker: Worker): void {
    worker.addEventListener('message', (event) => this.#receive(event.data));
    worker.addEventListener('messageerror', () =>
      this.#events?.death('sent an unreadable message'),
    );
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      // A script that fails to load gives an event without a message.
      this.#events?.death(event.message ? `failed with ${event.message}` : 'could not be loaded');
    });
  }
}
