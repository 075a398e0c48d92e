/** The opening figure: the sum of two pairs of points on a real curve of genus 2. */
import { hyperellipticCurve, reals } from 'tracezero/textbook';
import {
  clamp,
  codecs,
  Dot,
  Figure,
  formatNumber,
  Graph,
  Handle,
  type Pair,
  Path,
  Plot,
  useUrlState,
} from '../../components/index.js';
import { evaluate, multiply } from '../../toys/algebra.js';

const ROOTS = [-3.2, -1.7, -0.8, 0.9, 1.8];

const f = ROOTS.reduce((product, root) => multiply(reals, product, [-root, 1]), [0.2]);
const curve = hyperellipticCurve(reals, { f });

function pointAt(x: number, side: number): Pair {
  return [x, Math.sign(side) * Math.sqrt(Math.max(evaluate(reals, f, x), 0))];
}

/** A point stops only at these places along its part of the curve, which keeps links short. */
const STOPS = 240;

function oval(left: number, right: number): Pair[] {
  return Array.from({ length: STOPS + 1 }, (_, i) => {
    const angle = (2 * Math.PI * i) / STOPS;
    return pointAt(left + ((right - left) * (1 - Math.cos(angle))) / 2, Math.sin(angle));
  });
}

function branch(reach: number): Pair[] {
  return Array.from({ length: STOPS + 1 }, (_, i) => {
    // In this form, opposite stops are exact mirror images, and cancel.
    const t = (2 * i - STOPS) / STOPS;
    return pointAt(ROOTS[4] + reach * t * t, t);
  });
}

const OVALS = [oval(ROOTS[0], ROOTS[1]), oval(ROOTS[2], ROOTS[3])];
const BRANCH = branch(0.5);
const WHOLE_BRANCH = branch(1);

/** A cubic crosses each oval an even number of times, so with one point on each the sum is real. */
const POINTS = [
  { label: 'P₁', tone: 'blue', track: OVALS[0] },
  { label: 'P₂', tone: 'blue', track: BRANCH },
  { label: 'Q₁', tone: 'orange', track: OVALS[1] },
  { label: 'Q₂', tone: 'orange', track: BRANCH },
] as const;
const START = [78, 150, 168, 215];

function nearestStop(track: readonly Pair[], [x, y]: Pair): number {
  const distances = track.map((stop) => Math.hypot(stop[0] - x, stop[1] - y));
  return distances.indexOf(Math.min(...distances));
}

export function SumFigure() {
  const [stops, setStops] = useUrlState('points', START, codecs.list(codecs.integer(0, STOPS), 4));
  const points = POINTS.map(({ track }, i) => track[stops[i]]);
  const [A, B] = [points.slice(0, 2), points.slice(2)].map(
    (pair) => curve.divisor(pair.map(([x, y]) => ({ x, y }))).value,
  );
  const { value, steps } = curve.add(A, B);
  const cubic = steps.length > 1 ? steps[0].divisor?.v : undefined;
  const sum = curve.pointsOf(value);

  const places = sum
    .map(({ x, y }) => `(${formatNumber(x)},\u00a0${formatNumber(y)})`)
    .join(' and ');
  const touching = stops[1] === stops[3] ? ', touching the curve where two coincide,' : '';
  const description = cubic
    ? `One cubic runs through the four points${touching} and meets the curve twice more. Mirror those, and you have the sum: ${places}.`
    : `P₂ and Q₂ are mirror images, so they cancel and no cubic is needed. The sum is what is left: ${places}.`;

  return (
    <Figure
      title="Adding pairs of points in genus 2"
      hint="Drag a point, or use the arrow keys."
      description={description}
      legend={[
        ['line', 'ink', 'curve'],
        ['handle', 'blue', 'one pair'],
        ['handle', 'orange', 'another'],
        !!cubic && ['line', 'purple', 'cubic'],
        !!cubic && ['hollow', 'purple', 'crossings'],
        ['dot', 'green', 'sum'],
      ]}
    >
      <Plot
        label="A curve with two ovals and a branch, and a cubic"
        x={[-3.5, 2.8]}
        y={[-3, 3]}
        aspect={1.7}
        minHeight={260}
        maxHeight={310}
        grid="none"
      >
        <Path
          points={[
            [-5, 0],
            [5, 0],
          ]}
          tone="muted"
          width={0.5}
        />
        {[...OVALS, WHOLE_BRANCH].map((part) => (
          <Path key={part[0][0]} points={part} />
        ))}
        {cubic && <Graph f={(x) => evaluate(reals, cubic, x)} tone="purple" />}
        {sum.map(({ x, y }, i) => (
          <g key={x}>
            {cubic && (
              <Path
                points={[
                  [x, -y],
                  [x, y],
                ]}
                tone="green"
                width={1.5}
                dashed
              />
            )}
            {cubic && <Dot at={[x, -y]} tone="purple" radius={4} hollow />}
            <Dot
              at={[x, y]}
              tone="green"
              radius={7}
              label={i === 0 ? 'R₁' : 'R₂'}
              labelOffset={[0, y > 0 ? -13 : 24]}
            />
          </g>
        ))}
        {POINTS.map(({ label, tone, track }, i) => {
          const moveTo = (stop: number): void => setStops(stops.with(i, stop));
          const wrap = (stop: number): number =>
            track === BRANCH ? clamp(stop, 0, STOPS) : (stop + STOPS) % STOPS;
          return (
            <Handle
              key={label}
              {...{ label, tone }}
              at={points[i]}
              labelOffset={track === BRANCH ? [-16, -2] : [0, points[i][1] > 0 ? -19 : 30]}
              onMove={(to) => moveTo(nearestStop(track, to))}
              onStep={([dx, dy]) => moveTo(wrap(stops[i] + 3 * (dx + dy)))}
            />
          );
        })}
      </Plot>
    </Figure>
  );
}
