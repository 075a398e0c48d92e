import { useEffect, useState } from 'preact/hooks';
import { reasonOf } from '../failure.js';

export interface TaskState<T> {
  /** The last result. It stays while the next is computed, and goes if that fails. */
  readonly result?: T;
  /** Why the last run failed, for the reader. */
  readonly error?: string;
  readonly isBusy: boolean;
}

/** Runs `task` whenever `inputs` change, and aborts the run before it. */
export function useTask<T>(
  task: (signal: AbortSignal) => Promise<T>,
  inputs: readonly unknown[],
): TaskState<T> {
  const [state, setState] = useState<TaskState<T>>({ isBusy: true });
  useEffect(() => {
    const controller = new AbortController();
    function settle(outcome: { result: T } | { error: string }): void {
      if (!controller.signal.aborted) setState({ ...outcome, isBusy: false });
    }
    setState(({ result }) => ({ result, isBusy: true }));
    task(controller.signal).then(
      (result) => settle({ result }),
      (error) => settle({ error: reasonOf(error) }),
    );
    return () => controller.abort();
  }, inputs);
  return state;
}
