/** Checks of the options that the pool's calls share. */
import { checkBoolean, describe } from '../runtime/checks.js';
import { mismatch } from '../runtime/errors.js';
import type { BatchOptions } from './types.js';

export function checkCallback<F>(argument: string, value: unknown): F | undefined {
  if (value === undefined || typeof value === 'function') return value as F | undefined;
  throw mismatch(argument, 'a function', describe(value));
}

/** By its shape, since a signal may come from another realm or a polyfill. */
export function checkSignal(value: unknown): AbortSignal | undefined {
  const signal = value as AbortSignal | undefined;
  if (signal === undefined) return signal;
  const methods = [signal?.addEventListener, signal?.removeEventListener];
  if (typeof signal?.aborted === 'boolean' && methods.every((f) => typeof f === 'function')) {
    return signal;
  }
  throw mismatch('options.signal', 'an AbortSignal', describe(value));
}

export interface BatchSettings extends BatchOptions {
  readonly settled: boolean;
}

export function checkBatchOptions({
  signal,
  onProgress,
  settled = false,
}: Partial<Record<keyof BatchSettings, unknown>>): BatchSettings {
  return {
    signal: checkSignal(signal),
    onProgress: checkCallback('options.onProgress', onProgress),
    settled: checkBoolean('options.settled', settled),
  };
}
