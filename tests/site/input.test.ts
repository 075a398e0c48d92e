import { expect, test } from 'vitest';
import {
  formatDuration,
  formatNumber,
  parseInteger,
  parseNumber,
} from '../../web_demo/src/components/numbers.js';
import { codecs } from '../../web_demo/src/components/url-state.js';

test.each([
  ['−1,5', -1.5],
  [' – 2 ', -2],
  ['1\u202f000.25', 1000.25],
  ['\u200e１２', 12],
  [',5', 0.5],
  ['+2e-3', 0.002],
])('the site reads the number %j', (text, value) => {
  expect(parseNumber(text)).toBe(value);
});

test.each([
  '',
  ' ',
  '-',
  '1,000',
  '1,000.5',
  '1,2,3',
  '0x10',
  'NaN',
  'Infinity',
  '1e999',
  '3 apples',
  '2²',
  '1½',
])('the site refuses the number %j', (text) => {
  expect(parseNumber(text)).toBeUndefined();
  expect(parseInteger(text)).toBeUndefined();
});

test('whole numbers are exact, and never guessed', () => {
  expect(parseInteger('−9 007 199 254 740 993')).toBe(-9007199254740993n);
  expect(parseInteger('7,0')).toBe(7n);
  expect(['1,000', '1.000', '1.5'].map(parseInteger)).toEqual([undefined, undefined, undefined]);
});

test('numbers and times are written for reading', () => {
  expect([-1.256, -0.001, 3].map((value) => formatNumber(value))).toEqual(['−1.26', '0', '3']);
  const times = [0, 0.000042, 0.04567, 0.9996, 1234].map(formatDuration);
  expect(times.join(' ').replaceAll('\u00a0', '_')).toBe('0_ms 42_ns 45.7_µs 1_ms 1.23_s');
});

test('a URL parameter that is out of range or malformed is not read', () => {
  const { parse, format } = codecs.list(codecs.integer(-5, 5), 2);
  expect(parse(format([-5, 3]))).toEqual([-5, 3]);
  for (const text of ['', '1', '1_6', '1_2_3', '1_', '1_x', '1_2.5'])
    expect(parse(text)).toBeUndefined();
});
