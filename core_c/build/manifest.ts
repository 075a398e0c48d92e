/** The manifest that ties a committed module to its sources. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PREBUILT } from './paths.js';
import { type Binding, type PlannedSet, readSet, type SetFile } from './plan.js';
import { preprocess } from './preprocess.js';
import { RECIPE } from './toolchain.js';
import { unitFiles } from './unit.js';
import { benchmarkBuilds } from './variants.js';

/** `core_c/prebuilt/NAME.json`. */
export interface Manifest {
  /** Of the code that the set's builds compile, and the toolchain's versions and flags. */
  readonly sources: string;
  /** Of `NAME.wasm`. */
  readonly module: string;
  /** What `useModule` compares. The module ends with it. */
  readonly build: string;
  readonly entry: PlannedSet['entry'];
  readonly binding: Binding;
  /** All but `params`, which stand in the set's file alone. */
  readonly descriptor: object;
  /** Of the parameters that the build has checked. */
  readonly checked: string;
}

export const BUILD_ID_LENGTH = 16;

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

const paramsHash = ({ family, params }: SetFile): string =>
  sha256(JSON.stringify([family, params]));

/** Comments, line breaks and the back ends of other sets do not count. */
export async function sourcesHash(set: PlannedSet): Promise<string> {
  const variants = (await benchmarkBuilds(set)).map(([, variant]) => variant);
  const code = [set, ...variants].flatMap((unit) => preprocess(unitFiles(unit)).code);
  const text = code.map((line) => (line.startsWith('#') ? `\n${line}\n` : line)).join(' ');
  return sha256(JSON.stringify([RECIPE, text]));
}

export async function manifestFor(set: PlannedSet, module: Uint8Array): Promise<Manifest> {
  const { entry, binding, descriptor } = set;
  const build = Buffer.from(module.subarray(-BUILD_ID_LENGTH)).toString();
  return {
    sources: await sourcesHash(set),
    module: sha256(module),
    build,
    entry,
    binding,
    descriptor,
    checked: paramsHash(set),
  };
}

/** Whether the set's parameters are those that passed the check when it was last built. */
export function wasChecked(name: string): boolean {
  if (!existsSync(join(PREBUILT, `${name}.json`))) return false;
  return readManifest(name).checked === paramsHash(readSet(name));
}

export function readManifest(name: string): Manifest {
  return JSON.parse(readFileSync(join(PREBUILT, `${name}.json`), 'utf8'));
}

/** The committed module, if the present sources would compile to it. */
export async function currentModule(set: PlannedSet): Promise<Uint8Array | undefined> {
  const path = join(PREBUILT, `${set.name}.wasm`);
  if (!existsSync(path) || !existsSync(join(PREBUILT, `${set.name}.json`))) return undefined;
  const module = readFileSync(path);
  const manifest = readManifest(set.name);
  const current =
    manifest.sources === (await sourcesHash(set)) && manifest.module === sha256(module);
  return current ? module : undefined;
}
