import {
  extensionField,
  type Line,
  type Point,
  primeField,
  traceZeroVariety,
} from 'tracezero/textbook';
import { elementText, superscript } from '../../toys/notation.js';

/** For each prime, a curve whose variety has prime order. 2 is a cube modulo none of them. */
const CURVES = {
  7: { a4: 1n, a6: 4n },
  13: { a4: 1n, a6: 4n },
  19: { a4: 2n, a6: 6n },
};

export type Prime = keyof typeof CURVES;
export const PRIMES = Object.keys(CURVES).map(Number) as Prime[];
export type Toy = ReturnType<typeof build>;
export type Member = Point<readonly bigint[]>;

/** What the figures share: the variety, and the point P = [k]G that is chosen on it. */
export interface Chosen {
  toy: Toy;
  k: number;
  onChange(k: number): void;
}

export const CONJUGATES = [
  { name: 'P', tone: 'blue' },
  { name: 'σP', tone: 'orange' },
  { name: 'σ²P', tone: 'green' },
] as const;

export const coordinateText = (value: readonly bigint[]): string => elementText(value, 'α');

const keyOf = (P: Member) => `${P?.x} ${P?.y}`;

function build(p: Prime) {
  const field = extensionField(primeField(BigInt(p)), [-2n, 0n, 0n, 1n]);
  const variety = traceZeroVariety(field, CURVES[p]);
  const frobenius = (P: Member) => variety.frobenius(P).value;

  // R − σR has trace zero, whatever R is.
  let R: Member | undefined;
  for (let x = 0n; !R; x++) [R] = variety.pointsAt([x, 1n]);
  const G = variety.add(R, variety.negate(frobenius(R)).value).value;
  const multiples: Member[] = [null];
  for (let P = G; P; P = variety.add(P, G).value) multiples.push(P);
  const logarithms = new Map(multiples.map((P, k) => [keyOf(P), k]));
  const logOf = (P: Member) => logarithms.get(keyOf(P)) ?? 0;

  const [c, square] = [1, 2].map((n) => field.pow([0, 1], n * (p - 1))[0]);

  return {
    ...{ p, variety, multiples, logOf },
    /** What σ multiplies the parts in α and α² by. */
    factors: [c, square],
    constants: `σα = α${superscript(p)} = 2${superscript((p - 1) / 3)}α ≡ ${c}α, and σα² = (${c}α)² ≡ ${square}α².`,
    order: multiples.length,
    eigenvalue: logOf(frobenius(G)),
    /** P, σP and σ²P. */
    orbitOf: (k: number) => [
      multiples[k],
      frobenius(multiples[k]),
      frobenius(frobenius(multiples[k])),
    ],
  };
}

const built = new Map<Prime, Toy>();

export function toyOf(p: Prime): Toy {
  const toy = built.get(p) ?? build(p);
  built.set(p, toy);
  return toy;
}

export function frobeniusLine({ p, factors, variety }: Toy, x: readonly bigint[]): string {
  const parts = `${x[0]} + ${x[1]} · ${factors[0]}α + ${x[2]} · ${factors[1]}α²`;
  return `σ(${coordinateText(x)}) = ${parts} ≡ ${coordinateText(variety.field.pow(x, p))}.`;
}

/** How the line of a point follows from its six numbers. */
export function lineArithmetic(
  { x, y }: NonNullable<Member>,
  { slope, intercept }: Line<bigint>,
): string[] {
  const [part, name] = x[1] === 0n ? [2, 'α²'] : [1, 'α'];
  return [
    `λ and μ have no α. So the parts in ${name} of y = λx + μ say ${y[part]} ≡ λ · ${x[part]}, and λ ≡ ${slope}.`,
    `The plain parts say ${y[0]} ≡ ${slope} · ${x[0]} + μ, so μ ≡ ${intercept}.`,
  ];
}
