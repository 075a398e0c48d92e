/** The arithmetic of one operation on four lanes, a line for each lane. */
import type { Field } from 'tracezero/textbook';

type Lanes = readonly bigint[];

const SIGNS = ['++++', '++−−', '+−+−', '+−−+'];

export const hadamard = (F: Field<bigint>, lanes: Lanes): bigint[] =>
  SIGNS.map((signs) =>
    F.create(lanes.reduce((sum, c, i) => (signs[i] === '+' ? sum + c : sum - c), 0n)),
  );

export function hadamardLines(F: Field<bigint>, lanes: Lanes): string[] {
  return hadamard(F, lanes).map((sum, row) => {
    const terms = lanes.map((c, i) => (i === 0 ? c : `${SIGNS[row][i]} ${c}`));
    return `${terms.join(' ')} ≡ ${sum}`;
  });
}

export function productLines(F: Field<bigint>, lanes: Lanes, factors: Lanes): string[] {
  return lanes.map((c, i) => `${c} × ${factors[i]} = ${c * factors[i]} ≡ ${F.mul(c, factors[i])}`);
}

/** Divides by the first lane that is not zero. */
export function tidyLines(F: Field<bigint>, lanes: Lanes): string[] {
  const first = lanes.find(Boolean) ?? 1n;
  const inverse = F.div(1n, first);
  return [
    `The first lane that is not 0 is ${first}. To divide by it, multiply by ${inverse}, as ${first} × ${inverse} ≡ 1.`,
    ...productLines(
      F,
      lanes,
      lanes.map(() => inverse),
    ),
  ];
}
