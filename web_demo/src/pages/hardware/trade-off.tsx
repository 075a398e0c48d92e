import { axisY, dot, gridY, line, type PlotOptions, text } from '@observablehq/plot';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { Figure, Scroll, useTask } from '../../components/index.js';
import { Chart } from './chart.js';
import { type Design, MAX_MULTIPLIERS, MULTIPLIER_COUNTS } from './design.js';
import { Pending } from './pending.js';
import { startSimulator } from './simulator.js';
import { count } from './words.js';

const DIGIT_SIZES = [1, 2, 4, 8, 16, 32];

type Curve = { digitSize: number; cycles: number[] };

/** A worker of its own, so that a hundred schedules never hold up the running processor. */
const call = startSimulator();

function Curves({
  curves,
  own,
  multipliers,
}: {
  curves: Curve[];
  own: Curve;
  multipliers: number;
}) {
  const options = useMemo<PlotOptions>(() => {
    const points = ({ cycles }: Curve) => cycles.map((value, i) => [i + 1, value]);
    const chosen = [[multipliers, own.cycles[multipliers - 1]]];
    const ticks = [1e3, 2e3, 5e3, 1e4, 2e4, 5e4, 1e5, 2e5];
    return {
      marginRight: 48,
      x: { label: 'Multipliers', ticks: [1, 3, 6, 9, 13, 18], inset: 6 },
      y: { type: 'log', domain: [1e3, 4e5] },
      marks: [
        axisY(ticks, { label: 'Cycles', text: count }),
        gridY(ticks),
        curves.map((curve) => line(points(curve), { stroke: 'var(--line-strong)' })),
        line(points(own), { stroke: 'var(--blue)', strokeWidth: 2.5 }),
        text(curves, {
          x: () => MAX_MULTIPLIERS,
          y: ({ cycles }) => cycles.at(-1),
          text: ({ digitSize }) => `D = ${digitSize}`,
          textAnchor: 'start',
          dx: 9,
        }),
        dot(chosen, { r: 6, fill: 'var(--blue)', stroke: 'var(--surface)' }),
      ],
    };
  }, [curves, own, multipliers]);
  return <Chart options={options} />;
}

function Table({ curves }: { curves: Curve[] }) {
  return (
    <details>
      <summary>The same as a table</summary>
      <Scroll label="Cycles by multipliers and digit size">
        <table>
          <thead>
            <tr>
              <th scope="col">Multipliers</th>
              {curves.map(({ digitSize }) => (
                <th key={digitSize} scope="col" class="numeric">
                  D = {digitSize}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {MULTIPLIER_COUNTS.map((multipliers) => (
              <tr key={multipliers}>
                <th scope="row">{multipliers}</th>
                {curves.map(({ digitSize, cycles }) => (
                  <td key={digitSize} class="numeric">
                    {count(cycles[multipliers - 1])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
    </details>
  );
}

function describe({ digitSize, cycles }: Curve, multipliers: number): string {
  const [first, last] = [cycles[0], cycles[MAX_MULTIPLIERS - 1]].map(count);
  return `With digits of ${digitSize}, one multiplier needs ${first} cycles and ${MAX_MULTIPLIERS} need ${last}. Your design, the dot, has ${multipliers} and needs ${count(cycles[multipliers - 1])}.`;
}

export function TradeOff({ design, controls }: { design: Design; controls: ComponentChildren }) {
  const { set, schedule, digitSize, multipliers, combinerCycles } = design;
  const { result, error, isBusy } = useTask(
    async (signal) => {
      const [own, ...curves] = await Promise.all(
        [digitSize, ...DIGIT_SIZES].map((size) => call('curve', [design, size], { signal })),
      );
      return { own, curves };
    },
    [set, schedule, digitSize, combinerCycles],
  );
  return (
    <Figure
      title="Cycles against hardware"
      hint="Equal steps up the side multiply the cycles by equal factors."
      legend={[
        ['line', 'muted', 'one digit size, D'],
        ['line', 'blue', 'your digit size'],
        ['dot', 'blue', 'your design'],
      ]}
      controls={controls}
      description={error ?? (result && !isBusy ? describe(result.own, multipliers) : 'Scheduling…')}
    >
      <Pending isBusy={isBusy}>
        {result && <Curves {...result} multipliers={multipliers} />}
        {result && <Table curves={result.curves} />}
      </Pending>
    </Figure>
  );
}
