/** A curve y² = f(x) laid out for drawing, over the reals or modulo a prime. */
import { type Field, type Polynomial, primeField, reals } from 'tracezero/textbook';
import type { Pair } from '../../components/index.js';
import { evaluate, range } from '../../toys/algebra.js';
import { pairOf } from '../../toys/modular.js';

export type Scalar = number | bigint;

/** A point of the curve where a handle may rest. */
export interface Stop {
  readonly at: Pair;
  readonly point: { readonly x: Scalar; readonly y: Scalar };
}

export interface Scene {
  readonly field: Field<Scalar>;
  readonly f: Polynomial<Scalar>;
  /** `undefined` over the reals. */
  readonly p: number | undefined;
  readonly view: { readonly x: Pair; readonly y: Pair };
  readonly stops: readonly Stop[];
  /** The real curve: its ovals, then its endless branch. */
  readonly outlines: readonly (readonly Pair[])[];
  /** Where f has a repeated root. */
  readonly singularities: readonly Pair[];
}

export const fieldOf = (p: number | undefined): Field<Scalar> =>
  p === undefined ? reals : primeField(BigInt(p));

export const elementOf = (p: number | undefined, value: number): Scalar =>
  p === undefined ? value : primeField(BigInt(p)).create(BigInt(value));

function stopsAbove(field: Field<Scalar>, f: Polynomial<Scalar>, x: Scalar): Stop[] {
  const ys = field.roots([field.neg(evaluate(field, f, x)), 0n, 1n]);
  return [...new Set(ys)].map((y) => ({ at: pairOf({ x, y }), point: { x, y } }));
}

/** Round values of x, closer together near a root, where the curve is steep. */
function realStops(f: Polynomial<Scalar>, roots: number[], view: Scene['view']): Stop[] {
  const first = Math.ceil(view.x[0] * 1000);
  const xs = range(Math.floor(view.x[1] * 1000) - first).flatMap((i) => {
    const x = (first + i) / 1000;
    const gap = Math.min(...roots.map((root) => Math.abs(root - x)));
    return gap > 0.0005 && ((first + i) % 10 === 0 || gap < 0.02) ? [x] : [];
  });
  const onAxis = roots.map((x): Stop => ({ at: [x, 0], point: { x, y: 0 } }));
  return [...onAxis, ...xs.flatMap((x) => stopsAbove(reals, f, x))].filter(
    ({ at }) => Math.abs(at[1]) <= view.y[1],
  );
}

/** f is monic, so it is positive from its first root to its second, its third to its fourth… */
function outlinesOf(f: Polynomial<Scalar>, roots: number[]): Pair[][] {
  const SAMPLES = 120;
  const BRANCH_LENGTH = 14;
  return range(Math.ceil(roots.length / 2)).map((i) => {
    const [from, to = from + BRANCH_LENGTH] = roots.slice(2 * i);
    const upper = range(SAMPLES + 1).map((j): Pair => {
      const x = from + ((to - from) * (1 - Math.cos((Math.PI * j) / SAMPLES))) / 2;
      return [x, Math.sqrt(Math.max(0, Number(evaluate<Scalar>(reals, f, x))))];
    });
    return [...upper.toReversed(), ...upper.map(([x, y]): Pair => [x, -y])];
  });
}

/** @param least The real view, which grows to hold every oval. */
export function sceneOf(p: number | undefined, f: Polynomial<Scalar>, least: Scene['view']): Scene {
  const field = fieldOf(p);
  const roots = field.roots(f).map(Number);
  const repeated = new Set(roots.filter((root, i) => root === roots[i - 1]));
  const singularities = [...repeated].map((x): Pair => [x, 0]);
  if (p !== undefined) {
    const stops = range(p).flatMap((x) => stopsAbove(field, f, BigInt(x)));
    return { field, f, p, singularities, stops, outlines: [], view: { x: [0, p], y: [0, p] } };
  }
  const outlines = outlinesOf(f, roots);
  const height = Math.max(
    least.y[1],
    ...outlines
      .slice(0, -1)
      .flat()
      .map(([, y]) => 1.2 * y),
  );
  const view = {
    x: [Math.min(least.x[0], roots[0] - 0.3), Math.max(least.x[1], ...roots.map((x) => x + 0.3))],
    y: [-height, height],
  } as const;
  return {
    field,
    f,
    p,
    singularities,
    outlines,
    view,
    stops: realStops(f, [...new Set(roots)], view),
  };
}

export function isInView({ view }: Scene, [x, y]: Pair): boolean {
  return x >= view.x[0] && x <= view.x[1] && y >= view.y[0] && y <= view.y[1];
}
