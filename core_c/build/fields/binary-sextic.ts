/**
 * The constants of the degree-12 tower in characteristic 2. They all come from GF(2^12), whose
 * elements are masks here: bit i stands for w^i, and bit 6 + i for w^i·s0.
 */
import { cArray } from '../literals.js';
import type { Part } from '../plan.js';

/** w⁶ + w⁵ + w³ + w² + 1. */
const MODULUS = 0b1101101;
/** s0² = s0 + δ. */
const DELTA = 0b101000;
/** θ = w⁴ + w³ + w, whose cube ω generates GF(4). */
const THETA = 0b11010;

function sexticProduct(a: number, b: number): number {
  let product = 0;
  for (let bit = 5; bit >= 0; bit--) {
    product = (product << 1) ^ ((product >> 5) * MODULUS) ^ (((b >> bit) & 1) * a);
  }
  return product;
}

function product(...factors: number[]): number {
  return factors.reduce(sexticProduct, 1);
}

/** a^(2^times) in GF(2^12). */
function squared(a: number, times: number): number {
  if (times === 0) return a;
  const [low, high] = [a & 63, a >> 6].map((half) => product(half, half));
  return squared(low ^ product(high, DELTA) ^ (high << 6), times - 1);
}

/** A linear map, as the images of the first `size` basis elements. */
function images(size: number, map: (a: number) => number): number[] {
  return Array.from({ length: size }, (_, i) => map(1 << i));
}

function apply(map: readonly number[], a: number): number {
  return map.reduce((sum, image, i) => sum ^ (((a >> i) & 1) * image), 0);
}

function inverse(map: readonly number[]): number[] {
  const values = Array.from({ length: 1 << map.length }, (_, a) => apply(map, a));
  return images(map.length, (a) => values.indexOf(a));
}

const OMEGA = product(THETA, THETA, THETA);
const GF4 = [0, 1, OMEGA, OMEGA ^ 1];
const FROM_THETA = [1, THETA, product(THETA, THETA)].flatMap((a) => [a, product(a, OMEGA)]);
const TO_THETA = inverse(FROM_THETA);

/** The values of a = c0 + c1·θ + c2·θ² at the points of GF(4) and at infinity, as 15 terms. */
function terms(a: number): number {
  const [c0, c1, c2] = [0, 2, 4].map((shift) => GF4[(apply(TO_THETA, a) >> shift) & 3]);
  const values = [...GF4.map((t) => c0 ^ product(c1, t) ^ product(c2, t, t)), c2];
  // Karatsuba's terms of v0 + v1·ω are v0, v1 and v0 + v1.
  const karatsuba = (value: number): number => apply([0b101, 0b110], GF4.indexOf(value));
  return values.reduce((mask, value, i) => mask | (karatsuba(value) << (3 * i)), 0);
}

/** What each product of terms is multiplied by: Lagrange's polynomial at θ, times Karatsuba's. */
function weights(): number[] {
  const vanishing = (points: number[]): number => product(...points.map((t) => THETA ^ t));
  // The denominators are all 1, the product of the nonzero elements of GF(4).
  const lagrange = [...GF4.map((t) => vanishing(GF4.filter((s) => s !== t))), vanishing(GF4)];
  return lagrange.flatMap((weight) => [OMEGA ^ 1, 1, OMEGA].map((c) => product(weight, c)));
}

/** What `field/binary/tower12.h` and its compression need, for an m prime to 6. */
export function sexticTower(m: number): Part['defines'] {
  const times = (c: number): string => cArray(images(6, (a) => product(a, c)));
  return {
    SEXTIC_TO_TERMS: cArray(images(6, terms)),
    SEXTIC_FROM_TERMS: cArray(weights()),
    SEXTIC_TIMES_DELTA: times(DELTA),
    SEXTIC_TIMES_OMEGA: times(OMEGA),
    SEXTIC_TO_THETA: cArray(TO_THETA),
    SEXTIC_FROM_THETA: cArray(FROM_THETA),
    GT_SQUARE_IMAGES: cArray(images(12, (a) => squared(a, 1))),
    GT_FROBENIUS_IMAGES: cArray(images(12, (a) => squared(a, m % 12))),
  };
}
