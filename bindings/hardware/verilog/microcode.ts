/** Folds the control of every cycle into a short program with one loop. */
import type { Control } from './wiring.js';

/** One entry of the ROM: a control that stays for some cycles. */
export interface Word extends Control {
  cycles: number;
}

export interface Microcode {
  readonly words: readonly Word[];
  /** The words `first` to `last` run `passes` times. */
  readonly loop: { readonly first: number; readonly last: number; readonly passes: number };
}

function keyOf({ actions, ticks }: Control): string {
  return [ticks, ...actions.map(({ comment }) => comment)].join();
}

function mergeEqual(controls: readonly Control[]): Word[] {
  const words: Word[] = [];
  for (const control of controls) {
    const last = words.at(-1);
    if (last && keyOf(last) === keyOf(control)) last.cycles++;
    else words.push({ ...control, cycles: 1 });
  }
  return words;
}

/**
 * The repetition that saves the most words. It is searched for, not assumed: an overlapped schedule
 * takes some rounds to settle, and may then deal its products out in a pattern of several rounds.
 */
function longestRepeat(ids: readonly number[]): Microcode['loop'] {
  let best = { first: 0, last: 0, passes: 1 };
  let saved = 0;
  // A loop with this period could save at most all the other words.
  for (let period = 1; 2 * period <= ids.length && ids.length - period > saved; period++) {
    let first = 0;
    for (let i = 0; i + period <= ids.length; i++) {
      if (ids[i] === ids[i + period]) continue;
      const repeats = Math.floor((i - first) / period);
      if (repeats * period > saved) {
        saved = repeats * period;
        best = { first, last: first + period - 1, passes: repeats + 1 };
      }
      first = i + 1;
    }
  }
  return best;
}

export function microcode(controls: readonly Control[]): Microcode {
  const words = mergeEqual(controls);
  const keys = words.map((word) => `${word.cycles}:${keyOf(word)}`);
  const ids = new Map(keys.map((key, i) => [key, i]));
  const loop = longestRepeat(keys.map((key) => ids.get(key) as number));
  words.splice(loop.last + 1, (loop.passes - 1) * (loop.last + 1 - loop.first));
  return { words, loop };
}
