import { useRef } from 'preact/hooks';
import { useTask } from '../../components/index.js';
import { connect } from '../../worker-calls.js';
import type { Design } from './design.js';
import type { Run, Simulator } from './worker.js';

export function startSimulator() {
  return connect<Simulator>(
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
}

export const call = startSimulator();

/** A run with its state at `cycle`. They arrive together, so they always belong together. */
export function useSimulation(design: Design, cycle: number) {
  const known = useRef<{ design: Design; run: Run } | undefined>(undefined);
  const { result, error } = useTask(
    async (signal) => {
      if (known.current?.design !== design) {
        known.current = { design, run: await call('run', [design], { signal }) };
      }
      const { run } = known.current;
      const state = await call('stateAt', [design, Math.min(cycle, run.cycles)], { signal });
      return { design, run, state };
    },
    [design, cycle],
  );
  return { ...result, error, isStale: !error && result?.design !== design };
}

export type Simulation = ReturnType<typeof useSimulation>;
