/** What a figure keeps in the URL. The real and the finite curve each have their own. */

import { useMemo } from 'preact/hooks';
import type { Polynomial } from 'tracezero/textbook';
import { codecs, type Pair, useUrlState } from '../../components/index.js';
import { attempt } from '../../toys/algebra.js';
import { nearest } from '../../toys/stops.js';
import { fieldOf, type Scalar, type Scene, type Stop, sceneOf } from './scene.js';

export const MODULI = { min: 5, max: 97 };

interface Start {
  /** The numbers that define the curve. */
  readonly numbers: number[];
  readonly points: readonly Pair[];
}

export interface Setup {
  /** The prefix of the figure's keys. */
  readonly key: string;
  readonly real: Start & { readonly bound: number; readonly view: Scene['view'] };
  readonly finite: Start & { readonly p: number };
  polynomial(numbers: readonly number[], p: number | undefined): Polynomial<Scalar>;
}

export type CurveState = ReturnType<typeof useCurveState>;

const modulusCodec = codecs.where(
  codecs.integer(MODULI.min, MODULI.max),
  (n) => attempt(() => fieldOf(n)) !== undefined,
);

function useStart(
  key: string,
  { numbers, points }: Start,
  number: ReturnType<typeof codecs.number>,
) {
  const coordinates = codecs.list(codecs.number(-1000, 1000), 2 * points.length);
  return [
    useUrlState(`${key}.curve`, numbers, codecs.list(number, numbers.length)),
    useUrlState(`${key}.points`, points.flat(), coordinates),
  ] as const;
}

/** How long a unit of y looks beside a unit of x. */
export function yScaleOf({ p, view: { x, y } }: Scene): number {
  return p === undefined ? (0.7 * (x[1] - x[0])) / (y[1] - y[0]) : 1;
}

export function useCurveState({ key, real, finite, polynomial }: Setup) {
  const [over, setOver] = useUrlState(`${key}.over`, 'reals', codecs.oneOf(['reals', 'prime']));
  const [modulus, setModulus] = useUrlState(`${key}.p`, finite.p, modulusCodec);
  const realState = useStart(key, real, codecs.number(-real.bound, real.bound));
  const finiteState = useStart(`${key}.mod`, finite, codecs.integer(-MODULI.max, MODULI.max));
  const p = over === 'prime' ? modulus : undefined;
  const [[numbers, setNumbers], [coordinates, setCoordinates]] = p ? finiteState : realState;

  const scene = useMemo(
    () => sceneOf(p, polynomial(numbers, p), real.view),
    [p, numbers, polynomial, real],
  );
  // After an edit of the curve, each point falls to the nearest place on the new one.
  const stops = real.points.map((_, i) =>
    nearest(scene.stops, [coordinates[2 * i], coordinates[2 * i + 1]], yScaleOf(scene)),
  );
  return {
    ...{ over, setOver, modulus, setModulus, numbers, scene, stops },
    bound: p ? MODULI.max : real.bound,
    setNumber: (i: number, value: number) => setNumbers(numbers.with(i, value)),
    setStops: (next: readonly Stop[]) =>
      setCoordinates(next.flatMap(({ at }) => at.map((c) => Number(c.toFixed(4))))),
    reset() {
      const start = p ? finite : real;
      setNumbers(start.numbers);
      setCoordinates(start.points.flat());
      setModulus(finite.p);
    },
  };
}
