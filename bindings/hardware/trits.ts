/** Elements of GF(3^m) = GF(3)[z]/(f), as the processor stores them. */

/** Coefficients from 0 to 2, lowest power first. Never changed once they are in a register. */
export type Trits = Uint8Array;

export function toTrits(value: bigint, length: number): Trits {
  return Uint8Array.from(value.toString(3).padStart(length, '0'), Number).reverse();
}

export function fromTrits(trits: Trits): bigint {
  return trits.reduceRight((value, trit) => 3n * value + BigInt(trit), 0n);
}

/** sum += factor·a·z^shift, over the integers: a sum counts modulo 3 only when it is read. */
export function addMultiple(sum: Int32Array, a: Trits, factor: number, shift = 0): void {
  if (factor === 0) return;
  for (let i = 0; i < a.length; i++) sum[shift + i] += factor * a[i];
}

export class TernaryField {
  readonly degree: number;
  /** The monic f, with `degree + 1` coefficients. */
  readonly modulus: Trits;
  /** The few terms of z^m − f, to which z^m is congruent. */
  readonly taps: { power: number; factor: number }[];

  constructor(degree: number, modulus: bigint) {
    this.degree = degree;
    this.modulus = toTrits(modulus, degree + 1);
    this.taps = [...this.modulus.subarray(0, degree)].flatMap((trit, power) =>
      trit === 0 ? [] : [{ power, factor: 3 - trit }],
    );
  }

  /** Reduces modulo f the polynomial of `degree + excess` coefficients that starts at `offset`. */
  fold(sum: Int32Array, excess: number, offset = 0): void {
    for (let i = offset + excess - 1; i >= offset; i--) {
      const overflow = sum[i + this.degree] % 3;
      for (const { power, factor } of this.taps) sum[i + power] += factor * overflow;
    }
  }

  /** The element whose coefficients, none of them negative, start at `offset`. */
  read(sum: Int32Array, offset = 0): Trits {
    const trits = new Uint8Array(this.degree);
    for (let i = 0; i < trits.length; i++) trits[i] = sum[offset + i] % 3;
    return trits;
  }
}
