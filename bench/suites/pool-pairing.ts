/** The slides' headline: one pairing on several threads, against the best serial algorithm. */
import { type PairingGroup, tzv_p672x3 } from 'tracezero';
import { bls12_381 } from 'tracezero/bls12-381';
import { createPool, type Pairing, type Pool, type SyncPairingOptions } from 'tracezero/pool';
import { tzv_b79x3 } from 'tracezero/research/tzv_b79x3';
import { tzv_b103x3 } from 'tracezero/research/tzv_b103x3';
import { tzv_b157x3 } from 'tracezero/research/tzv_b157x3';
import { countOperations } from 'tracezero/tools';
import type { BareJob } from '../bare-jobs.js';
import type { Peers, Row, Suite } from '../suite.js';

/** The slides' microseconds with 64-bit and with 32-bit code. */
type Published = readonly [number, number];

interface Contestant {
  readonly group: Pairing<unknown, unknown, unknown>;
  readonly pair: readonly [unknown, unknown];
  /** How many pairings take a bare worker about 10 ms. */
  readonly bareCalls: number;
  readonly slides?: Readonly<Record<'serial' | 'tzv' | 'twoWay', Published>>;
}

function symmetric(group: PairingGroup): Pick<Contestant, 'group' | 'pair'> {
  const { BASE } = group.Point;
  return { group, pair: [BASE, BASE.double()] };
}

/** A function, so that importing the suite compiles nothing. */
const contestants = (): Contestant[] => [
  {
    ...symmetric(tzv_b79x3),
    bareCalls: 200,
    slides: { serial: [495.0, 609.0], tzv: [343.5, 435.0], twoWay: [415.7, 501.0] },
  },
  {
    ...symmetric(tzv_b103x3),
    bareCalls: 100,
    slides: { serial: [788.9, 1097.8], tzv: [547.8, 807.2], twoWay: [638.0, 867.5] },
  },
  {
    ...symmetric(tzv_b157x3),
    bareCalls: 40,
    slides: { serial: [2058.8, 2864.4], tzv: [1424.9, 1959.1], twoWay: [1565.8, 2154.6] },
  },
  { ...symmetric(tzv_p672x3), bareCalls: 4 },
  { group: bls12_381, pair: [bls12_381.G1.Point.BASE, bls12_381.G2.Point.BASE], bareCalls: 10 },
];
const LOOPS = 3;
/** The code around a share runs once in a call, so it needs many calls to be optimised. */
const WARM_UP_CALLS = 3000;
/** The first calls of a row wake the worker, which is no part of a hand-over. */
const WAKING_CALLS = 4;
/** The part of a row's calls in which the worker has to take its share, for their mean to count. */
const LEAST_SHARED = 0.9;
const BUSY_ROUNDS = 60;

/** What is measured inside a row, or before the rows. Times are in microseconds. */
interface Findings {
  /** Each loop of 'tzv', on a thread that runs alone. */
  readonly loops: number[];
  /** A call on two threads, less its longer share: the hand-over, the products and the final power. */
  rest: number;
  /** `pairingSync` over the serial time, while a batch keeps the workers busy. */
  readonly whileBusy: number;
}

const findings = new Map<string, Findings>();

/** The time of some calls and of counting them, or `undefined` if one was cut into shares. */
function timeIfWhole(set: string, calls: number, pair: () => unknown): number | undefined {
  const { value, counts } = countOperations(() => {
    const start = performance.now();
    for (let i = 0; i < calls; i++) pair();
    return performance.now() - start;
  });
  return counts[set].pairing === calls ? value : undefined;
}

