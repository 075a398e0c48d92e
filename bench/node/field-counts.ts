import { readFileSync } from 'node:fs';
import type { ParameterSet } from 'tracezero';
import { coreOf } from '../../bindings/runtime/core.js';
import type { FieldCounts } from '../suite.js';

/** Runs a function with the set on its counting build (`core_c/exports/bench/count.h`). */
export function countFields(set: ParameterSet, run: () => unknown): FieldCounts {
  const core = coreOf('set', set);
  const shipped = core.module;
  const counting = readFileSync(new URL(`../counting/${set.name}.wasm`, import.meta.url));
  core.adopt(new WebAssembly.Module(counting));
  try {
    run();
    const view = new DataView(core.run('field_counts', 12).buffer);
    const [products, squarings, inversions] = [0, 4, 8].map((at) => view.getUint32(at, true));
    return { products, squarings, inversions };
  } finally {
    core.adopt(shipped);
  }
}
