import type { LaneStep } from 'tracezero/textbook';
import { type Tone, WorkedRow } from '../../components/index.js';
import { hadamard, hadamardLines, productLines, tidyLines } from './arithmetic.js';
import { PRIME, surface } from './toy.js';

export interface LaneRow {
  readonly name: string;
  /** Left out until the row has been computed. */
  readonly lanes?: readonly bigint[];
  readonly arithmetic?: readonly string[];
  /** A point, not a value on the way to one. */
  readonly isPoint?: boolean;
}

type Named = { readonly name: string; readonly lanes: readonly bigint[] };

const { field } = surface;
const LANES = ['x', 'y', 'z', 't'];

export const pointRow = (name: string, lanes: readonly bigint[]) => ({
  name,
  lanes,
  isPoint: true,
});

export const hidden = ({ name, isPoint }: LaneRow): LaneRow => ({ name, isPoint });

export function transformRow({ name, lanes }: Named) {
  return {
    name: `H(${name})`,
    lanes: hadamard(field, lanes),
    arithmetic: hadamardLines(field, lanes),
  };
}

export function inverseRow({ name, lanes }: Named): LaneRow {
  const inverses = lanes.map((c) => field.div(1n, c));
  return { name: `1/${name}`, lanes: inverses, arithmetic: productLines(field, lanes, inverses) };
}

/**
 * The rows from one or two points to a result.
 * @param scales The name of each vector that the steps scale by.
 */
export function rowsOf(
  inputs: readonly Named[],
  steps: readonly LaneStep<bigint>[],
  scales: readonly string[],
  result: Named,
): LaneRow[] {
  const later = steps.slice(1).map(({ kind, lanes, factors }, i): LaneRow => {
    const before = steps[i].lanes;
    if (kind === 'hadamard')
      return { name: 'H again', lanes, arithmetic: hadamardLines(field, before) };
    const name = {
      square: 'Square',
      multiply: 'Their product',
      scale: `× ${scales[Math.floor(i / 3)]}`,
    }[kind];
    return { name, lanes, arithmetic: productLines(field, before, factors ?? before) };
  });
  const arithmetic = tidyLines(field, steps[steps.length - 1].lanes);
  return [
    ...inputs.map(transformRow),
    ...later,
    { ...pointRow(result.name, result.lanes), arithmetic },
  ];
}

/** Four numbers side by side, each over a bar of its size, through a run of operations. */
export function Lanes({
  title,
  tone,
  rows,
}: {
  title: string;
  tone: Tone;
  rows: readonly LaneRow[];
}) {
  return (
    <table class="lanes" style={{ '--tone': `var(--${tone})` }}>
      <caption>{title}</caption>
      <thead>
        <tr>
          <th scope="col">Lane</th>
          {LANES.map((lane) => (
            <th key={lane} scope="col">
              {lane}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows
          .map((row, place) => ({ ...row, place }))
          .map(({ name, lanes, arithmetic, isPoint, place }) => (
            <WorkedRow key={place} {...{ name, arithmetic }} class={isPoint ? 'point' : ''}>
              {LANES.map((lane, i) => (
                <td
                  key={lane}
                  style={{ backgroundSize: `${(100 * Number(lanes?.[i] ?? 0)) / PRIME}% 100%` }}
                >
                  {lanes ? String(lanes[i]) : '…'}
                </td>
              ))}
            </WorkedRow>
          ))}
      </tbody>
    </table>
  );
}
