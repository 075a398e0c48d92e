/** Times one pairing on the pool against the best serial algorithm. */
import type { Algorithm, Gt, PairingGroup } from 'tracezero';
import { createPool, type Leg } from 'tracezero/pool';

/** What `Leg.worker` is for the page's own thread. */
export const PAGE = -1;

export interface Run {
  /** Those of one typical call, counted from its start. The serial algorithm reports none. */
  readonly legs: readonly Leg[];
  /** The mean time of a call. */
  readonly totalMs: number;
  /** The pairing's value, in hex. */
  readonly value: string;
}

export interface Comparison {
  readonly serial: Run;
  readonly parallel: Run;
}

export const ROUNDS = 10;
/** The first of them start the workers, and let the engine optimise the module. */
const WARM_UP_ROUNDS = 5;
/** Long beside a tick of the browser's clock, and short enough for the page to stay responsive. */
const BATCH_MS = 20;

type Pairing = (onLeg: (leg: Leg) => void) => Gt | Promise<Gt>;

async function timeBatch(pair: Pairing): Promise<Run> {
  const calls: { legs: Leg[]; ms: number; value: Gt }[] = [];
  const begin = performance.now();
  let end = begin;
  while (end - begin < BATCH_MS) {
    const [start, legs] = [end, [] as Leg[]];
    const value = await pair((leg) => {
      legs.push({ ...leg, startMs: leg.startMs - start, endMs: leg.endMs - start });
    });
    end = performance.now();
    calls.push({ legs, ms: end - start, value });
  }
  // Calls that the system interrupted are left out. On a coarse clock, most calls read as 0.
  const durations = calls.map(({ ms }) => ms).filter((ms) => ms > 0);
  const limit = 2 * durations.sort((a, b) => a - b)[(durations.length - 1) >> 1];
  const kept = calls.filter(({ ms }) => ms <= limit);
  const totalMs = kept.reduce((sum, { ms }) => sum + ms, 0) / kept.length;
  const [{ legs, value }] = kept.sort(
    (a, b) => Math.abs(a.ms - totalMs) - Math.abs(b.ms - totalMs),
  );
  return { legs, totalMs, value: value.toString() };
}

/** Whatever else the device is doing only ever adds time. */
function quickest(runs: Run[]): Run {
  return runs.slice(WARM_UP_ROUNDS).sort((a, b) => a.totalMs - b.totalMs)[0];
}

export async function compare(
  group: PairingGroup,
  algorithm: Algorithm,
  threads: number,
  signal: AbortSignal,
): Promise<Comparison> {
  const [P, Q] = [group.Point.random(), group.Point.random()];
  const pool = createPool({ workers: crossOriginIsolated ? Math.max(threads - 1, 1) : threads });
  const onThreads: Pairing = (onLeg) =>
    pool.sharedMemory
      ? pool.pairingSync(group, P, Q, { algorithm, threads, onLeg })
      : pool.pairing(group, P, Q, { algorithm, signal, onLeg });
  try {
    await pool.start(group);
    const [serial, parallel]: Run[][] = [[], []];
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      serial.push(await timeBatch(() => group.pairing(P, Q)));
      parallel.push(await timeBatch(onThreads));
      // Lets the page draw, and the workers fall asleep before the serial algorithm is timed.
      await new Promise((resolve) => setTimeout(resolve, 3));
      signal.throwIfAborted();
    }
    return { serial: quickest(serial), parallel: quickest(parallel) };
  } finally {
    await pool.close();
  }
}
