/** The builds of a set that do not ship. */
import { join } from 'node:path';
import { SETS } from './paths.js';
import type { PlannedSet } from './plan.js';
import { preprocess } from './preprocess.js';
import { unitFiles, writeVariant } from './unit.js';

/** The set with other functions in place of its exports. */
export function withExports(set: PlannedSet, exports: readonly string[]): PlannedSet {
  return { ...set, parts: [...set.parts.map(({ defines }) => ({ defines })), { exports }] };
}

/** The set's bare field products, for the benchmark. */
export function probeOf(set: PlannedSet): PlannedSet {
  return withExports(set, ['exports/probe.h']);
}

/** A folder with a `config.h` and a `unit.c`, and the headers that these reach. */
export interface Unit {
  readonly folder: string;
  readonly headers: ReadonlySet<string>;
}

/** Every unit that is built from these sets, those that ship first. */
export function unitsOf(sets: readonly PlannedSet[]): Unit[] {
  const unit = (set: PlannedSet, variant?: string): Unit => ({
    folder: variant === undefined ? join(SETS, set.name) : writeVariant(set, variant),
    headers: preprocess(unitFiles(set)).files,
  });
  return [
    ...sets.map((set) => unit(set)),
    ...sets.filter((set) => set.baseline).map((set) => unit(probeOf(set), 'probe')),
  ];
}
