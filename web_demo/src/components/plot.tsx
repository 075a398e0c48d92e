/** An SVG plane and the marks drawn on it. Marks take coordinates of the plane, not pixels. */
import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { useWidth } from './hooks.js';
import { arrangeLabels } from './labels.js';
import { clamp, formatNumber } from './numbers.js';

export type Pair = readonly [number, number];

/** Each is a CSS variable (`--blue`), and a class (`tone-blue`) that sets `color` to it. */
export type Tone = 'ink' | 'muted' | 'blue' | 'orange' | 'green' | 'purple' | 'red';

export interface Scales {
  readonly x: ScaleLinear<number, number>;
  readonly y: ScaleLinear<number, number>;
  readonly width: number;
  readonly height: number;
}

const ScalesContext = createContext<Scales | undefined>(undefined);

/** The enclosing plot's maps from the plane to pixels, for marks of your own. */
export function useScales(): Scales {
  const scales = useContext(ScalesContext);
  if (!scales) throw new Error('a mark must be inside a <Plot>');
  return scales;
}

const MARGIN = 18;
const PIXELS_PER_TICK = 80;

function Grid({ integer }: { integer: boolean }) {
  const { x, y, width, height } = useScales();
  const ticks = (scale: Scales['x'], length: number): number[] =>
    scale.ticks(length / PIXELS_PER_TICK).filter((tick) => !integer || Number.isInteger(tick));
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: an SVG group takes no focus
    <g class="grid" aria-hidden="true">
      {ticks(x, width).map((tick) => (
        <g key={`x${tick}`} transform={`translate(${x(tick)} 0)`}>
          <line y2={height} class={tick === 0 ? 'axis' : ''} />
          <text x={3} y={height - 4}>
            {formatNumber(tick)}
          </text>
        </g>
      ))}
      {ticks(y, height).map((tick) => (
        <g key={`y${tick}`} transform={`translate(0 ${y(tick)})`}>
          <line x2={width} class={tick === 0 ? 'axis' : ''} />
          <text x={3} y={-3}>
            {formatNumber(tick)}
          </text>
        </g>
      ))}
    </g>
  );
}

interface PlotProps {
  /** What is plotted, for a screen reader. */
  label: string;
  x: Pair;
  y: Pair;
  /** Width over height, within the two bounds on the height. */
  aspect?: number;
  minHeight?: number;
  maxHeight?: number;
  grid?: 'real' | 'integer' | 'none';
  children: ComponentChildren;
}

/** Fills the width it is given. Text and strokes keep their size at any width. */
export function Plot(props: PlotProps) {
  const { label, aspect = 1.6, minHeight = 300, maxHeight = 520, grid = 'real', children } = props;
  const [ref, width] = useWidth();
  const svg = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    if (svg.current) arrangeLabels(svg.current);
  });
  const height = Math.round(clamp(width / aspect, minHeight, maxHeight));
  const x = scaleLinear(props.x, [MARGIN, width - MARGIN]);
  const y = scaleLinear(props.y, [height - MARGIN, MARGIN]);
  return (
    <div ref={ref} class="plot">
      {width > 0 && (
        // biome-ignore lint/a11y/useSemanticElements: HTML's grouping elements cannot hold a drawing
        <svg ref={svg} role="group" aria-label={label} width={width} height={height}>
          <ScalesContext.Provider value={{ x, y, width, height }}>
            {grid !== 'none' && <Grid integer={grid === 'integer'} />}
            {children}
          </ScalesContext.Provider>
        </svg>
      )}
    </div>
  );
}

interface StrokeProps {
  tone?: Tone;
  dashed?: boolean;
  /** In pixels. */
  width?: number;
}

/** Far enough outside any plot, and small enough for every renderer. */
const FAR = 1e5;

export function isFinitePair([x, y]: Pair): boolean {
  return Number.isFinite(x) && Number.isFinite(y);
}

/** A polyline. A point that is not finite leaves a gap. */
export function Path(props: StrokeProps & { points: readonly Pair[] }) {
  const { points, tone = 'ink', dashed, width = 2 } = props;
  const { x, y } = useScales();
  const path = line<Pair>(
    (point) => clamp(x(point[0]), -FAR, FAR),
    (point) => clamp(y(point[1]), -FAR, FAR),
  ).defined(isFinitePair);
  return (
    <path
      class={`stroke tone-${tone}`}
      d={path(points) ?? undefined}
      stroke-width={width}
      stroke-dasharray={dashed ? '5 5' : undefined}
    />
  );
}

/** The graph of `f` across the whole plot. */
export function Graph({ f, ...stroke }: StrokeProps & { f(x: number): number }) {
  const { x, width } = useScales();
  const xs = Array.from({ length: Math.ceil(width / 2) + 1 }, (_, i) => x.invert(2 * i));
  return <Path points={xs.map((at) => [at, f(at)])} {...stroke} />;
}

/** Text beside a point, moved by `offset` pixels unless that would cover something. */
export function Label(props: {
  at: Pair;
  tone?: Tone;
  offset?: Pair;
  children: ComponentChildren;
}) {
  const { at, tone = 'ink', offset = [11, -11], children } = props;
  const { x, y, width, height } = useScales();
  const [px, py, dx, dy] = [x(at[0]), y(at[1]), ...offset];
  if (!(px >= 0 && px <= width && py >= 0 && py <= height)) return null;
  return (
    <text
      class={`label tone-${tone}`}
      x={px + dx}
      y={py + dy}
      data-x={px}
      data-y={py}
      text-anchor={dx > 0 ? 'start' : dx < 0 ? 'end' : 'middle'}
    >
      {children}
    </text>
  );
}

interface DotProps {
  at: Pair;
  tone?: Tone;
  label?: string;
  labelOffset?: Pair;
  hollow?: boolean;
  radius?: number;
}

export function Dot({ at, tone = 'ink', label, labelOffset, hollow, radius = 5.5 }: DotProps) {
  const { x, y } = useScales();
  if (!isFinitePair(at)) return null;
  const classes = `dot tone-${tone} ${hollow ? 'hollow' : ''}`;
  return (
    <>
      <circle class={classes} cx={x(at[0])} cy={y(at[1])} r={radius} />
      {label && (
        <Label at={at} tone={tone} offset={labelOffset}>
          {label}
        </Label>
      )}
    </>
  );
}
