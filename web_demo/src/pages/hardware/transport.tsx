import { useMemo } from 'preact/hooks';
import { Choice, codecs, Select, Stepper, useUrlState } from '../../components/index.js';
import { count } from './words.js';
import type { Run } from './worker.js';

const STRIDES = ['cycle', 'line'] as const;
/** In steps a second. */
const SPEEDS = [0.2, 1, 5, 20, 200, 2000];
const SPEED_OPTIONS = SPEEDS.map((value) => ({
  value,
  label: value < 1 ? `1 in ${1 / value} seconds` : `${count(value)} a second`,
}));
const MAX_FRAMES_A_SECOND = 20;

export interface CursorProps {
  run: Run;
  cycle: number;
  onCycle(cycle: number): void;
}

/** Runs, pauses and steps. It only ever changes the cycle, from which all else is drawn. */
export function Transport({ run, cycle, onCycle, now }: CursorProps & { now: string }) {
  const [stride, setStride] = useUrlState('by', 'cycle', codecs.oneOf(STRIDES));
  const [speed, setSpeed] = useUrlState('speed', 20, codecs.oneOf(SPEEDS));
  const stops = useMemo(
    () => [...new Set(run.steps.map(({ start }) => start)), run.cycles].sort((a, b) => a - b),
    [run],
  );
  const stop = stops.findLastIndex((start) => start <= cycle);

  function onStop(next: number): void {
    const isBackFromMidLine = next === stop - 1 && cycle > stops[stop];
    onCycle(stops[isBackFromMidLine ? stop : next]);
  }

  const frames = Math.min(speed, MAX_FRAMES_A_SECOND);
  const position =
    stride === 'cycle'
      ? { label: 'Cycle', step: cycle, last: run.cycles, onChange: onCycle }
      : { label: 'Lines begun', step: stop, last: stops.length - 1, onChange: onStop };
  return (
    <>
      <div class="controls pace">
        <Choice label="Step by" options={STRIDES} value={stride} onChange={setStride} />
        <Select label="Speed" options={SPEED_OPTIONS} value={speed} onChange={setSpeed} />
      </div>
      <div class="transport">
        <Stepper {...position} intervalMs={1000 / frames} stride={speed / frames} />
        <p class="now" aria-hidden="true">
          {now}
        </p>
      </div>
    </>
  );
}
