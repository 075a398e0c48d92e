/** Arrays for partial results. They are reused, as a new one costs as much as a hand-over. */
import type { Bytes } from '../runtime/bytes.js';

/** One for each depth to which `withRoom` has been nested. All are wiped. */
const spares: Bytes[] = [];

/** Lends `use` an array of `length` zeros, and wipes it when it returns or throws. */
export function withRoom<T>(length: number, use: (room: Bytes) => T): T {
  const spare = spares.pop();
  const bytes = spare !== undefined && spare.length >= length ? spare : new Uint8Array(length);
  const room = bytes.subarray(0, length);
  try {
    return use(room);
  } finally {
    room.fill(0);
    spares.push(bytes);
  }
}
