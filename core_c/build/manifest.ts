/** The manifest that ties a committed module to its sources. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PREBUILT } from './paths.js';
import type { Binding, PlannedSet } from './plan.js';
import { preprocess } from './preprocess.js';
import { RECIPE } from './toolchain.js';
import { unitFiles } from './unit.js';

/** `core_c/prebuilt/NAME.json`. */
export interface Manifest {
  /** Of the code that the unit compiles, and the toolchain's versions and flags. */
  readonly sources: string;
  /** Of `NAME.wasm`. */
  readonly module: string;
  /** What `useModule` compares. The module ends with it. */
  readonly build: string;
  readonly entry: PlannedSet['entry'];
  readonly binding: Binding;
  /** All but `params`, which stand in the set's file alone. */
  readonly descriptor: object;
}

export const BUILD_ID_LENGTH = 16;

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Comments, line breaks and the back ends of other sets do not count. */
export function sourcesHash(set: PlannedSet): string {
  const { code } = preprocess(unitFiles(set));
  const text = code.map((line) => (line.startsWith('#') ? `\n${line}\n` : line)).join(' ');
  return sha256(JSON.stringify([RECIPE, text]));
}

export function manifestFor(set: PlannedSet, module: Uint8Array): Manifest {
  const { entry, binding, descriptor } = set;
  const build = Buffer.from(module.subarray(-BUILD_ID_LENGTH)).toString();
  return { sources: sourcesHash(set), module: sha256(module), build, entry, binding, descriptor };
}

export function readManifest(name: string): Manifest {
  return JSON.parse(readFileSync(join(PREBUILT, `${name}.json`), 'utf8'));
}

/** The committed module, if the present sources would compile to it. */
export function currentModule(set: PlannedSet): Uint8Array | undefined {
  const path = join(PREBUILT, `${set.name}.wasm`);
  if (!existsSync(path) || !existsSync(join(PREBUILT, `${set.name}.json`))) return undefined;
  const module = readFileSync(path);
  const manifest = readManifest(set.name);
  const current = manifest.sources === sourcesHash(set) && manifest.module === sha256(module);
  return current ? module : undefined;
}
