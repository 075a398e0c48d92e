/** The tables of `scalar/comb.h`. */
import { cArray } from '../literals.js';
import type { Part } from '../plan.js';

/** There are `count` tables of 2^(teeth − 1) points. More of either saves time and costs bytes. */
export interface CombShape {
  readonly count: number;
  readonly teeth: number;
}

export interface CombGroup<Point> {
  readonly generator: Point;
  add(p: Point, q: Point): Point;
  negate(p: Point): Point;
  /** A point as the initialiser of an entry. */
  literal(p: Point): string;
}

/** For scalars below 2^bits. */
export function comb<Point>(shape: CombShape, bits: number, group: CombGroup<Point>): Part {
  const { count, teeth } = shape;
  const spacing = Math.ceil(bits / (count * teeth));
  const powers = [group.generator];
  while (powers.length < count * teeth) {
    let power = powers[powers.length - 1];
    for (let i = 0; i < spacing; i++) power = group.add(power, power);
    powers.push(power);
  }
  /** Bit i of an entry's index says that tooth i is added, and not subtracted. */
  const signedSums = ([lowest, ...others]: Point[]): Point[] =>
    others.length === 0
      ? [lowest]
      : signedSums(others).flatMap((sum) =>
          [group.negate(lowest), lowest].map((term) => group.add(sum, term)),
        );
  const tables = Array.from({ length: count }, (_, i) =>
    signedSums(powers.slice(i * teeth, (i + 1) * teeth)).map(group.literal),
  );
  return {
    defines: {
      COMB_COUNT: count,
      COMB_TEETH: teeth,
      COMB_SPACING: spacing,
      COMB_TABLE: cArray(tables),
    },
  };
}
