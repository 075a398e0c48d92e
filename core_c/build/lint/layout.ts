/** The rules on which header may include which, and on the size of a folder. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { CORE, ROOT } from '../paths.js';
import { headers, LAYERS } from '../unit.js';

const MOST_FILES = 16;
const UNLIMITED = /^(sets|prebuilt|generated)$/;

/** `generated/` and `config.h` come before every layer. */
const layerOf = (header: string): number => LAYERS.indexOf(header.split('/')[0]);

/** `includes` has the headers that each header names, under any condition. */
export function includeFaults(includes: ReadonlyMap<string, readonly string[]>): string[] {
  const faults: string[] = [];
  const done = new Set<string>();
  function visit(header: string, path: readonly string[]): void {
    if (path.includes(header)) faults.push(`a cycle: ${[...path, header].join(' → ')}`);
    if (done.has(header)) return;
    done.add(header);
    for (const included of includes.get(header) ?? []) {
      if (layerOf(included) > layerOf(header)) {
        faults.push(`${header} includes ${included}, of a later layer`);
      }
      visit(included, [...path, header]);
    }
  }
  for (const header of includes.keys()) visit(header, []);
  return faults;
}

function crowdedFolders(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).length;
  return [
    ...(files > MOST_FILES ? [`${relative(ROOT, folder)} has ${files} files: split it`] : []),
    ...entries
      .filter((entry) => entry.isDirectory() && !UNLIMITED.test(entry.name))
      .flatMap((entry) => crowdedFolders(join(folder, entry.name))),
  ];
}

export function layoutFaults(): string[] {
  const includesOf = (header: string): string[] =>
    readFileSync(join(CORE, header), 'utf8').match(/(?<=^#include ").+(?=")/gm) ?? [];
  return [
    ...includeFaults(new Map(headers().map((header) => [header, includesOf(header)]))),
    ...[CORE, join(ROOT, 'bindings')].flatMap(crowdedFolders),
  ];
}
