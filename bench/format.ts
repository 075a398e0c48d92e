import type { RowResult, SuiteResult } from './suite.js';

function verdict({ ratio, target }: RowResult): string {
  return target === undefined ? '' : `${target} ${ratio <= target ? 'met' : 'MISSED'}`;
}

type Cell = string | number | boolean | undefined;

/** A column that no row fills is left out. */
const TEXT_COLUMNS: [string, (row: RowResult) => Cell][] = [
  ['', (row) => row.name],
  ['µs', (row) => row.microseconds.toFixed(1)],
  ['spread', (row) => `${Math.round(100 * row.spread)}%`],
  ['Y', (row) => row.ratio.toFixed(2)],
  ['target', verdict],
  ['products', (row) => row.counts?.products],
  ['squarings', (row) => row.counts?.squarings],
  ['inversions', (row) => row.counts?.inversions],
  ['published', (row) => row.published],
  ['for 32 bits', (row) => row.published32],
];

const CSV_COLUMNS: Record<string, (row: RowResult, suite: SuiteResult) => Cell> = {
  suite: (_, suite) => suite.name,
  row: (row) => row.name,
  microseconds: (row) => row.microseconds.toFixed(3),
  spread: (row) => row.spread.toFixed(3),
  y: (row) => row.ratio.toFixed(4),
  target: (row) => row.target,
  products: (row) => row.counts?.products,
  squarings: (row) => row.counts?.squarings,
  inversions: (row) => row.counts?.inversions,
  published: (row) => row.published,
  published32: (row) => row.published32,
  publishedUnit: (row, suite) => (row.published === undefined ? undefined : suite.publishedUnit),
  noisy: (_, suite) => suite.noise !== undefined,
};

/** A suite's results as a plain-text table. */
export function formatSuite(result: SuiteResult): string {
  const columns = TEXT_COLUMNS.map(([heading, cell]) => [
    heading,
    ...result.rows.map((row) => String(cell(row) ?? '')),
  ])
    .filter((column) => column.slice(1).some(Boolean))
    .map((column, i) => {
      const width = Math.max(...column.map((cell) => cell.length));
      return column.map((cell) => (i === 0 ? cell.padEnd(width) : cell.padStart(width)));
    });
  const lines = [
    ...columns[0].map((_, line) => columns.map((column) => column[line]).join('  ')),
    ...(result.publishedUnit ? [`Published: ${result.publishedUnit}`] : []),
    ...(result.noise ? [result.noise] : []),
    ...result.remarks,
  ];
  return [
    `${result.title} (Y = ${result.yardstick.toFixed(1)} µs)`,
    ...lines.map((line) => `  ${line}`.trimEnd()),
  ].join('\n');
}

function csvField(cell: Cell): string {
  const text = String(cell ?? '');
  return /[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The rows of these suites, one a line, under a line of headings. */
export function formatCsv(results: readonly SuiteResult[]): string {
  const lines = results.flatMap((suite) =>
    suite.rows.map((row) => Object.values(CSV_COLUMNS).map((cell) => csvField(cell(row, suite)))),
  );
  return [Object.keys(CSV_COLUMNS), ...lines].map((fields) => fields.join(',')).join('\n');
}

/** Reads what `formatCsv` wrote: each line's fields, by their headings. */
export function parseCsv(csv: string): Record<string, string>[] {
  const headings = Object.keys(CSV_COLUMNS);
  const unquote = (field: string): string => field.replace(/^"|"$/g, '').replaceAll('""', '"');
  return csv
    .split('\n')
    .map((line) => Array.from(`${line},`.matchAll(/((?:"[^"]*")+|[^,]*),/g), (match) => match[1]))
    .filter((fields) => fields.length === headings.length && fields[0] !== headings[0])
    .map((fields) => Object.fromEntries(headings.map((name, i) => [name, unquote(fields[i])])));
}
