import type { KwonDesign, KwonSet, KwonSettings } from 'tracezero/hardware';

/** Everything about the processor that the reader can set. */
export interface Design extends Required<KwonSettings>, Pick<KwonDesign, 'combinerCycles'> {
  readonly set: KwonSet;
  readonly isFaulty: boolean;
}

/** What decides the circuit, on a given curve. */
export type Circuit = Omit<Design, 'set' | 'isFaulty' | 'clockMHz'>;

export const MAX_DIGIT_SIZE = 32;
export const MAX_MULTIPLIERS = 18;
export const MULTIPLIER_COUNTS = Array.from({ length: MAX_MULTIPLIERS }, (_, i) => i + 1);
