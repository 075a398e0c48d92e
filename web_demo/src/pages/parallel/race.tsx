import { useState } from 'preact/hooks';
import { type PairingGroup, tzv_p672x3 } from 'tracezero';
import {
  Button,
  Choice,
  clamp,
  codecs,
  Figure,
  formatDuration,
  Note,
  Readout,
  Select,
  statusText,
  Term,
  useTask,
  useUrlState,
} from '../../components/index.js';
import { sets } from '../../sets.static.js';
import { compare, ROUNDS } from './runs.js';
import { type Bar, barsOf, Timeline } from './timeline.js';
import { verdict } from './verdict.js';

/** Longest loops first. The research sets load when chosen. */
const SETS: Record<string, () => Promise<PairingGroup>> = {
  tzv_p672x3: async () => tzv_p672x3,
  tzv_t43x5: async () => (await import('tracezero/research/tzv_t43x5')).tzv_t43x5,
  tzv_b89x5: async () => (await import('tracezero/research/tzv_b89x5')).tzv_b89x5,
  tzv_b157x3: async () => (await import('tracezero/research/tzv_b157x3')).tzv_b157x3,
  tzv_b103x3: async () => (await import('tracezero/research/tzv_b103x3')).tzv_b103x3,
  tzv_b79x3: async () => (await import('tracezero/research/tzv_b79x3')).tzv_b79x3,
};
const NAMES = Object.keys(SETS);
const OPTIONS = NAMES.flatMap((name) => sets.filter((set) => set.name === name)).map((set) => ({
  value: set.name,
  label: `${set.name} (${statusText(set)})`,
}));
const THREADS = [1, 2, 3, 4, 5];
const CORES = navigator.hardwareConcurrency || 2;
const ALGORITHMS = [
  { value: 'fastest', label: 'the fastest, cut into shares' },
  { value: 'tzv', label: 'tzv: a loop for each conjugate' },
  { value: 'twoWay', label: 'twoWay: two loops' },
] as const;

type Wanted = (typeof ALGORITHMS)[number]['value'];

function offers(group: PairingGroup, wanted: Wanted): boolean {
  return wanted === 'fastest' || group.algorithms.includes(wanted);
}

async function race(name: string, wanted: Wanted, threads: number, signal: AbortSignal) {
  const group = await SETS[name]();
  const algorithm = wanted !== 'fastest' && offers(group, wanted) ? wanted : group.algorithms[0];
  const comparison = await compare(group, algorithm, threads, signal);
  const noun = group.millerLoops(algorithm).loops > 1 ? 'loop' : 'share';
  const serialBars = barsOf(comparison.serial, noun);
  return { group, ...comparison, serialBars, parallelBars: barsOf(comparison.parallel, noun) };
}

type Result = Awaited<ReturnType<typeof race>>;

function Timelines({ group, serial, parallel, serialBars, parallelBars }: Result) {
  const spanMs = Math.max(serial.totalMs, parallel.totalMs);
  return (
    <>
      <Timeline title="Best serial" bars={serialBars} totalMs={serial.totalMs} spanMs={spanMs} />
      <Timeline title="On threads" bars={parallelBars} totalMs={parallel.totalMs} spanMs={spanMs} />
      <Readout
        items={[
          ['Timed on', group.name],
          ['Value', <code key="value">{parallel.value.slice(0, 16)}…</code>],
          ['Both runs agree', serial.value === parallel.value ? 'yes' : 'no'],
        ]}
      />
    </>
  );
}

/** Names each colour, with the time of its bars: a loop that was cut has several. */
function legendOf(bars: readonly Bar[]) {
  const names = new Map(bars.map(({ tone, name }) => [tone, name]));
  return [...names].map(([tone, name]) => {
    const own = bars.filter((bar) => bar.tone === tone);
    const ms = own.reduce((sum, { startMs, endMs }) => sum + endMs - startMs, 0);
    return ['bar', tone, `${name}: ${formatDuration(ms)}`] as const;
  });
}

function HandOver() {
  return crossOriginIsolated ? (
    <Note>
      This page has <Term>shared memory</Term>. It runs one share itself, and hands the others to
      its <Term of="worker">workers</Term> in about a microsecond, with{' '}
      <code>pool.pairingSync</code>.
    </Note>
  ) : (
    <Note kind="warning">
      This page has no <Term>shared memory</Term>, because its server does not isolate it. So it
      uses <code>pool.pairing</code>, which sends each share in a message, and only long pairings
      gain. Its clock is coarse too, which makes short bars rough. To see the threads at their best,
      run <code>npm start</code> in the repository, or serve the site with the headers{' '}
      <code>Cross-Origin-Opener-Policy: same-origin</code> and{' '}
      <code>Cross-Origin-Embedder-Policy: require-corp</code>.
    </Note>
  );
}

export function Race() {
  const [name, setName] = useUrlState('set', NAMES[0], codecs.oneOf(NAMES));
  const [threads, setThreads] = useUrlState('workers', clamp(CORES, 2, 3), codecs.oneOf(THREADS));
  const [wanted, setWanted] = useUrlState<Wanted>(
    'algorithm',
    'fastest',
    codecs.oneOf(ALGORITHMS.map(({ value }) => value)),
  );
  const [attempt, setAttempt] = useState(0);

  const { result, error, isBusy } = useTask(
    (signal) => race(name, wanted, threads, signal),
    [name, threads, wanted, attempt],
  );
  const offered = ALGORITHMS.filter(({ value }) => offers(result?.group ?? tzv_p672x3, value));

  const controls = (
    <>
      <Select label="Set" value={name} options={OPTIONS} onChange={setName} />
      <Select
        label="Algorithm"
        value={offered.some(({ value }) => value === wanted) ? wanted : 'fastest'}
        options={offered}
        onChange={setWanted}
      />
      <Choice label="Threads" value={threads} options={THREADS} onChange={setThreads} />
      <Button primary onClick={() => setAttempt(attempt + 1)}>
        Run again
      </Button>
    </>
  );
  const outcome = result ? verdict(result, CORES) : 'The pairing did not run.';
  return (
    <>
      <Figure
        title="One pairing, timed on this device"
        hint={`Pairings are timed in ${ROUNDS} batches. Each time is the mean of the quickest batch.`}
        controls={controls}
        legend={result && legendOf([...result.serialBars, ...result.parallelBars])}
        description={isBusy ? 'Timing…' : outcome}
      >
        {error && <Note kind="bad">{error}</Note>}
        <div class="stack timelines" aria-busy={isBusy}>
          {result && <Timelines {...result} />}
        </div>
      </Figure>
      <HandOver />
    </>
  );
}
