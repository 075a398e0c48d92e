import { expect, test } from 'vitest';
import { caption, press } from '../../support/figures.js';
import { eventually, PHONE, runCodeSamples, site } from '../../support/site.js';

test('only the key for the address opens the letter, and text stays text', async () => {
  const page = await site.open('protocols.html');
  await page.getByText('Reads: Lunch at noon?').waitFor();
  await page.getByLabel('Text', { exact: true }).fill('<b>½ past</b>');
  await page.getByText('Reads: <b>½ past</b>').waitFor();
  await page.getByLabel('To', { exact: true }).fill('Bob@example.org');
  await page.getByText('Decryption fails.').waitFor();
  await page.getByLabel('Holds the key for').fill('Bob@example.org');
  await page.getByText('Reads: <b>½ past</b>').waitFor();
  await page.getByLabel('To', { exact: true }).fill(' ');
  await page.getByText('Enter an address.').waitFor();
  expect(await caption(page)).toMatch(/“Bob@example.org”, and the key for that address opens it/);
});

test('the aggregate verifies until one vote is changed', async () => {
  const page = await site.open('protocols.html?signers=5', PHONE);
  await page.getByText('The aggregate signature is valid.').waitFor();
  expect(await caption(page, 1)).toMatch(/^5 signatures/);
  await page.getByLabel('Change the vote of').selectOption('Dave');
  await page.getByText('The aggregate signature is refused.').waitFor();
  await page.getByRole('radio', { name: '2' }).tap();
  await page.getByText('The aggregate signature is valid.').waitFor();
});

test('three parties reach one key', async () => {
  const page = await site.open('protocols.html');
  await press(page, 'Run');
  await eventually(() => caption(page, 2)).toContain('all three hold the same key');
  const keys = () => page.locator('.key').allTextContents();
  const [key] = await keys();
  expect(key).toMatch(/^[0-9a-f]{64}$/);
  expect(await keys()).toEqual([key, key, key]);
  await press(page, 'New secrets');
  await eventually(keys).not.toContain(key);
  expect(await runCodeSamples(page)).toEqual(['Lunch at noon?', 'true', 'true']);
});

test('without their workers, the figures say so and claim no work', async () => {
  const page = await site.open('protocols.html?step=3', { missing: /worker-.*\.js/ });
  for (const figure of await page.getByRole('figure').all()) {
    await eventually(() => figure.innerText()).toMatch(/could not be loaded/);
    expect(await figure.locator('figcaption').innerText()).not.toMatch(/…/);
  }
});
