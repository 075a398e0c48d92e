/** The default number of threads, on a clock that the test moves. */
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Pace } from '../../bindings/pool/shared-memory/pace.js';

const oneLoop = { name: 'etaTHlv', legs: 1, steps: 155, divisible: true };
const threeLoops = { name: 'tzv', legs: 3, steps: 103, divisible: true };

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['performance'] });
});
afterEach(() => {
  vi.useRealTimers();
});

function threadsAfter(loopMs, idleMs, most) {
  const pace = new Pace();
  pace.recordTime(oneLoop, loopMs, performance.now());
  vi.advanceTimersByTime(idleMs);
  return pace.threads(oneLoop, most);
}

test('a short pairing stays serial, and a long one takes the cores that there are', () => {
  expect(threadsAfter(0.02, 0, 16)).toBe(1);
  expect(threadsAfter(3, 0, 4)).toBe(4);
  expect(threadsAfter(3, 0, 1)).toBe(1);
});

test('a worker is woken only for a pairing that is worth the message', () => {
  expect(threadsAfter(0.1, 0, 2)).toBe(2);
  expect(threadsAfter(0.1, 50, 2)).toBe(1);
  expect(threadsAfter(3, 50, 2)).toBe(2);
});

test('sharing that keeps losing is paused, and tried again', () => {
  const pace = new Pace();
  pace.recordSharing(false);
  expect(pace.threads(threeLoops, 3)).toBe(3);
  for (let i = 0; i < 100; i++) pace.recordSharing(false);
  vi.advanceTimersByTime(63);
  expect(pace.threads(threeLoops, 3)).toBe(1);
  vi.advanceTimersByTime(1);
  expect(pace.threads(threeLoops, 3)).toBe(3);
  pace.recordSharing(true);
  expect(pace.threads(threeLoops, 3)).toBe(3);
});
