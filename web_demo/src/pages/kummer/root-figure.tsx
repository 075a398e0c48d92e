import {
  clamp,
  codecs,
  Dot,
  Figure,
  Handle,
  Label,
  NumberField,
  type Pair,
  Path,
  Plot,
  Stepper,
  useUrlState,
} from '../../components/index.js';
import { range } from '../../toys/algebra.js';
import { hidden, Lanes, pointRow, rowsOf } from './lanes.js';
import { B, lanesText, ORDER, ROOT_OF_TWO, surface } from './toy.js';

const HALF = (ORDER - 1) / 2;

/** nB and −nB are one point of the surface, so the multiples fold in half. */
const fold = (n: number) => Math.min(n % ORDER, ORDER - (n % ORDER));

function arc(from: number, to: number, height: number): Pair[] {
  return range(41).map((i) => {
    const angle = (Math.PI * i) / 40;
    return [from + ((to - from) * (1 - Math.cos(angle))) / 2, height * Math.sin(angle)];
  });
}

export function RootFigure() {
  const [n, setN] = useUrlState('n', 1000, codecs.integer(0, HALF));
  const [step, setStep] = useUrlState('roots', 2, codecs.integer(0, 2));
  const P = surface.multiply(B, BigInt(n)).value;
  const once = surface.sqrt2(P);
  const twice = surface.sqrt2(once.value);
  const doubled = surface.double(P);
  const [halfway, end] = [fold(n * ROOT_OF_TWO), fold(2 * n)];

  const [start, middle] = [pointRow('P', P), pointRow('φ(P)', once.value)];
  const rounds = [
    rowsOf([start], once.steps, ['1/O'], middle),
    rowsOf([middle], twice.steps, ['1/O'], pointRow('φ(φ(P))', twice.value)),
  ].flatMap((rows, i) => (i < step ? rows : rows.map(hidden)));
  const doubling = rowsOf([start], doubled.steps, ['1/H(O)', '1/O'], pointRow('2P', doubled.value));
  const same = (a: readonly bigint[], b: readonly bigint[]) =>
    String(a) === String(b) ? 'the same as' : 'not';
  const description = [
    `P = ${n}B = ${lanesText(P)}. An ordinary doubling takes it to ${lanesText(doubled.value)}.`,
    `φ(P) = ${lanesText(once.value)}, which is ${same(once.value, surface.multiply(B, BigInt(halfway)).value)} ${ROOT_OF_TWO}P = ±${halfway}B.`,
    `φ(φ(P)) = ${lanesText(twice.value)}, which is ${same(twice.value, doubled.value)} 2P.`,
  ][step];
  const move = (to: number) => setN(clamp(Math.round(to), 0, HALF));

  return (
    <Figure
      title="Half of a doubling"
      hint="Drag P, and apply φ one step at a time."
      description={description}
      controls={
        <NumberField label="P = nB, for n" integer min={0} max={HALF} value={n} onChange={setN} />
      }
      stepper={
        <Stepper
          label="Times φ is applied"
          step={step}
          last={2}
          onChange={setStep}
          intervalMs={1500}
        />
      }
      legend={[
        ['line', 'muted', `the multiples of B, as far as the fold: ${HALF + 1}B is −${HALF}B`],
        ['handle', 'blue', 'P'],
        step > 0 && ['line', 'purple', 'one jump of φ'],
        ['dashed', 'green', 'a doubling'],
        ['dot', 'green', '2P'],
      ]}
      working={
        <div class="columns">
          <Lanes title="φ, twice" tone="purple" rows={[start, ...rounds]} />
          <Lanes title="One doubling" tone="green" rows={[start, ...doubling]} />
        </div>
      }
    >
      <Plot
        label="The multiples of B, with the jumps of φ above and the doubling below"
        x={[0, HALF]}
        y={[-0.8, 1]}
        minHeight={190}
        maxHeight={190}
        grid="none"
      >
        <Path
          points={[
            [0, 0],
            [HALF, 0],
          ]}
          tone="muted"
          width={1}
        />
        <Label at={[0, -0.8]} tone="muted" offset={[1, 8]}>
          0B
        </Label>
        <Label at={[HALF, -0.8]} tone="muted" offset={[-1, 8]}>
          {HALF}B
        </Label>
        <Path points={arc(n, end, -0.7)} tone="green" dashed />
        {step > 0 && <Path points={arc(n, halfway, 1)} tone="purple" />}
        {step > 1 && <Path points={arc(halfway, end, 0.65)} tone="purple" />}
        {step > 0 && <Dot at={[halfway, 0]} tone="purple" label="φ(P)" labelOffset={[8, 22]} />}
        <Dot at={[end, 0]} tone="green" label="2P" labelOffset={[8, 22]} radius={7} />
        <Handle
          at={[n, 0]}
          label="P"
          labelOffset={[-14, -12]}
          valueText={`${n}B`}
          onMove={([to]) => move(to)}
          onStep={([dx, dy]) => move(n + dx + 100 * dy)}
        />
      </Plot>
    </Figure>
  );
}
