/**
 * `npm run synth`: measures a grid of processors with Yosys, and places and routes one of them.
 * It writes results.json, which the site plots, and the table in docs/hardware.md.
 * `-- --skip-route` keeps the last result of place and route, which takes most of the time.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type KwonDesign, scheduleKwon, toVerilog } from 'tracezero/hardware';
import { ec_t97 } from 'tracezero/research/ec_t97';
import { ROOT } from '../../core_c/build/paths.js';
import { placeAndRoute } from './route.js';
import { synthesize, VIRTEX_2_PRO, YOSYS_VERSION, yosys } from './yosys.js';

const RESULTS = join(ROOT, 'scripts', 'synth', 'results.json');
const MANUAL = join(ROOT, 'docs', 'hardware.md');

type Design = Required<Omit<KwonDesign, 'clockMHz'>>;

function overlapped(digitSize: number, multipliers: number): Design {
  return { schedule: 'overlapped', digitSize, multipliers, combinerCycles: 1 };
}

const SLIDES: Design = { schedule: 'paper', digitSize: 4, multipliers: 18, combinerCycles: 25 };
/** A round has 15 products, so these counts leave no multiplier idle in a batch. */
const COUNTS = [1, 3, 15];
const GRID = [SLIDES, ...[1, 4, 8, 16].flatMap((size) => COUNTS.map((n) => overlapped(size, n)))];
const ROUTED = overlapped(4, 3);

/** `depth` is the most LUTs on any path between flip-flops. */
function measure(design: Design, top: string) {
  const report = yosys(
    ...synthesize(toVerilog(ec_t97, design), top, VIRTEX_2_PRO),
    'tee -q -o out stat',
    'delete t:FD*',
    'tee -q -a out ltp',
  );
  const total = (pattern: RegExp): number =>
    [...report.matchAll(pattern)].reduce((sum, [, count]) => sum + Number(count), 0);
  const area = {
    luts: total(/^ +(?:LUT\d|INV) +(\d+)$/gm),
    flipFlops: total(/^ +FD\w+ +(\d+)$/gm),
    depth: total(/\(length=(\d+)\)/g),
  };
  console.log(top, JSON.stringify(design), JSON.stringify(area));
  return area;
}

function withCycles(design: Design) {
  return { ...design, cycles: scheduleKwon(ec_t97, design).cycles };
}

function route() {
  const result = placeAndRoute(toVerilog(ec_t97, ROUTED));
  console.log(result ?? 'Place and route ran out of time.');
  return result ? { ...withCycles(ROUTED), ...result } : null;
}

const { values } = parseArgs({ options: { 'skip-route': { type: 'boolean' } } });
const units = Object.fromEntries(
  ['multiplier', 'cuber', 'inverter', 'operands', 'combiner', 'registers', 'controller'].map(
    (name) => [name, measure(SLIDES, `kwon_${name}`)],
  ),
);
const designs = GRID.map((design) => ({ ...withCycles(design), ...measure(design, 'kwon') }));
const routed = values['skip-route'] ? JSON.parse(readFileSync(RESULTS, 'utf8')).routed : route();
writeFileSync(
  RESULTS,
  `${JSON.stringify({ tool: YOSYS_VERSION, units, designs, routed }, null, 2)}\n`,
);

const rows = designs.map((design) => {
  const { schedule, digitSize, multipliers, combinerCycles, luts, flipFlops, depth, cycles } =
    design;
  const products = [luts * cycles, luts * cycles * depth].map((value) => Math.round(value / 1e6));
  const numbers = [
    digitSize,
    multipliers,
    combinerCycles,
    luts,
    flipFlops,
    depth,
    cycles,
    ...products,
  ];
  return `| \`'${schedule}'\` | ${numbers.map((value) => value.toLocaleString('en')).join(' | ')} |\n`;
});
const table = /(\| LUTs \| flip-flops \| depth \| cycles .*\n.*\n)(\|.*\n)*/;
writeFileSync(MANUAL, readFileSync(MANUAL, 'utf8').replace(table, `$1${rows.join('')}`));
