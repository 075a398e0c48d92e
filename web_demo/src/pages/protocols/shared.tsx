import { toHex } from 'tracezero';
import { connect } from '../../worker-calls.js';
import type { Protocols } from './worker.js';

export const call = connect<Protocols>(
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

export const NOT_RUN = 'The figure could not be computed.';

export const PEOPLE = [
  { name: 'Alice', tone: 'blue' },
  { name: 'Bob', tone: 'orange' },
  { name: 'Carol', tone: 'green' },
  { name: 'Dave', tone: 'purple' },
  { name: 'Erin', tone: 'red' },
] as const;

/** As much of a byte string as fits on one line, and its length. */
export function Hex({ bytes }: { bytes: Uint8Array | undefined }) {
  return (
    <span class="bytes">
      <code>{bytes ? toHex(bytes) : '…'}</code>
      {bytes && <span class="hint">{bytes.length} bytes</span>}
    </span>
  );
}
