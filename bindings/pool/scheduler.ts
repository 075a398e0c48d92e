/** Hands the tasks of all pending calls to the workers, in turn, and sees that every call settles. */
import { TraceZeroError } from '../runtime/errors.js';
import { Connection, describeThrown, type Work } from './connection.js';
import type { Reply } from './messages.js';
import { Signals } from './signals.js';
import type { Spawner } from './spawn.js';

/**
 * After so many seconds without news a worker is stopped. If it has a task, it counts as dead: a
 * task takes milliseconds, and a browser reports no event when a worker is killed. The seconds are
 * counted in ticks, which stop while the page sleeps.
 */
const QUIET_SECONDS = 10;
/** After a worker has failed, `helpers` waits this long before it starts another in its seat. */
const RESTART_MS = 1000;

export interface Task extends Work {
  /** What it throws rejects the call. */
  done(reply: Reply, worker: number): void;
}

/**
 * One call's tasks. Each is made only when a worker is free for it. `undefined` means that there is
 * none for now: the call is asked again when one of its tasks is done.
 */
export type Tasks<T> = (resolve: (value: T) => void) => () => Task | undefined;

/** A worker that could take a share of a pairing when it was chosen. */
export interface Helper {
  readonly worker: number;
  readonly connection: Connection;
}

interface Call {
  readonly nextTask: () => Task | undefined;
  readonly reject: (reason: unknown) => void;
  /** The one seat that may serve it, if it is not any. */
  readonly seat: Seat | undefined;
}

interface Seat {
  readonly index: number;
  connection?: Connection;
  running?: { readonly call: Call; readonly task: Task; readonly retried: boolean };
  quietSeconds: number;
  failedAt: number;
}

function closedError(): TraceZeroError {
  return new TraceZeroError('POOL_CLOSED', 'the pool has been closed');
}

export class Scheduler {
  readonly #seats: Seat[];
  readonly #spawner: Spawner;
  readonly #pending = new Set<Call>();
  /** The pending calls that may have more tasks; the first is served next. */
  readonly #turns = new Set<Call>();
  readonly #signals = new Signals();
  /** Set by `start`: the workers stay when they are idle, and get slots if there can be any. */
  #started: { readonly sharedMemory: boolean } | undefined;
  /** A number in a browser. In Node, an object that keeps the process alive unless told not to. */
  #clock: ReturnType<typeof setInterval> | undefined;
  #closing: Promise<void> | undefined;

