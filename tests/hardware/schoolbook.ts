const digitsOf = (value) => [...value.toString(3)].reverse().map(Number);

/** Multiplication in a set's GF(3^m), by long multiplication and long division. */
export function schoolbookProduct({ degree, modulus }) {
  const f = digitsOf(modulus);
  return (a, c) => {
    const product = Array(2 * degree).fill(0);
    const second = digitsOf(c);
    for (const [i, x] of digitsOf(a).entries()) {
      for (const [j, y] of second.entries()) product[i + j] += x * y;
    }
    for (let top = 2 * degree - 1; top >= degree; top--) {
      const quotient = product[top] % 3;
      for (const [j, y] of f.entries()) product[top - degree + j] += 2 * quotient * y;
    }
    return product.reduceRight((value, sum) => 3n * value + BigInt(sum % 3), 0n);
  };
}

/** The sum of [sign, element] pairs, digit by digit. */
export function schoolbookSum(terms) {
  const sums = [];
  for (const [sign, element] of terms) {
    for (const [i, digit] of digitsOf(element).entries())
      sums[i] = (sums[i] ?? 0) + (3 + sign) * digit;
  }
  return sums.reduceRight((value, sum) => 3n * value + BigInt(sum % 3), 0n);
}
