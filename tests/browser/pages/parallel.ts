import { expect, test } from 'vitest';
import { verdict } from '../../../web_demo/src/pages/parallel/verdict.js';
import config from '../../../web_demo/vite.config.js';
import { ISOLATION } from '../../support/browser.js';
import { caption, readout } from '../../support/figures.js';
import { eventually, PHONE, runCodeSamples, site } from '../../support/site.js';

const timeline = (page, name) => page.getByRole('img', { name }).getAttribute('aria-label');
const distinct = (text, pattern) => [...new Set(text.match(pattern))].sort();
const settled = (page) => eventually(() => caption(page)).toMatch(/serial algorithm/);

test('the verdict names the winner, and claims no gain for one thread or a near draw', () => {
  const run = (totalMs, ...workers) => ({ totalMs, legs: workers.map((worker) => ({ worker })) });
  const said = (parallel, cores = 4) => verdict({ serial: run(3), parallel }, cores);
  expect(said(run(2, -1, 0))).toMatch(/^The threads won: they were 1.5 times as fast/);
  expect(said(run(6, 0, 1, 2), 2)).toMatch(/^The serial algorithm won: it was 2 times .* 2 cores/);
  expect(said(run(2.95, 0, 1))).toMatch(/^It is a draw/);
  expect(said(run(1, 0, 0, 0))).not.toMatch(/won|times as/);
});

test('without isolation it says so, and races three workers against one whole pairing', async () => {
  const page = await site.open('parallel.html?algorithm=tzv&workers=3');
  expect(await timeline(page, 'Best serial')).toMatch(
    /^Best serial. whole pairing on page: [^;]+$/,
  );
  const parallel = await timeline(page, 'On threads');
  expect(distinct(parallel, /loop \d/g)).toHaveLength(3);
  expect(distinct(parallel, /worker \d/g)).toHaveLength(3);
  expect(await caption(page)).toMatch(/won|draw/);
  expect(await readout(page, 'Both runs agree')).toBe('yes');
  await page.getByText('Cross-Origin-Embedder-Policy').waitFor();
  expect(await page.locator('option:checked').first().textContent()).toBe(
    'tzv_p672x3 (experimental, no outside review)',
  );
  expect((await runCodeSamples(page)).at(-1)).toBe('true');
});

test('isolated, as npm start serves it, the page runs the first share itself', async () => {
  expect(config.server.headers).toEqual(ISOLATION);
  const page = await site.open('parallel.html?set=tzv_b157x3&workers=2', { isolated: true });
  expect(await timeline(page, 'On threads')).toMatch(/share 1 on page/);
  expect(await readout(page, 'Both runs agree')).toBe('yes');
  expect(await page.getByText('Cross-Origin-Embedder-Policy').count()).toBe(0);
});

test('one thread shows no gain, and the key names even the shortest bar', async () => {
  const page = await site.open('parallel.html?set=tzv_b89x5&algorithm=tzv&workers=1', PHONE);
  await settled(page);
  expect(await caption(page)).toMatch(/nothing ran in parallel/);
  const key = await page.getByRole('list', { name: 'Key' }).innerText();
  const bars = /loop \d|finish/g;
  expect(distinct(key, bars)).toHaveLength(6);
  expect(distinct(key, bars)).toEqual(distinct(await timeline(page, 'On threads'), bars));
});

test('runs every set, follows the number of threads, and stops them afterwards', async () => {
  const page = await site.open('parallel.html?workers=1');
  await page.getByLabel('Algorithm').selectOption('tzv');
  await page.getByRole('radio', { name: '4' }).check();
  const sets = page.getByLabel('Set', { exact: true });
  for (const name of await sets
    .locator('option')
    .evaluateAll((all) => all.map(({ value }) => value))) {
    await sets.selectOption(name);
    await eventually(() => readout(page, 'Timed on')).toBe(name);
    const loops = Number(name.at(-1));
    await eventually(() => caption(page)).toContain(`${Math.min(loops, 4)} threads`);
    expect(distinct(await timeline(page, 'On threads'), /loop \d/g)).toHaveLength(loops);
    expect(await readout(page, 'Both runs agree')).toBe('yes');
  }
  await eventually(() => page.url()).toContain('workers=4');
  await eventually(() => page.workers()).toEqual([]);
});

test('a set that fails to load leaves no old race on show', async () => {
  const page = await site.open('parallel.html', { missing: /tzv_b79x3/ });
  await settled(page);
  await page.getByLabel('Set', { exact: true }).selectOption('tzv_b79x3');
  await eventually(() => caption(page)).toBe('The pairing did not run.');
  expect(await page.getByRole('img', { name: 'On threads' }).count()).toBe(0);
});
