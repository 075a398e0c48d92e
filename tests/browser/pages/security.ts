import { readFileSync } from 'node:fs';
import * as research from 'tracezero/research';
import { expect, test } from 'vitest';
import { caption, figureOf, lesson, numbersIn, press, readout } from '../../support/figures.js';
import { expectStepsInView, testTeaching } from '../../support/lessons.js';
import { dragByTouch, eventually, PHONE, runCodeSamples, site } from '../../support/site.js';

testTeaching(lesson('security'), ['discrete logarithm', 'bilinearity', 'characteristic', 'order']);

/** k·G on y² = x³ + x by repeated addition, with slopes found by trial. */
function multiple(k, [gx, gy], p) {
  const mod = (n) => ((n % p) + p) % p;
  let [x, y] = [gx, gy];
  for (let i = 1; i < k; i++) {
    const [rise, run] = i === 1 ? [3 * x * x + 1, 2 * y] : [y - gy, x - gx];
    const slope = [...Array(p).keys()].find((s) => mod(s * run - rise) === 0);
    x = mod(slope * slope - x - gx);
    y = mod(slope * (gx - x) - gy);
  }
  return [x, y];
}

test.each([43, 211, 1051])('the attack finds the secret of a chosen key modulo %i', async (p) => {
  const page = await site.open(`security.html?p=${p}&point=5`, PHONE);
  const G = numbersIn(await caption(page)).slice(2, 4);
  expect(await readout(page, 'Secret key')).toBe('?');
  const handle = page.getByRole('slider', { name: 'Point A' });
  for (const move of [() => handle.press('ArrowRight'), () => dragByTouch(handle, 120, 0)]) {
    const before = await readout(page, 'Public key');
    await move();
    await eventually(() => readout(page, 'Public key')).not.toBe(before);
    await figureOf(page, 'Break a toy').finish();
    const k = Number(await readout(page, 'Secret key'));
    expect(multiple(k, G, p)).toEqual(numbersIn(await readout(page, 'Public key')));
  }
  await expectStepsInView(figureOf(page, 'Break a toy'));
});

test('steps forwards and back, runs and pauses', async () => {
  const page = await site.open('security.html');
  await page.clock.install();
  await press(page, 'Step');
  await press(page, 'Step');
  await press(page, 'Back');
  expect(await caption(page)).toMatch(/^Pair G with itself/);
  await press(page, 'Run');
  await eventually(() => caption(page)).toMatch(/^Baby step/);
  await press(page, 'Pause');
  const paused = await caption(page);
  await page.clock.runFor(10_000);
  expect(await caption(page)).toBe(paused);
  expect(await runCodeSamples(page)).toEqual(['37n', 'broken']);
});

test('lists every set, first by the README’s answer to “may I use it?”', async () => {
  const page = await site.open('security.html');
  const items = page.getByRole('region', { name: 'Parameter sets' }).getByRole('listitem');
  const names = () => items.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const answers = (await items.allInnerTexts()).map((text) => /use it\? (\w+)/.exec(text)[1]);
  const listed = await names();
  expect(listed).toEqual(
    expect.arrayContaining(['x25519', 'qdsa', 'bls12_381', ...Object.keys(research)]),
  );
  expect(listed.slice(0, 3).sort()).toEqual(['bls12_381', 'ed25519', 'x25519']);
  expect(answers.join(' ')).toMatch(/^(yes )+(experimental )+(no ?)+$/);
  const rows = readFileSync('README.md', 'utf8').match(/^\|.*\| \**(yes|experimental|no)\b.*/gim);
  for (const [i, name] of listed.entries()) {
    const mention = name in research ? '`tracezero/research`' : `\`${name}\``;
    const row = rows.find((line) => line.includes(mention));
    if (row) expect(row, name).toMatch(new RegExp(`\\| \\**${answers[i]}\\b`, 'i'));
  }
  const broken = items.filter({ hasText: 'tzv_b103x3' });
  expect(await broken.innerText()).toMatch(/GF.*broken/s);
  expect(await broken.getByRole('superscript').first().innerText()).toBe('1236');
  for (const name of ['KZG', 'twist-secure', 'Cheon’s attack', 'number field sieve']) {
    await items.getByRole('button', { name }).first().click();
    await items.getByRole('note', { name }).waitFor();
  }
  await page.getByRole('radio', { name: 'standard' }).check();
  await eventually(async () => (await names()).at(-1)).toBe('ec_p256');
  expect(await items.last().innerText()).toMatch(/use it\? no/);
});
