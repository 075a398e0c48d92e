/** The curve y² = x³ + x modulo a prime p = 4n − 1, with its pairing. */
import { type Point, primeField, supersingularCurve } from 'tracezero/textbook';
import { range } from './algebra.js';
import { elementText } from './notation.js';

export type PairingToy = ReturnType<typeof pairingToy>;

export const valueText = (value: readonly bigint[]): string => elementText(value, 'i');

/** Where the number a + bi is drawn. */
export const placeOf = ([a, b]: readonly bigint[]) => [Number(a), Number(b)] as const;

/** The subgroup is that of the odd part of p + 1, which has to be prime. */
export function pairingToy(p: number) {
  const cofactor = (p + 1) & -(p + 1);
  const order = (p + 1) / cofactor;
  const curve = supersingularCurve(primeField(p));
  const points = curve.points();
  const first = points.find((P) => curve.multiply(P, cofactor).value) ?? null;
  const G = curve.multiply(first, cofactor).value;
  const pairing = (P: Point<bigint>, Q: Point<bigint>) => curve.pairing(P, Q, order);
  const base = pairing(G, G).value;
  return {
    ...{ p, order, curve, points, pairing },
    /** The exponent of the final power. */
    power: (p * p - 1) / order,
    /** [k]G and e(G, G)^k, by k. */
    multiples: range(order).map((k) => curve.multiply(G, k).value),
    powers: range(order).map((k) => curve.target.pow(base, k)),
  };
}
