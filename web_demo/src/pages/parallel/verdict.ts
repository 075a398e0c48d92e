/** Says in words who won the race. */
import { formatDuration, formatNumber } from '../../components/numbers.js';
import type { Comparison, Run } from './runs.js';

/** Two times that differ by less than this factor are a draw: a second run could swap them. */
const DRAW = 1.05;

function threadsOf({ legs }: Run): number {
  return new Set(legs.map(({ worker }) => worker)).size;
}

function times(factor: number): string {
  return `${formatNumber(Number(factor.toPrecision(3)))} times as fast`;
}

export function verdict({ serial, parallel }: Comparison, cores: number): string {
  const threads = threadsOf(parallel);
  const [alone, together] = [serial, parallel].map(({ totalMs }) => formatDuration(totalMs));
  if (threads === 1) {
    return `One thread did all the work, so nothing ran in parallel. It took ${together}, and the best serial algorithm ${alone}.`;
  }
  const gain = serial.totalMs / parallel.totalMs;
  const figures = `The best serial algorithm took ${alone}, and ${threads} threads took ${together}.`;
  const crowding =
    threads > cores
      ? ` This device has ${cores} ${cores === 1 ? 'core' : 'cores'}, so the threads took turns.`
      : '';
  let winner = 'It is a draw.';
  if (gain > DRAW) winner = `The threads won: they were ${times(gain)}.`;
  if (gain < 1 / DRAW) winner = `The serial algorithm won: it was ${times(1 / gain)}.`;
  return `${winner} ${figures}${crowding}`;
}
