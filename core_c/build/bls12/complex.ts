/** GF(p)(i) with i² = −1, and polynomials over it. GF(p) is its real part. */
import { power } from '../../../bindings/textbook/integers.js';
import { integer, mod, modInverse } from '../integers.js';

export type Complex = readonly [bigint, bigint];
/** Lowest coefficient first. */
export type Polynomial = readonly Complex[];

export class ComplexField {
  constructor(readonly p: bigint) {}

  of(real: bigint, imaginary = 0n): Complex {
    return [mod(real, this.p), mod(imaginary, this.p)];
  }

  /** An element as a parameter file has it. */
  read(element: string | readonly string[]): Complex {
    const [real, imaginary] = [element].flat().map(integer);
    return this.of(real, imaginary);
  }

  mul([a, b]: Complex, [c, d]: Complex): Complex {
    return this.of(a * c - b * d, a * d + b * c);
  }

  norm([a, b]: Complex): bigint {
    return mod(a * a + b * b, this.p);
  }

  pow(a: Complex, exponent: bigint): Complex {
    if (exponent >= 0n) return power((x, y) => this.mul(x, y), this.of(1n), a, exponent);
    const scale = modInverse(this.norm(a), this.p);
    return this.pow(this.of(a[0] * scale, -a[1] * scale), -exponent);
  }

  /** The sum of products of polynomials, each with an integer factor. */
  combine(...terms: (readonly [bigint, ...Polynomial[]])[]): Polynomial {
    const sum: Complex[] = [];
    for (const [factor, ...polynomials] of terms) {
      const product = polynomials.reduce((f, g) => this.#product(f, g), [this.of(factor)]);
      for (const [i, c] of product.entries()) this.#addAt(sum, i, c);
    }
    return sum.slice(0, sum.findLastIndex(([a, b]) => a !== 0n || b !== 0n) + 1);
  }

  derivative(f: Polynomial): Polynomial {
    return f.map((c, i) => this.mul(c, this.of(BigInt(i)))).slice(1);
  }

  #product(f: Polynomial, g: Polynomial): Polynomial {
    const product: Complex[] = [];
    for (const [i, a] of f.entries()) {
      for (const [j, b] of g.entries()) this.#addAt(product, i + j, this.mul(a, b));
    }
    return product;
  }

  #addAt(f: Complex[], i: number, [a, b]: Complex): void {
    const [c, d] = f[i] ?? [0n, 0n];
    f[i] = this.of(a + c, b + d);
  }
}
