import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { exercisesOf } from '../../web_demo/src/exercises/exercise.js';
import { GLOSSARY, REFERENCE } from '../../web_demo/src/glossary.js';
import { solve } from '../support/student.js';

const NONSENSE = ['', ' ', '?', '1/0', '((', '1,2,3,4,5', '2^3', 'x^99', '(1+i)^2', '1.5', '<b>'];

// Each digest pins the questions of seed 1, as teachers keep their links.
describe.each([
  ['group-laws', '2e11cb17'],
  ['kummer', '3bc55a65'],
  ['trace-zero', '7b0924b6'],
  ['pairings', 'bca1a036'],
  ['security', 'd9810d8d'],
])('the exercises of %s', async (lesson, digest) => {
  const { SETTERS } = await import(`../../web_demo/src/pages/${lesson}/exercises.ts`);

  test('are solved for 50 seeds by another route, and refuse a wrong answer', () => {
    const questions = new Set();
    for (let seed = 0; seed < 50; seed++) {
      for (const { title, question, answer, solution } of exercisesOf(SETTERS, seed)) {
        const { right, equal, wrong } = solve(title, question);
        const texts = [right, equal, answer.text, wrong];
        expect(texts.map(answer.isRight), `${question} ${texts.join(' | ')}`).toEqual([
          true,
          true,
          true,
          false,
        ]);
        expect(solution.join()).not.toMatch(/undefined|null|NaN|^$/);
        questions.add(question);
      }
    }
    expect(SETTERS.length).toBeGreaterThanOrEqual(3);
    expect(questions.size).toBeGreaterThan(25 * SETTERS.length);
  });

  test('cannot read nonsense', () => {
    for (const { answer } of exercisesOf(SETTERS, 1)) {
      expect(NONSENSE.filter((text) => answer.isRight(text) !== undefined)).toEqual([]);
    }
  });

  test('keep their numbers', () => {
    const numbers = exercisesOf(SETTERS, 1).map(({ question }) => question.match(/\d+/g));
    expect(createHash('sha256').update(String(numbers)).digest('hex').slice(0, 8)).toBe(digest);
  });
});

test('the glossary refers only to its own entries', () => {
  const references = Object.values(GLOSSARY).flatMap((text) => [...text.matchAll(REFERENCE)]);
  expect(references.length).toBeGreaterThan(50);
  expect(
    references.map(([, words, name = words]) => name).filter((name) => !(name in GLOSSARY)),
  ).toEqual([]);
});
