/** The designs that `npm run synth` has measured. */
import { axisY, dot, gridY, line, type PlotOptions, text } from '@observablehq/plot';
import { useMemo } from 'preact/hooks';
import synthesis from '../../../../scripts/synth/results.json';
import { Choice, codecs, Figure, Scroll, useUrlState } from '../../components/index.js';
import { Chart } from './chart.js';
import type { Circuit, Design } from './design.js';
import { count, describeDesign } from './words.js';

type Measured = Circuit & Record<'luts' | 'flipFlops' | 'depth' | 'cycles', number>;

const DESIGNS = synthesis.designs as Measured[];
const MEASURES = ['cycles', 'cycles × depth'] as const;
const COLUMNS = [
  ['Multipliers', 'multipliers'],
  ['Digit size', 'digitSize'],
  ['LUTs', 'luts'],
  ['Flip-flops', 'flipFlops'],
  ['Depth', 'depth'],
  ['Cycles', 'cycles'],
] as const;
const TICKS = [2e3, 5e3, 1e4, 2e4, 5e4, 1e5, 2e5, 5e5, 1e6];

function isSame(
  measured: Measured,
  { set, schedule, digitSize, multipliers, combinerCycles }: Design,
) {
  return (
    set === 'ec_t97' &&
    measured.schedule === schedule &&
    measured.digitSize === digitSize &&
    measured.multipliers === multipliers &&
    (measured.combinerCycles === 1) === (combinerCycles === 1)
  );
}

/** Each name stands on the side of its dot that has room on a phone. */
const isNamedOnLeft = ({ multipliers, digitSize }: Measured): boolean =>
  multipliers === 1 || (multipliers === 3 && digitSize >= 8);

function plotOptions(
  label: string,
  time: (design: Measured) => number,
  best: Measured,
  own?: Measured,
): PlotOptions {
  const place = { x: 'luts', y: time };
  const name = {
    ...place,
    text: ({ multipliers, digitSize }: Measured) => `${multipliers}×${digitSize}`,
    fill: 'currentColor',
    stroke: 'var(--surface)',
  };
  const overlapped = DESIGNS.filter(({ schedule }) => schedule === 'overlapped');
  const [least, most] = [
    0.75 * Math.min(...DESIGNS.map(time)),
    1.2 * Math.max(...DESIGNS.map(time)),
  ];
  const ticks = TICKS.filter((tick) => least <= tick && tick <= most);
  const colour = (design: Measured): string =>
    `var(--${design === best ? 'green' : design.schedule === 'paper' ? 'orange' : 'muted'})`;
  return {
    marginRight: 4,
    x: {
      type: 'log',
      label: 'Area, in thousands of LUTs',
      inset: 46,
      ticks: [4e4, 6e4, 1e5, 14e4],
      tickFormat: (luts) => luts / 1000,
    },
    y: { type: 'log', domain: [least, most] },
    marks: [
      axisY(ticks, { label: `Time, in ${label}`, text: count }),
      gridY(ticks),
      line(overlapped, { ...place, z: 'multipliers', stroke: 'var(--line-strong)' }),
      dot(DESIGNS, { ...place, r: 5, fill: colour }),
      dot(own ? [own] : [], { ...place, r: 9, stroke: 'var(--blue)', strokeWidth: 2 }),
      text(DESIGNS, {
        ...name,
        filter: isNamedOnLeft,
        textAnchor: 'end',
        dx: -10,
      }),
      text(DESIGNS, {
        ...name,
        filter: (design) => !isNamedOnLeft(design),
        textAnchor: 'start',
        dx: 10,
        dy: -7,
      }),
    ],
  };
}

export function Area({ design, onAdopt }: { design: Design; onAdopt(circuit: Circuit): void }) {
  const [measure, setMeasure] = useUrlState('time', 'cycles', codecs.oneOf(MEASURES));
  const time = ({ cycles, depth }: Measured): number =>
    measure === 'cycles' ? cycles : cycles * depth;
  const cost = (measured: Measured): number => measured.luts * time(measured);
  const best = DESIGNS.reduce((a, b) => (cost(b) < cost(a) ? b : a));
  const own = DESIGNS.find((measured) => isSame(measured, design));
  const options = useMemo(() => plotOptions(measure, time, best, own), [measure, own]);
  const verdict = own
    ? `Yours has ${count(own.luts)} LUTs, and ${(cost(own) / cost(best)).toFixed(1)} times that product.`
    : 'Yours was not measured.';
  return (
    <Figure
      title="Area against time"
      hint="“3×4” means 3 multipliers for digits of 4. Equal steps along an axis are equal factors."
      controls={
        <Choice label="Count time in" options={MEASURES} value={measure} onChange={setMeasure} />
      }
      legend={[
        ['dot', 'orange', 'the authors’ design'],
        ['dot', 'muted', 'overlapped, with the quick combiner'],
        ['dot', 'green', 'the least area × time'],
        ['hollow', 'blue', 'your design, if it was measured'],
        ['line', 'muted', 'the same number of multipliers'],
      ]}
      description={`The design with the least area × time has ${describeDesign(best)}: ${count(best.luts)} LUTs and ${count(best.cycles)} cycles. ${verdict}`}
    >
      <Chart options={options} />
      <details>
        <summary>The designs as a table</summary>
        <Scroll label="Synthesized designs">
          <table>
            <thead>
              <tr>
                <th scope="col">Design</th>
                {COLUMNS.map(([heading]) => (
                  <th key={heading} scope="col" class="numeric">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {DESIGNS.map((measured) => (
                <tr key={describeDesign(measured)}>
                  <td>
                    <button
                      type="button"
                      aria-label={`Use ${describeDesign(measured)}`}
                      aria-pressed={measured === own}
                      onClick={() => onAdopt(measured)}
                    >
                      Use
                    </button>
                  </td>
                  {COLUMNS.map(([, key]) => (
                    <td key={key} class="numeric">
                      {count(measured[key])}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroll>
      </details>
    </Figure>
  );
}
