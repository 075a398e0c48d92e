import { type AdditionStep, ellipticCurve } from 'tracezero/textbook';
import { Button, Dot, Figure, Label, Path, Readout, ResetButton } from '../../components/index.js';
import { pairOf } from '../../toys/modular.js';
import { pointText, polynomialText } from '../../toys/notation.js';
import {
  CurveFields,
  CurvePlot,
  equationText,
  FieldControls,
  Handles,
  mirrorOf,
  PolynomialGraph,
  singularText,
} from './parts.js';
import { attempt, elementOf, isInView, type Scalar, type Scene } from './scene.js';
import { type Setup, useCurveState } from './state.js';

const SETUP: Setup = {
  key: 'g1',
  real: {
    numbers: [-7, 10],
    points: [
      [-3, -2],
      [1, 2],
    ],
    bound: 12,
    view: { x: [-5, 6], y: [-8, 8] },
  },
  finite: {
    p: 23,
    numbers: [1, 1],
    points: [
      [3, 10],
      [9, 7],
    ],
  },
  polynomial: ([a, b], p) => [b, a, 0, 1].map((c) => elementOf(p, c)),
};

function describe(scene: Scene, { kind, P, Q, third, sum }: AdditionStep<Scalar>): string {
  if (!sum) {
    const line =
      pointText(P) === pointText(Q)
        ? `P and Q are both ${pointText(P)}, where the tangent is vertical`
        : 'Q is −P, the mirror image of P, so the line through them is vertical';
    return `${line}. It meets the curve nowhere else, so the sum is O, the point at infinity.`;
  }
  const line =
    kind === 'tangent'
      ? `P and Q are both ${pointText(P)}: a doubling. The tangent there`
      : `The line through P = ${pointText(P)} and Q = ${pointText(Q)}`;
  const wraps = scene.p ? ' wraps round the edges, and' : '';
  const outside = isInView(scene, pairOf(sum)) ? '' : ', outside the picture';
  return `${line}${wraps} meets the curve a third time at ${pointText(third)}. Its mirror image is P + Q = ${pointText(sum)}${outside}.`;
}

function Construction({ scene, step }: { scene: Scene; step: AdditionStep<Scalar> }) {
  const { P, line, third, sum } = step;
  if (!line || !third || !sum) {
    const [x, [bottom, top]] = [Number(P?.x), scene.view.y];
    return (
      <>
        <Path
          points={[
            [x, 2 * bottom - top],
            [x, 2 * top],
          ]}
          tone="purple"
        />
        <Label at={[x, top]} tone="green" offset={[10, 10]}>
          ↑ O
        </Label>
      </>
    );
  }
  return (
    <>
      <PolynomialGraph scene={scene} of={[line.intercept, line.slope]} tone="purple" />
      <Path points={[pairOf(third), pairOf(sum)]} tone="green" width={1.5} dashed />
      <Dot at={pairOf(third)} tone="purple" hollow />
      <Dot at={pairOf(sum)} tone="green" label="P + Q" radius={7} />
    </>
  );
}

export function ChordFigure() {
  const state = useCurveState(SETUP);
  const { scene, stops, setStops } = state;
  const [P, Q] = stops;
  const curve = attempt(() => ellipticCurve(scene.field, { a4: scene.f[1], a6: scene.f[0] }));
  const step = curve?.add(P.point, Q.point).steps[0];
  const line = step?.line
    ? `y = ${polynomialText([step.line.intercept, step.line.slope])}`
    : 'vertical';
  return (
    <Figure
      title="Chord and tangent"
      hint="Drag P and Q, or use the arrow keys."
      description={step ? describe(scene, step) : singularText(scene)}
      controls={
        <>
          <FieldControls state={state} />
          <CurveFields state={state} labels={['a', 'b']} />
          <Button onClick={() => setStops([P, P])}>Q = P</Button>
          <Button onClick={() => setStops([P, mirrorOf(scene, P)])}>Q = −P</Button>
          <ResetButton onClick={state.reset} />
        </>
      }
    >
      <CurvePlot scene={scene}>
        {step && <Construction {...{ scene, step }} />}
        {step && (
          <Handles
            state={state}
            marks={[
              { label: 'P', tone: 'blue' },
              { label: 'Q', tone: 'orange' },
            ]}
          />
        )}
      </CurvePlot>
      <Readout
        items={[
          ['Curve', equationText(scene)],
          ['Line', step ? line : 'none'],
          ['P + Q', step ? pointText(step.sum) : 'none'],
        ]}
      />
    </Figure>
  );
}
