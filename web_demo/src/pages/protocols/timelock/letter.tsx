import { useEffect, useState } from 'preact/hooks';
import {
  Button,
  Choice,
  CopyButton,
  Figure,
  Note,
  NumberField,
  Select,
  TextField,
  useTask,
} from '../../../components/index.js';
import { reasonOf } from '../../../failure.js';
import { NOT_RUN } from '../shared.js';
import { beaconAddress } from './quicknet.js';
import { call, formatTime, PasteBox } from './shared.js';
import type { Network, Opening, Round } from './worker.js';

const NETWORKS = [
  { value: 'toy', label: 'toy' },
  { value: 'quicknet', label: 'drand’s quicknet' },
] as const;
const UNITS = [
  { value: 1, label: 'seconds' },
  { value: 60, label: 'minutes' },
  { value: 3600, label: 'hours' },
  { value: 86_400, label: 'days' },
];
const NAMES = { toy: 'the toy network', quicknet: 'quicknet' };

function Sender({ onLock }: { onLock(network: Network, text: string, time: Date): void }) {
  const [network, setNetwork] = useState<Network>('toy');
  const [text, setText] = useState('The answer is 42.');
  const [count, setCount] = useState(15);
  const [unit, setUnit] = useState(UNITS[0].value);
  return (
    <div class="panel">
      <h3>The sender</h3>
      <Choice<Network> label="Network" value={network} options={NETWORKS} onChange={setNetwork} />
      {network === 'toy' && (
        <Note kind="warning">
          The toy network is only a secret key in this page. It protects nothing, and is gone after
          a reload.
        </Note>
      )}
      <TextField label="Letter" value={text} onChange={setText} maxLength={200} />
      <div class="controls">
        <NumberField
          label="Opens after"
          value={count}
          onChange={setCount}
          min={0}
          max={9999}
          size={4}
          integer
        />
        <Select<number> label="Unit" value={unit} options={UNITS} onChange={setUnit} />
      </div>
      <Button
        primary
        onClick={() => onLock(network, text, new Date(Date.now() + 1000 * count * unit))}
      >
        Lock
      </Button>
    </div>
  );
}

function Countdown({ time }: Round) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.ceil((time.getTime() - now) / 1000);
  return (
    <span role="timer" class="hint">
      {seconds > 0
        ? `The beacon is due in ${seconds.toLocaleString('en')} s.`
        : 'The beacon is due.'}
    </span>
  );
}

function describe({ needs, text }: Opening): string {
  if (!needs) return 'Lock a letter, or paste one that was locked before.';
  const round = `round ${needs.round} of ${NAMES[needs.network]}`;
  if (text !== undefined) return `Open: the beacon of ${round} was the key.`;
  return `Locked: the key is the beacon of ${round}, due on ${formatTime(needs.time)}.`;
}

export function Letter() {
  const [locked, setLocked] = useState('');
  const [beacon, setBeacon] = useState('');
  /** Why the last button did nothing. */
  const [refusal, setRefusal] = useState<string>();
  const { result, error } = useTask(
    (signal) => call('open', [locked, beacon], { signal }),
    [locked, beacon],
  );
  const { needs, text, problem } = result ?? {};

  function show(locked: string, beacon: string): void {
    setLocked(locked);
    setBeacon(beacon);
    setRefusal(undefined);
  }
  const fail = (error: unknown): void => setRefusal(reasonOf(error));

  function lock(network: Network, text: string, time: Date): void {
    call('lock', [network, text, time]).then((armored) => show(armored, ''), fail);
  }

  function askToy({ round }: Round): void {
    const early = `Too early: the toy network has not signed round ${round} yet.`;
    call('askToy', [round, new Date()]).then(
      (published) => (published ? show(locked, published) : setRefusal(early)),
      fail,
    );
  }

  const warning = error ?? refusal ?? problem;
  return (
    <Figure
      title="A letter to the future"
      hint="Try to open it early."
      description={error ? NOT_RUN : describe(result ?? {})}
    >
      <div class="columns parties">
        <Sender onLock={lock} />
        <div class="panel">
          <h3>In public</h3>
          <PasteBox
            label="The locked letter"
            value={locked}
            onChange={(next) => show(next, beacon)}
          />
          {locked && <CopyButton text={locked}>Copy locked letter</CopyButton>}
        </div>
        <div class="panel">
          <h3>Any reader</h3>
          <PasteBox
            label="That round’s beacon"
            value={beacon}
            onChange={(next) => show(locked, next)}
          />
          {needs && text === undefined && (
            <>
              <Countdown {...needs} />
              {needs.network === 'toy' ? (
                <Button onClick={() => askToy(needs)}>Ask the toy network</Button>
              ) : (
                <a href={beaconAddress(needs.round)} target="_blank" rel="noreferrer">
                  Copy it from api.drand.sh
                </a>
              )}
            </>
          )}
          <div role="status" aria-label="The reader’s result">
            {warning && <Note kind="bad">{warning}</Note>}
            {text !== undefined && (
              <Note kind="good">
                Reads: <bdi>{text}</bdi>
              </Note>
            )}
          </div>
        </div>
      </div>
    </Figure>
  );
}
