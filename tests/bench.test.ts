/** The benchmark's reports, on made-up timings. */
import { expect, test } from 'vitest';
import { formatCsv, formatSuite } from '../bench/format.js';
import { measure, noiseOf } from '../bench/measure.js';

const timing = (microseconds, spread = 0.02) => ({ microseconds, spread });
const result = {
  name: 'toy',
  title: 'Toy',
  publishedUnit: 'µs, on paper',
  yardstick: 100,
  remarks: [],
  rows: [
    { name: 'a, "quoted"', ...timing(50, 0.125), ratio: 0.5, published: 7, published32: 9 },
    { name: 'b', ...timing(200), ratio: 2, counts: { products: 3, squarings: 4, inversions: 0 } },
  ],
};

test('CSV has a line for each row, with its spread, and quotes what needs it', () => {
  expect(formatCsv([result]).split('\n')).toEqual([
    'suite,row,microseconds,spread,y,target,products,squarings,inversions,published,published32,publishedUnit,noisy',
    'toy,"a, ""quoted""",50.000,0.125,0.5000,,,,,7,9,"µs, on paper",false',
    'toy,b,200.000,0.020,2.0000,,3,4,0,,,,false',
  ]);
});

test('a run is noisy if Y drifts or most figures spread, and both reports say so', () => {
  expect(noiseOf([timing(100), timing(5, 0.9), timing(102)])).toBeUndefined();
  expect(noiseOf([timing(110), timing(5), timing(100)])).toMatch(/Y differ by 10%/);
  const noise = noiseOf([timing(100, 0.4), timing(5, 0.4), timing(100)]);
  expect(noise).toMatch(/40% over the fastest/);
  expect(formatSuite({ ...result, noise })).toContain(noise);
  expect(formatCsv([{ ...result, noise }])).toMatch(/,true$/);
});

test('one round gives every operation a figure', async () => {
  const [{ microseconds, spread }] = await measure([() => Math.random()], { rounds: 1 });
  expect(microseconds).toBeGreaterThan(0);
  expect(microseconds).toBeLessThan(Infinity);
  expect(spread).toBe(0);
});
