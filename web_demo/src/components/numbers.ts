/** Numbers as people type and read them. */

/** Drops spaces, and maps full-width digits and every kind of dash to ASCII. */
function tidy(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/[\p{Pd}−]/gu, '-');
}

/** Reads "−1,5", "1 000" or "2e-3", but not "1,000", which could mean one or a thousand. */
export function parseNumber(text: string): number | undefined {
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(tidy(text))) return undefined;
  const plain = tidy(text).replace(',', '.');
  const value = Number(plain);
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) && Number.isFinite(value)
    ? value
    : undefined;
}

/** Reads a decimal integer of any size. "1,000" and "1.000" are refused. */
export function parseInteger(text: string): bigint | undefined {
  const digits = /^([+-]?\d+)([.,]0{0,2})?$/.exec(tidy(text))?.[1];
  return digits === undefined ? undefined : BigInt(digits);
}

/** At most `digits` decimals, with a true minus sign and never "−0". */
export function formatNumber(value: number, digits = 2): string {
  return String(Number(value.toFixed(digits)))
    .replace('-', '−')
    .replace('Infinity', '∞');
}

/** A time to three figures, in the unit that suits it. */
export function formatDuration(milliseconds: number): string {
  const rounded = Number(milliseconds.toPrecision(3));
  const units = [
    [1e3, 's'],
    [1, 'ms'],
    [1e-3, 'µs'],
    [1e-6, 'ns'],
  ] as const;
  const [size, unit] = units.find(([size]) => rounded >= size) ?? units[1];
  return `${formatNumber(rounded / size)}\u00a0${unit}`;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
