/**
 * npm run clangd [-- NAME…]: writes `compile_commands.json`, in which each header stands in the
 * first set that uses it. The named sets come first.
 */
import { join } from 'node:path';
import { CORE, ROOT, writeIfChanged } from '../paths.js';
import { planSets, setNames } from '../plan.js';
import { syntaxFlags } from '../toolchain.js';
import { headers } from '../unit.js';
import { unitsOf } from '../variants.js';

const units = await unitsOf(
  await planSets([...new Set([...process.argv.slice(2), ...setNames()])]),
);
const files = [
  ...units.map(({ folder }) => ({ file: join(folder, 'unit.c'), folder })),
  ...headers().map((header) => ({
    file: join(CORE, header),
    folder: (units.find((unit) => unit.headers.has(header)) ?? units[0]).folder,
  })),
];
const commands = files.map(({ file, folder }) => ({
  directory: ROOT,
  file,
  arguments: [
    'clang',
    ...syntaxFlags(folder),
    '-xc-header',
    '-msimd128',
    '-Wno-undefined-internal',
    file,
  ],
}));
writeIfChanged(join(ROOT, 'compile_commands.json'), JSON.stringify(commands, null, 2));
