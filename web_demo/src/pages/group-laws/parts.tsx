/** What the figures of every genus share: the controls, the curve and its handles. */
import type { ComponentChildren } from 'preact';
import type { Polynomial } from 'tracezero/textbook';
import {
  Choice,
  Dot,
  Graph,
  Handle,
  type LegendEntry,
  NumberField,
  type Pair,
  Path,
  Plot,
  type Tone,
} from '../../components/index.js';
import { evaluate, range } from '../../toys/algebra.js';
import { Dots, ModularLine, ModularPlot } from '../../toys/modular.js';
import { exactPolynomialText, pointText } from '../../toys/notation.js';
import { nearest, neighbour } from '../../toys/stops.js';
import type { Scalar, Scene, Stop } from './scene.js';
import { type CurveState, MODULI, yScaleOf } from './state.js';

function whyNotPrime(n: number): string | undefined {
  const factor = range(n).find((d) => d > 1 && n % d === 0);
  if (factor === undefined) return undefined;
  return `${n} = ${factor} × ${n / factor} is not prime. Nothing can be divided by ${factor} modulo ${n}, so some lines would have no slope.`;
}

export function FieldControls({ state }: { state: CurveState }) {
  const options = [
    { value: 'reals', label: 'Real' },
    { value: 'prime', label: 'Modulo p' },
  ] as const;
  return (
    <>
      <Choice label="Numbers" options={options} value={state.over} onChange={state.setOver} />
      {state.over === 'prime' && (
        <NumberField
          label="Prime p"
          integer
          size={3}
          {...MODULI}
          value={state.modulus}
          onChange={state.setModulus}
          validate={whyNotPrime}
        />
      )}
    </>
  );
}

export function CurveFields({ state, labels }: { state: CurveState; labels: readonly string[] }) {
  return labels.map((label, i) => (
    <NumberField
      key={`${state.over} ${label}`}
      label={label}
      size={labels.length > 5 ? 6 : 4}
      integer={state.over === 'prime'}
      min={-state.bound}
      max={state.bound}
      value={state.numbers[i]}
      onChange={(value) => state.setNumber(i, value)}
    />
  ));
}

export function equationText({ f, p }: Scene): string {
  return `y² = ${exactPolynomialText(f)}${p ? ` (mod\u00a0${p})` : ''}`;
}

export function curveLegend({ p, singularities }: Scene): LegendEntry[] {
  return [
    p ? ['small', 'ink', 'the curve’s points'] : ['line', 'ink', 'the curve'],
    singularities.length > 0 && ['dot', 'red', 'a singular point'],
  ];
}

export function singularText({ singularities }: Scene): string {
  const [x] = singularities[0] ?? [];
  const where = x === undefined ? '' : ` at ${pointText({ x, y: 0 })}`;
  return `This curve is singular: its right side has a repeated root${where}. The curve has no single tangent there, so the rule for adding breaks down. Change a number to pull the roots apart.`;
}

export function CurvePlot({ scene, children }: { scene: Scene; children?: ComponentChildren }) {
  const { p, view, stops, outlines, singularities } = scene;
  const label = `The curve ${equationText(scene)}`;
  const marks = (
    <>
      {singularities.map((at) => (
        <Dot key={at[0]} at={at} tone="red" label="singular" />
      ))}
      {children}
    </>
  );
  return p ? (
    <ModularPlot {...{ label, p }}>
      <Dots points={stops.map(({ at }) => at)} tone="ink" size={p > 50 ? 5 : 7} />
      {marks}
    </ModularPlot>
  ) : (
    <Plot label={label} {...view} minHeight={340} maxHeight={420}>
      {outlines.map((points) => (
        <Path key={points[0][0]} points={points} />
      ))}
      {marks}
    </Plot>
  );
}

/** The graph of a polynomial. Modulo p it is p dots, which only a line joins in a useful way. */
export function PolynomialGraph(props: {
  scene: Scene;
  of: Polynomial<Scalar>;
  tone: Tone;
  dashed?: boolean;
}) {
  const {
    scene: { field, p },
    of,
    tone,
    dashed,
  } = props;
  const valueAt = (x: Scalar) => Number(evaluate(field, of, x));
  if (!p) return <Graph f={valueAt} {...{ tone, dashed }} />;
  if (of.length > 2) {
    return (
      <Dots points={range(p).map((x) => [x, valueAt(BigInt(x))])} tone={tone} size={13} faint />
    );
  }
  const [intercept = 0n, slope = 0n] = of.map(BigInt);
  return <ModularLine line={{ slope, intercept }} {...{ p, tone }} />;
}

export function mirrorOf({ stops }: Scene, stop: Stop): Stop {
  return stops.find((other) => other !== stop && other.at[0] === stop.at[0]) ?? stop;
}

/** A dragged point clings to another, or to its mirror image, within this part of the width. */
const CLING = 0.012;

export function Handles(props: {
  state: CurveState;
  marks: readonly { label: string; tone: Tone }[];
}) {
  const { scene, stops, setStops } = props.state;
  const yScale = yScaleOf(scene);

  function drag(i: number, to: Pair): void {
    const free = nearest(scene.stops, to, yScale);
    const others = stops.toSpliced(i, 1).flatMap((stop) => [stop, mirrorOf(scene, stop)]);
    const special = nearest(others, free.at, yScale);
    const gap = Math.hypot(special.at[0] - free.at[0], (special.at[1] - free.at[1]) * yScale);
    const clings = !scene.p && gap < CLING * (scene.view.x[1] - scene.view.x[0]);
    setStops(stops.with(i, clings ? special : free));
  }

  return props.marks.map(({ label, tone }, i) => (
    <Handle
      key={label}
      {...{ label, tone }}
      at={stops[i].at}
      labelOffset={stops.indexOf(stops[i]) < i ? [14, 24] : [-13, -13]}
      onMove={(to) => drag(i, to)}
      onStep={(direction) =>
        setStops(stops.with(i, neighbour(scene.stops, stops[i], direction, scene.p ? 1 : 0.05)))
      }
    />
  ));
}
