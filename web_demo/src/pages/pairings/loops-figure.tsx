import { useMemo } from 'preact/hooks';
import type { PairingGroup } from 'tracezero';
import { tzv_b79x3 } from 'tracezero/research/tzv_b79x3';
import { tzv_b103x3 } from 'tracezero/research/tzv_b103x3';
import { tzv_b157x3 } from 'tracezero/research/tzv_b157x3';
import { Choice, codecs, Figure, Stepper, useUrlState } from '../../components/index.js';
import { range } from '../../toys/algebra.js';

const GROUPS = { tzv_b79x3, tzv_b103x3, tzv_b157x3 };
const NAMES = Object.keys(GROUPS) as (keyof typeof GROUPS)[];

const ALGORITHMS = [
  { id: 'tate', name: 'Tate', over: 'follows the bits of ℓ, about q²' },
  { id: 'eta', name: 'η', over: 'follows q³, with doublings only' },
  {
    id: 'etaT',
    name: (
      <>
        η<sub>T</sub>
      </>
    ),
    over: 'follows about √(q³)',
  },
  {
    id: 'tzv',
    name: (
      <>
        t<sub>TZV</sub>
      </>
    ),
    over: 'follows q, once for each conjugate',
  },
] as const;

/** Pairs the base point with itself in each way. A value is hundreds of hexadecimal digits. */
function raceOn(group: PairingGroup) {
  const { BASE } = group.Point;
  return ALGORITHMS.map((row) => ({
    ...row,
    ...group.millerLoops(row.id),
    value: group.pairing(BASE, BASE, { algorithm: row.id }).toString(),
  }));
}

export function LoopsFigure() {
  const [set, setSet] = useUrlState('set', 'tzv_b103x3', codecs.oneOf(NAMES));
  const [wanted, setTime] = useUrlState('time', 999, codecs.integer(0, 999));
  const rows = useMemo(() => raceOn(GROUPS[set]), [set]);
  const values = new Set(rows.map(({ value }) => value));
  const [tate, eta, etaT, tzv] = rows;
  const last = Math.max(...rows.map(({ steps }) => steps));
  const time = Math.min(wanted, last);
  return (
    <Figure
      title="Four loops, one value"
      hint="Run the race: every bar takes one step at a time."
      description={
        <>
          On {set}, Tate’s loop takes {tate.steps} steps, η takes {eta.steps} and {etaT.name} takes{' '}
          {etaT.steps}. {tzv.name} takes {tzv.loops * tzv.steps} in all, but as {tzv.loops}{' '}
          independent loops of {tzv.steps}.{' '}
          {values.size === 1 ? 'All four give the same' : 'They differ in'} e(G, G), of which the
          bars show the first digits in base 16.
        </>
      }
      controls={<Choice label="Set" options={NAMES} value={set} onChange={setSet} />}
      stepper={
        <Stepper
          label="Loop step"
          step={time}
          last={last}
          onChange={(to) => setTime(to === last ? 999 : to)}
          intervalMs={50}
          stride={3}
        />
      }
      legend={[
        ['bar', 'blue', 'the steps of a loop that are done'],
        ['pale', 'blue', 'those to come'],
        ['bar', 'green', 'loops that can run at once'],
      ]}
    >
      {rows.map(({ id, name, over, loops, steps, value }) => (
        <div key={id} class={`race ${loops > 1 ? 'tone-green' : 'tone-blue'}`}>
          <p>
            <strong>{name}</strong> <span class="hint">{over}</span>
            <span class="value">{loops > 1 ? `${loops} × ${steps}` : steps} steps</span>
          </p>
          {range(loops).map((loop) => (
            <div key={loop} class="track" style={{ width: `${(100 * steps) / last}%` }}>
              <div style={{ width: `${100 * Math.min(1, time / steps)}%` }} />
            </div>
          ))}
          <code class="tone-muted">
            {time < steps ? 'running…' : `e(G, G) = ${value.slice(0, 16)}…`}
          </code>
        </div>
      ))}
    </Figure>
  );
}