/** The worker may finish its chunk during a round, and then help. Such rounds are left out. */
async function shareWhileBusy({ group, pair: [P, Q], bareCalls }: Contestant): Promise<number> {
  const pool = createPool({ workers: 1 });
  await pool.start(group);
  let chunkEnded = (): void => undefined;
  const pairs = new Array(100_000).fill([P, Q]);
  const batch = pool.pairings(group, pairs, { onProgress: () => chunkEnded() });
  const calls = Math.ceil(bareCalls / 5);
  const ways = [() => group.pairing(P, Q), () => pool.pairingSync(group, P, Q, { threads: 2 })];
  let [serial, shared] = [Infinity, Infinity];
  for (let round = 0; round < BUSY_ROUNDS; round++) {
    await new Promise<void>((resolve) => {
      chunkEnded = resolve;
    });
    const [plain, pooled] = ways.map((pair) => timeIfWhole(group.name, calls, pair));
    if (plain === undefined || pooled === undefined) continue;
    [serial, shared] = [Math.min(serial, plain), Math.min(shared, pooled)];
  }
  await Promise.allSettled([pool.close(), batch]);
  return shared / serial;
}

/** The times of one pairing by 'tzv': of each loop, of each thread's share, and of the whole call. */
function timeParts(pool: Pool, { group, pair: [P, Q] }: Contestant, threads: 1 | 2) {
  const times = { loops: new Array<number>(LOOPS).fill(0), shares: [0, 0], call: 0 };
  const options: SyncPairingOptions = {
    algorithm: 'tzv',
    threads,
    onLeg({ index, worker, startMs, endMs }) {
      times.call ||= performance.now() - start;
      times.loops[index] += endMs - startMs;
      times.shares[worker < 0 ? 0 : 1] += endMs - startMs;
    },
  };
  const start = performance.now();
  pool.pairingSync(group, P, Q, options);
  return times;
}

/**
 * Runs 'tzv' on one thread or two, and notes where the time went. Each figure is the lowest mean of
 * any round. A round has many calls, or a browser's rounded clock would make that mean too low.
 */
function dissect(pool: Pool, set: Contestant, threads: 1 | 2, found: Findings): () => void {
  return () => {
    const all = Array.from({ length: set.bareCalls }, () => timeParts(pool, set, threads));
    const awake = all.slice(WAKING_CALLS);
    const calls = awake.filter(({ shares }) => threads === 1 || shares[1] > 0);
    const mean = (part: (times: (typeof calls)[number]) => number): number =>
      (1000 * calls.reduce((sum, times) => sum + part(times), 0)) / calls.length;
    if (threads === 1) {
      for (let i = 0; i < LOOPS; i++) {
        found.loops[i] = Math.min(
          found.loops[i],
          mean(({ loops }) => loops[i]),
        );
      }
    } else if (calls.length >= LEAST_SHARED * awake.length) {
      // The longer of two rounded times is too long on average, so the means are compared.
      const longer = Math.max(...[0, 1].map((i) => mean(({ shares }) => shares[i])));
      found.rest = Math.min(found.rest, mean(({ call }) => call) - longer);
    }
  };
}

async function setRows(set: Contestant, peers: Peers): Promise<Row[]> {
  const { group, pair, bareCalls, slides } = set;
  const [P, Q] = pair;
  const found: Findings = {
    loops: new Array(LOOPS).fill(Infinity),
    rest: Infinity,
    whileBusy: await shareWhileBusy(set),
  };
  findings.set(group.name, found);
  const pool = createPool({ workers: 2 });
  const mute = { postMessage() {}, terminate() {}, addEventListener() {} };
  const deserted = createPool({ workers: 1, createWorker: () => ({ ...mute }) });
  await pool.pairing(group, P, Q);

  const sync = (options?: SyncPairingOptions) => () => pool.pairingSync(group, P, Q, options);
  const bare = (workers: 1 | 2) => () =>
    peers.bareWorkers(workers, group.name as BareJob, bareCalls);
  const row = (name: string, run: Row['run'], figures?: Published): Row => ({
    name: `${group.name} ${name}`,
    run,
    published: figures?.[0],
    published32: figures?.[1],
  });
  const hasThreeCores = createPool().workers >= LOOPS;
  const loopRows = slides && [
    { ...row('tzv on 1 thread', dissect(pool, set, 1, found)), items: bareCalls },
    { ...row('tzv on 2 threads', dissect(pool, set, 2, found)), items: bareCalls },
    ...(hasThreeCores
      ? [row('tzv on 3 threads', sync({ algorithm: 'tzv', threads: LOOPS }), slides.tzv)]
      : []),
    row('twoWay on 2 threads', sync({ algorithm: 'twoWay', threads: 2 }), slides.twoWay),
  ];
  return [
    row('serial', () => group.pairing(P, Q), slides?.serial),
    row('pairingSync, no worker answers', () => deserted.pairingSync(group, P, Q)),
    row('pairingSync on 2 threads', sync({ threads: 2 })),
    row('pairingSync by default', sync()),
    ...(loopRows ?? []),
    row('pool.pairing on 2 workers', () => pool.pairing(group, P, Q)),
    row(`${bareCalls} on each of 2 bare workers`, bare(2)),
    row(`${bareCalls} on 1 bare worker`, bare(1)),
  ];
}

