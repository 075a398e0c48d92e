export const abs = (n: bigint): bigint => (n < 0n ? -n : n);

export function mod(n: bigint, modulus: bigint): bigint {
  const rest = n % modulus;
  return rest < 0n ? rest + modulus : rest;
}

/** The bits of |n|, highest first. Zero has none. */
export function bitsOf(n: bigint): (0 | 1)[] {
  return n === 0n ? [] : Array.from(abs(n).toString(2), (bit) => (bit === '1' ? 1 : 0));
}

export function bitLength(n: bigint): number {
  const digits = abs(n).toString(16);
  return 4 * (digits.length - 1) + 32 - Math.clz32(Number.parseInt(digits[0], 16));
}

/** The integer nearest to n/d; a half rounds up. */
export function divideRounding(n: bigint, d: bigint): bigint {
  if (d < 0n) return divideRounding(-n, -d);
  const shifted = 2n * n + d;
  return (shifted - mod(shifted, 2n * d)) / (2n * d);
}

/** Square and multiply, for an exponent that is not negative. */
export function power<T>(mul: (a: T, b: T) => T, one: T, base: T, exponent: bigint): T {
  let result = one;
  for (const bit of bitsOf(exponent)) {
    result = mul(result, result);
    if (bit) result = mul(result, base);
  }
  return result;
}

/** The inverse of n, or `undefined` if it shares a factor with the modulus. */
export function invertModulo(n: bigint, modulus: bigint): bigint | undefined {
  let [r, nextR, s, nextS] = [modulus, mod(n, modulus), 0n, 1n];
  while (nextR !== 0n) {
    const quotient = r / nextR;
    [r, nextR, s, nextS] = [nextR, r - quotient * nextR, nextS, s - quotient * nextS];
  }
  return r === 1n ? mod(s, modulus) : undefined;
}

const WITNESSES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];

/** Miller and Rabin's test. These witnesses make it a proof below 2^81 (Sorenson, Webster). */
export function isPrime(n: bigint): boolean {
  if (n <= 41n) return WITNESSES.includes(n);
  let odd = n - 1n;
  while (odd % 2n === 0n) odd /= 2n;
  const mul = (a: bigint, b: bigint) => (a * b) % n;
  return WITNESSES.every((witness) => {
    let x = power(mul, 1n, witness, odd);
    if (x === 1n) return true;
    for (let exponent = odd; exponent < n - 1n; exponent *= 2n, x = mul(x, x)) {
      if (x === n - 1n) return true;
    }
    return false;
  });
}

export const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? abs(a) : gcd(b, a % b));

/** The least integer whose square is at least n. */
export function ceilingRoot(n: bigint): bigint {
  let root = 1n << BigInt(Math.ceil(bitLength(n) / 2));
  while (root * root > n) root = (root + n / root) / 2n;
  return root * root === n ? root : root + 1n;
}

/** A proper factor of a composite, by Pollard's rho method. */
function someFactor(n: bigint): bigint {
  const small = WITNESSES.find((prime) => n % prime === 0n);
  if (small) return small;
  for (let c = 1n; ; c++) {
    const next = (x: bigint) => (x * x + c) % n;
    let [slow, fast] = [2n, next(2n)];
    while (gcd(slow - fast, n) === 1n) [slow, fast] = [next(slow), next(next(fast))];
    if (slow !== fast) return gcd(slow - fast, n);
  }
}

/** The prime factors of n ≥ 1 in ascending order, each as often as it divides. */
export function primeFactors(n: bigint): bigint[] {
  if (n === 1n) return [];
  if (isPrime(n)) return [n];
  const factor = someFactor(n);
  return [...primeFactors(factor), ...primeFactors(n / factor)].sort((a, b) => (a < b ? -1 : 1));
}
