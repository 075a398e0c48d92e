import { type AdditionStep, ellipticCurve, explain, type Point, reals } from 'tracezero/textbook';
import {
  Arithmetic,
  Button,
  Dot,
  Figure,
  Label,
  Path,
  Readout,
  ResetButton,
} from '../../components/index.js';
import { attempt } from '../../toys/algebra.js';
import { pairOf } from '../../toys/modular.js';
import { pointText, polynomialText } from '../../toys/notation.js';
import {
  CurveFields,
  CurvePlot,
  curveLegend,
  equationText,
  FieldControls,
  Handles,
  mirrorOf,
  PolynomialGraph,
  singularText,
} from './parts.js';
import { elementOf, isInView, type Scalar, type Scene } from './scene.js';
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

const isSame = (P: Point<Scalar>, Q: Point<Scalar>): boolean =>
  !!P && !!Q && reals.equals(P.x, Q.x) && reals.equals(P.y, Q.y);

function describe(scene: Scene, { kind, P, Q, line, third, sum }: AdditionStep<Scalar>): string {
  if (!sum || !line) {
    const vertical = isSame(P, Q)
      ? `P and Q are both ${pointText(P)}, where the tangent is vertical`
      : 'Q is −P, the mirror image of P, so the line through them is vertical';
    return `${vertical}. It meets the curve nowhere else, so the sum is O, the point at infinity.`;
  }
  const subject =
    kind === 'tangent'
      ? `P and Q are both ${pointText(P)}: a doubling. The tangent there`
      : `The line through P = ${pointText(P)} and Q = ${pointText(Q)}`;
  const course =
    Number(line.slope) === 0 ? ' is level, and' : scene.p ? ' wraps round the edges, and' : '';
  const touched = isSame(third, P) ? 'P' : isSame(third, Q) && 'Q';
  const meets = touched
    ? `touches the curve at ${touched}, which counts once more and is itself the third point`
    : `meets the curve a third time at ${pointText(third)}`;
  const outside = isInView(scene, pairOf(sum)) ? '' : ', outside the picture';
  return `${subject}${course} ${meets}. Its mirror image is P + Q = ${pointText(sum)}${outside}.`;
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
  const sum = curve?.add(P.point, Q.point);
  const step = sum?.steps[0];
  const line = step?.line
    ? `y = ${polynomialText([step.line.intercept, step.line.slope])}`
    : 'vertical';
  return (
    <Figure
      title="Chord and tangent"
      hint="Drag P and Q, or use the arrow keys."
      description={step ? describe(scene, step) : singularText(scene)}
      legend={[
        ...curveLegend(scene),
        !!step && ['handle', 'blue', 'P'],
        !!step && ['handle', 'orange', 'Q'],
        !!step && ['line', 'purple', 'the line through them'],
        !!step?.sum && ['hollow', 'purple', 'its third point'],
        !!step?.sum && ['dashed', 'green', 'the reflection'],
        !!step?.sum && ['dot', 'green', 'the sum'],
      ]}
      working={
        <>
          <Readout
            items={[
              ['Curve', equationText(scene)],
              ['Line', step ? line : 'none'],
              ['P + Q', step ? pointText(step.sum) : 'none'],
            ]}
          />
          {sum && (
            <details>
              <summary>Show the arithmetic</summary>
              <Arithmetic lines={explain(sum).split('\n\n')[1].split('\n')} />
            </details>
          )}
        </>
      }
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
    </Figure>
  );
}