function setRemarks(
  { group, bareCalls }: Contestant,
  time: (row: string) => number | undefined,
): string[] {
  const of = (row: string): number => time(`${group.name} ${row}`) ?? Number.NaN;
  const share = (microseconds: number): string => (microseconds / of('serial')).toFixed(2);
  const slowdown =
    of(`${bareCalls} on each of 2 bare workers`) / of(`${bareCalls} on 1 bare worker`);
  const found = findings.get(group.name);
  if (!found || !Number.isFinite(slowdown + of('serial'))) return [];
  const remarks = [
    `${group.name}, as a share of the serial time: pairingSync on two threads ` +
      `${share(of('pairingSync on 2 threads'))}, with no worker that answers ` +
      `${share(of('pairingSync, no worker answers'))}, with busy workers ` +
      `${Number.isNaN(found.whileBusy) ? 'not measured' : found.whileBusy.toFixed(2)}; pool.pairing ${share(of('pool.pairing on 2 workers'))}. ` +
      `Two bare threads each take ${slowdown.toFixed(2)} times as long as one alone.`,
  ];
  const timed = of('tzv on 3 threads');
  const loop = Math.max(...found.loops);
  const { rest } = found;
  if (Number.isFinite(timed)) {
    remarks.push(`${group.name}: the three tzv loops on three threads take ${share(timed)}.`);
  } else if (Number.isFinite(loop + rest)) {
    remarks.push(
      `${group.name}: the three tzv loops would take ${share(loop + rest)} on three cores. That is ` +
        `no timed run, but the longest loop (${loop.toFixed(1)} µs) plus the hand-over and finish ` +
        `measured on two threads (${rest.toFixed(1)} µs), each from its fastest round, and ` +
        'without the calls, at most a tenth, in which the worker missed its share. Three threads ' +
        'take one hand-over more, and one product less.',
    );
  } else if (Number.isFinite(loop) && createPool().sharedMemory) {
    remarks.push(`${group.name}: the worker missed too many shares to estimate the three loops.`);
  }
  return remarks;
}

export const suite: Suite = {
  name: 'pool-pairing',
  title: 'One pairing on the pool',
  publishedUnit: "µs in Avanzi's slides, on a 2 GHz quad-core Xeon",
  // The first calls of a batch find the workers asleep.
  batchMs: 6,
  async rows(peers) {
    const pool = createPool({ workers: 1 });
    const { BASE } = tzv_b79x3.Point;
    await pool.start(tzv_b79x3);
    for (let i = 0; i < WARM_UP_CALLS; i++) pool.pairingSync(tzv_b79x3, BASE, BASE, { threads: 2 });
    await pool.close();
    const rows: Row[] = [];
    for (const set of contestants()) rows.push(...(await setRows(set, peers)));
    return rows;
  },
  remarks: (time) => [
    ...contestants().flatMap((set) => setRemarks(set, time)),
    ...(createPool().sharedMemory
      ? []
      : ['This page is not cross-origin isolated, so pairingSync ran on one thread.']),
  ],
};