  constructor(workers: number, spawner: Spawner) {
    this.#seats = Array.from({ length: workers }, (_, index) => ({
      index,
      quietSeconds: 0,
      failedAt: -Infinity,
    }));
    this.#spawner = spawner;
  }

  get workers(): number {
    return this.#seats.length;
  }

  assertOpen(): void {
    if (this.#closing) throw closedError();
  }

  run<T>(signal: AbortSignal | undefined, tasks: Tasks<T>, seat?: Seat): Promise<T> {
    return new Promise((resolve, reject) => {
      this.assertOpen();
      if (signal?.aborted) throw signal.reason;
      const settling =
        <Outcome>(settle: (outcome: Outcome) => void) =>
        (outcome: Outcome): void => {
          this.#pending.delete(call);
          this.#turns.delete(call);
          if (signal) this.#signals.unwatch(signal, call.reject);
          settle(outcome);
        };
      const call: Call = { nextTask: tasks(settling(resolve)), reject: settling(reject), seat };
      if (signal) this.#signals.watch(signal, call.reject);
      this.#pending.add(call);
      this.#turns.add(call);
      this.#dispatch();
    });
  }

  /** Starts every worker for good, and resolves when each has loaded the module. */
  async start(module: WebAssembly.Module | undefined, sharedMemory: boolean): Promise<void> {
    this.#started = { sharedMemory };
    const load: Tasks<void> = (resolve) => {
      const tasks = [{ module, operation: '', outputLength: 0, calls: [], done: () => resolve() }];
      return () => tasks.pop();
    };
    await Promise.all(this.#seats.map((seat) => this.run(undefined, load, seat)));
  }

  /**
   * Up to `wanted` workers that can take a share now. Where there are too few, others are made
   * ready for a later call.
   */
  helpers(module: WebAssembly.Module, wanted: number): Helper[] {
    const helpers: Helper[] = [];
    const others: Seat[] = [];
    for (const seat of this.#seats) {
      if (helpers.length === wanted) return helpers;
      const { connection, index, running } = seat;
      if (connection?.canTakeShare(module)) {
        if (!running) seat.quietSeconds = 0;
        helpers.push({ worker: index, connection });
      } else if (!running) {
        others.push(seat);
      }
    }
    for (const seat of others.slice(0, wanted - helpers.length)) this.#equip(seat, module);
    return helpers;
  }

  close(): Promise<void> {
    if (this.#closing === undefined) {
      for (const call of this.#pending) call.reject(closedError());
      const exits = this.#seats.map((seat) => this.#vacate(seat));
      this.#closing = Promise.all(exits).then(() => undefined);
      this.#dispatch();
    }
    return this.#closing;
  }

  #dispatch(): void {
    for (const seat of this.#seats) {
      this.#employ(seat);
      if (!seat.running) seat.connection?.rest();
    }
    this.#setClock();
  }

  /** Gives a free seat the next task of the first call in line that has one for it. */
  #employ(seat: Seat): void {
    for (const call of this.#turns) {
      if (seat.running) return;
      if (call.seat && call.seat !== seat) continue;
      this.#turns.delete(call);
      const task = this.#guard(call, call.nextTask);
      if (!task) continue;
      this.#turns.add(call);
      this.#send(seat, { call, task, retried: false });
    }
  }

  /** The seat's worker, which is started if need be. There is none once the pool is closed. */
  #connect(seat: Seat): Connection | undefined {
    if (seat.connection || this.#closing) return seat.connection;
    const connection = new Connection(this.#spawner.spawn(), {
      reply: (reply) => this.#receive(seat, reply),
      death: (reason, cause) => {
        this.#replace(seat, reason, cause);
        this.#dispatch();
      },
    });
    // `createWorker` may have closed the pool, or have called it and so filled this seat.
    if (this.#closing || seat.connection) {
      void connection.close().catch(() => undefined);
      return seat.connection;
    }
    seat.connection = connection;
    seat.quietSeconds = 0;
    connection.rest();
    this.#setClock();
    return connection;
  }

  /** A worker that fails here fails no call. */
  #equip(seat: Seat, module: WebAssembly.Module): void {
    if (!seat.connection && performance.now() < seat.failedAt + RESTART_MS) return;
    try {
      this.#connect(seat)?.equip(module);
    } catch (error) {
      this.#replace(seat, `could not be started (${describeThrown(error)})`, error);
    }
  }

  #send(seat: Seat, running: NonNullable<Seat['running']>): void {
    seat.running = running;
    seat.quietSeconds = 0;
    try {
      const connection = this.#connect(seat);
      if (this.#started?.sharedMemory) connection?.shareMemory();
      connection?.send(running.task);
    } catch (error) {
      if (error instanceof TraceZeroError) running.call.reject(error);
      this.#replace(seat, `could not be started (${describeThrown(error)})`, error);
    }
  }

  #receive(seat: Seat, reply: Reply): void {
    const { running } = seat;
    seat.running = undefined;
    seat.quietSeconds = 0;
    // First, so that the worker is not idle while this thread deals with the reply.
    this.#employ(seat);
    if (running && this.#pending.has(running.call)) {
      this.#turns.add(running.call);
      this.#guard(running.call, () => running.task.done(reply, seat.index));
    }
    this.#dispatch();
  }

  /** Drops a dead worker, and tries its task once more on a new one. */
  #replace(seat: Seat, reason: string, cause?: unknown): void {
    const { running } = seat;
    void this.#vacate(seat);
    seat.failedAt = performance.now();
    if (!running || !this.#pending.has(running.call)) return;
    if (running.retried) {
      const message = `a worker ${reason}, on the second try too${this.#spawner.advice}`;
      running.call.reject(new TraceZeroError('WORKER_FAILED', message, { cause }));
    } else {
      this.#send(seat, { ...running, retried: true });
    }
  }

  async #vacate(seat: Seat): Promise<void> {
    const { connection } = seat;
    seat.connection = undefined;
    seat.running = undefined;
    // A worker that cannot even be terminated is as gone as it will get.
    await connection?.close().catch(() => undefined);
  }

  /** The clock ticks while there is a worker, and keeps Node alive only while one has a task. */
  #setClock(): void {
    if (!this.#seats.some((seat) => seat.connection)) {
      clearInterval(this.#clock);
      this.#clock = undefined;
      return;
    }
    this.#clock ??= setInterval(() => this.#tick(), 1000);
    const timer: { ref?(): void; unref?(): void } = Object(this.#clock);
    if (this.#seats.some((seat) => seat.running)) timer.ref?.();
    else timer.unref?.();
  }

  #tick(): void {
    for (const seat of this.#seats) {
      if (!seat.connection) continue;
      const staysIdle = this.#started && !seat.running && seat.connection.isResponsive;
      seat.quietSeconds = staysIdle ? 0 : seat.quietSeconds + 1;
      if (seat.quietSeconds < QUIET_SECONDS) continue;
      if (seat.running) this.#replace(seat, `did not answer for ${QUIET_SECONDS} seconds`);
      else void this.#vacate(seat);
    }
    this.#dispatch();
  }

  /** Keeps what one call's code throws from reaching any other. */
  #guard<T>(call: Call, action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      call.reject(error);
      return undefined;
    }
  }
}
