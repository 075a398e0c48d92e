/** The library's two main jobs, done for real as the page opens. */
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { kummer1271, toHex } from 'tracezero';
import { createPool } from 'tracezero/pool';
import { tzv_b103x3 } from 'tracezero/research/tzv_b103x3';
import { Button, Note, StatusBadge, Term, useTask } from '../../components/index.js';

interface Outcome {
  /** Two values that were computed in different ways, in hex. */
  readonly values: readonly [string, string];
  readonly detail: string;
}

async function agreeOnKey(): Promise<Outcome> {
  const [alice, bob] = [kummer1271.keygen(), kummer1271.keygen()];
  return {
    values: [
      toHex(kummer1271.deriveKey(alice, bob.publicKey)),
      toHex(kummer1271.deriveKey(bob, alice.publicKey)),
    ],
    detail: `from public keys of ${alice.publicKey.length} bytes`,
  };
}

const pool = createPool({ workers: 3 });

async function pairOnWorkers(signal: AbortSignal): Promise<Outcome> {
  const [P, Q] = [tzv_b103x3.Point.random(), tzv_b103x3.Point.random()];
  const workers: number[] = [];
  const value = await pool.pairing(tzv_b103x3, P, Q, {
    signal,
    onLeg: ({ worker }) => workers.push(worker),
  });
  return {
    values: [value.toString(), tzv_b103x3.pairing(P, Q).toString()],
    detail: `from ${workers.length} loops on ${new Set(workers).size} workers`,
  };
}

interface JobProps {
  title: string;
  names: readonly [string, string];
  run(signal: AbortSignal): Promise<Outcome>;
  children: ComponentChildren;
}

function Job({ title, names, run, children }: JobProps) {
  const [attempt, setAttempt] = useState(0);
  const { result, error } = useTask(run, [attempt]);
  const agree = result?.values[0] === result?.values[1];
  return (
    <section class="job" aria-label={title}>
      <h2>{title}</h2>
      <p>{children}</p>
      <dl>
        {names.map((name, i) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class="mono">{result?.values[i] ?? '…'}</dd>
          </div>
        ))}
      </dl>
      {error && <Note kind="bad">{error}</Note>}
      <div class="verdict">
        <output class={agree ? 'tone-green' : 'tone-red'}>
          {result && `${agree ? 'Equal' : 'Different'}, ${result.detail}`}
        </output>
        <Button onClick={() => setAttempt(attempt + 1)}>Again</Button>
      </div>
    </section>
  );
}

export function Jobs() {
  return (
    <div class="columns">
      <Job title="A key agreement" names={['Alice', 'Bob']} run={agreeOnKey}>
        <Term of="parameter set">
          <code>{kummer1271.name}</code>
        </Term>{' '}
        <StatusBadge set={kummer1271} />
      </Job>
      <Job title="A parallel pairing" names={['Workers', 'Serial']} run={pairOnWorkers}>
        <Term of="parameter set">
          <code>{tzv_b103x3.name}</code>
        </Term>{' '}
        <StatusBadge set={tzv_b103x3} />
      </Job>
    </div>
  );
}
