import { useState } from 'preact/hooks';
import {
  Button,
  codecs,
  Figure,
  Note,
  Panes,
  Stepper,
  useTask,
  useUrlState,
} from '../../components/index.js';
import { call, Hex, NOT_RUN, PEOPLE } from './shared.js';

const SECRETS = ['a', 'b', 'c'];
const NARRATION = [
  'Each of the three picks a secret number.',
  'Each announces one point, all at the same time. Nothing more is ever sent.',
  'Each pairs the other two’s points, and raises the result to their own secret.',
];
const LAST = NARRATION.length;

function Secret({ of }: { of: number }) {
  return <i class={`tone-${PEOPLE[of % 3].tone}`}>{SECRETS[of % 3]}</i>;
}

interface PartyProps {
  i: number;
  step: number;
  party?: { publicKey: Uint8Array; key: string };
}

function Party({ i, step, party }: PartyProps) {
  const { name, tone } = PEOPLE[i];
  return (
    <div class="panel">
      <h3 class={`tone-${tone}`}>{name}</h3>
      <ol class="moves">
        <li>
          picks <Secret of={i} />
        </li>
        <li>
          {step >= 1 && (
            <>
              announces <Secret of={i} />
              <i>G</i>
              <Hex bytes={party?.publicKey} />
            </>
          )}
        </li>
        <li>
          {step >= 2 && (
            <>
              computes <i>e</i>(<Secret of={i + 1} />
              <i>G</i>, <Secret of={i + 2} />
              <i>G</i>)
              <sup>
                <Secret of={i} />
              </sup>
            </>
          )}
        </li>
        <li>
          {step >= 3 && (
            <>
              holds the key <code class="key">{party?.key}</code>
            </>
          )}
        </li>
      </ol>
    </div>
  );
}

export function ThreeParties() {
  const [step, setStep] = useUrlState('step', 0, codecs.integer(0, LAST));
  const [attempt, setAttempt] = useState(0);
  const { result, error } = useTask((signal) => call('agree', [], { signal }), [attempt]);
  const distinctKeys = new Set(result?.map(({ key }) => key)).size;
  const ending =
    ['Computing…', 'Each hashes that value, and all three hold the same key.'][distinctKeys] ??
    'The keys differ.';

  const panelOf = (i: number) => <Party i={i} step={step} party={result?.[i]} />;
  const controls = <Button onClick={() => setAttempt(attempt + 1)}>New secrets</Button>;
  return (
    <Figure
      title="Three parties, one round"
      controls={controls}
      stepper={
        <Stepper
          label="Protocol step"
          step={step}
          last={LAST}
          onChange={setStep}
          intervalMs={1600}
        />
      }
      description={error ? NOT_RUN : (NARRATION[step] ?? ending)}
      legend={PEOPLE.slice(0, 3).map(({ name, tone }, i) => [
        'dot',
        tone,
        `${SECRETS[i]} is ${name}’s secret`,
      ])}
    >
      {error && <Note kind="bad">{error}</Note>}
      <div class="parties">
        <Panes active="Alice" panes={{ Alice: panelOf(0), Bob: panelOf(1), Carol: panelOf(2) }} />
      </div>
    </Figure>
  );
}
