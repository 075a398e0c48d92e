import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { caption, expectUsableOnPhone, press } from '../../support/figures.js';
import { eventually, site, WORKER_FILE } from '../../support/site.js';

const status = (page) => expect.poll(() => caption(page), { timeout: 240_000 });

const results = (page) => page.getByRole('figure', { name: 'Key exchange' });

/** Opens the page in a browser that has this text stored as its results. */
async function openWithStored(text) {
  const page = await site.open('benchmarks.html');
  await page.evaluate((text) => localStorage.setItem('tracezero benchmarks 1', text), text);
  await page.reload();
  return page;
}

test('times key exchange against the peers, and the results can be kept', async () => {
  const page = await site.open('benchmarks.html', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await press(page, 'Run');
  await status(page).toBe('Finished.');
  await page.reload();
  await page.getByText('Show as a table').click();
  const rows = await page.locator('tbody tr').allInnerTexts();
  for (const name of [/kummer1271/, /libsodium/, /noble/, /WebCrypto/])
    expect(rows.join('\n')).toMatch(name);
  for (const row of rows) expect(row).toMatch(/\d\s[nµm]s\s+\d+\.\d\d/);
  expect(await page.locator('.bench-chart').first().locator('[aria-label="bar"] > *').count()).toBe(
    rows.length,
  );
  await expectUsableOnPhone(page);

  await press(page, 'Copy results');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Save as CSV' }).click();
  const saved = readFileSync(await (await download).path(), 'utf8');
  for (const [name] of rows.map((row) => row.split('\t'))) {
    for (const text of [copied, saved]) expect(text).toContain(name);
  }
  await press(page, 'Forget results');
  await page.reload();
  expect(await results(page).count()).toBe(0);
});

test.each([undefined, 'Too noisy to trust.'])('findings need a quiet run: %s', async (noise) => {
  const row = { name: 'a row', microseconds: 50, ratio: 0.5, spread: 0.02, published: 7 };
  const suite = { name: 'key-exchange', title: 'Key exchange', publishedUnit: 'ms in a paper' };
  const run = { rows: [row], yardstick: 100, remarks: ['A finding.'], noise, measuredAt: 0 };
  const page = await openWithStored(JSON.stringify([{ ...suite, ...run }]));
  await page.getByText('Show as a table').click();
  await page.getByRole('columnheader', { name: 'Published (ms)' }).waitFor();
  const text = await results(page).innerText();
  const says = ['A finding.', 'quickest', 'Too noisy'].map((words) => text.includes(words));
  expect(says).toEqual([!noise, !noise, Boolean(noise)]);
});

test('damaged stored results are ignored', async () => {
  const page = await openWithStored('[{"rows":[]}, null]');
  await eventually(() => page.getByRole('figure').count()).toBe(1);
});

test.each([WORKER_FILE, /libsodium.*\.js/])('a run without %s fails', async (missing) => {
  const page = await site.open('benchmarks.html', { missing });
  await press(page, 'Run');
  await status(page).toMatch(/^Failed/);
  expect(await page.getByRole('figure').innerText()).toMatch(/could not be loaded/);
});

test('shows progress, cancels, and then runs a suite beside its published figures', async () => {
  const page = await site.open('benchmarks.html?suite=all');
  await press(page, 'Run');
  await eventually(() =>
    page.getByRole('progressbar').evaluate(({ value }) => value),
  ).toBeGreaterThan(0);
  await press(page, 'Cancel');
  await status(page).toBe('Cancelled.');
  await eventually(() => page.workers()).toEqual([]);
  await page.getByLabel('Suite').selectOption('pool-pairing');
  await press(page, 'Run');
  await status(page).toBe('Finished.');
  await page.locator('.bench-chart').getByText('788.9').waitFor();
});

test('offers every suite but those that need Node', async () => {
  const page = await site.open('benchmarks.html');
  const offered = await page
    .getByRole('option')
    .evaluateAll((all) => all.map(({ value }) => value));
  const files = readdirSync(new URL('../../../bench/suites', import.meta.url));
  const suites = files
    .map((file) => file.replace('.ts', ''))
    .filter((name) => !['field-operations', 'limbs', 'limits'].includes(name));
  expect(offered).toEqual([...suites, 'all']);
});
