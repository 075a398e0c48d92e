/** Our speed over each peer's, with a mark for each engine, as an SVG file. */
import { createRequire } from 'node:module';
import * as Plot from '@observablehq/plot';
import { CONTESTS, ENGINES, type Timings } from './figures.js';

// jsdom ships no types.
const { JSDOM }: { JSDOM: new () => { window: Window } } = createRequire(import.meta.url)('jsdom');

/** The picture brings its own background, as a page's theme need not be the system's. */
const THEMES = `svg { color: #1f2328; background: #fff }
@media (prefers-color-scheme: dark) { svg { color: #e6edf3; background: #0d1117 } }`;
const COLOURS = ['#2f81f7', '#d9730d', '#1a9e77'];
const SYMBOLS = ['circle', 'square', 'triangle'] as const;
const TICKS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50];

export function chartOf(engines: readonly Timings[]): string {
  const dots = Object.values(CONTESTS)
    .flatMap(({ operation, ours, peers }) =>
      Object.entries(peers).flatMap(([peer, row]) =>
        engines.map((timings, i) => ({
          label: `${operation}\nagainst ${peer}`,
          engine: ENGINES[i],
          speed: timings.speed(ours, row),
        })),
      ),
    )
    .filter(({ speed }) => !Number.isNaN(speed));
  const labels = [...new Set(dots.map(({ label }) => label))];
  const speeds = dots.map(({ speed }) => speed);
  const [low, high] = [Math.min(0.5, ...speeds) / 1.2, Math.max(4, ...speeds) * 1.2];
  const ticks = TICKS.filter((tick) => low < tick && tick < high);
  const text = (tick: number): string => `${tick}×`;
  const atOne = { x: 1, frameAnchor: 'top', dy: -36, fontWeight: 'bold' } as const;

  const svg = Plot.plot({
    document: new JSDOM().window.document,
    width: 640,
    height: 110 + 36 * labels.length,
    marginTop: 44,
    marginBottom: 66,
    marginLeft: 250,
    style: { fontSize: '13px' },
    x: { type: 'log', domain: [low, high], label: null },
    y: { type: 'point', domain: labels, grid: true, tickSize: 0, label: null },
    marks: [
      Plot.gridX(ticks),
      Plot.axisX(ticks, { text, anchor: 'top' }),
      Plot.axisX(ticks, { text, anchor: 'bottom' }),
      Plot.ruleX([1]),
      Plot.text(['← the peer is faster'], { ...atOne, textAnchor: 'end', dx: -8 }),
      Plot.text(['tracezero is faster →'], { ...atOne, textAnchor: 'start', dx: 8 }),
      ENGINES.map((engine, i) => {
        const mark = { r: 4, fill: COLOURS[i], symbol: SYMBOLS[i] };
        const key = { frameAnchor: 'bottom-left', dx: 100 * i, dy: 48 } as const;
        const own = dots.filter((dot) => dot.engine === engine);
        return [
          // Each engine keeps to its own height, so that equal speeds hide no mark.
          Plot.dot(own, { ...mark, x: 'speed', y: 'label', dy: 7 * (i - 1) }),
          Plot.dot([0], { ...mark, ...key }),
          Plot.text([engine], { ...key, dx: key.dx + 10, lineAnchor: 'middle' }),
        ];
      }),
    ],
  });
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  svg.querySelector('style')?.append(THEMES);
  return `${svg.outerHTML}\n`;
}
