/** Each operation leaves a way to put its steps into words, which costs nothing until it is used. */
import { checkChoice, checkOptions, describe, isRecord } from '../../runtime/checks.js';
import { mismatch } from '../../runtime/errors.js';
import { refuseStray } from '../../runtime/publish.js';
import type { Worked } from '../types.js';
import { toLatex } from './latex.js';

/** Lines of words, with mathematics between dollar signs. */
export type Paragraph = readonly string[];

export interface Story<Step> {
  readonly task: string;
  readonly step?: (step: Step, index: number) => Paragraph;
  readonly result: string | Paragraph;
}

/** By the array of steps, so that `{ value, steps }` may be taken apart and put together again. */
const stories = /* @__PURE__ */ new WeakMap<object, () => Paragraph[]>();

export function worked<Value, Step = never>(
  value: Value,
  steps: readonly Step[],
  tell: () => Story<Step>,
): Worked<Value, Step> {
  const original = [...steps];
  stories.set(steps, () => {
    const { task, step, result } = tell();
    return [[task], ...(step ? original.map(step) : []), [result].flat()];
  });
  return { value, steps };
}

/**
 * The working of an operation, as a person would write it: one paragraph for the task, one for each
 * step and one for the result. `'latex'` gives an `aligned` environment, for display mathematics.
 * @example console.log(explain(curve.add(P, Q)));
 */
export function explain(
  worked: Worked<unknown, unknown>,
  options?: { format?: 'text' | 'latex' },
): string;
export function explain(given: unknown, options?: unknown, ...extra: unknown[]): string {
  refuseStray(extra);
  const { format = 'text' } = checkOptions(options, ['format']);
  checkChoice('format', format, ['text', 'latex']);
  const tell = isRecord(given) && stories.get(given.steps as object);
  if (!tell) throw mismatch('worked', 'the { value, steps } of an operation', describe(given));
  if (format === 'latex') return toLatex(tell());
  return tell()
    .map((lines) => lines.join('\n').replaceAll('$', ''))
    .join('\n\n');
}
