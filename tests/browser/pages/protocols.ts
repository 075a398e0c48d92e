import { Buffer, defaultChainInfo, timelockDecrypt, timelockEncrypt } from 'tlock-js';
import { expect, test } from 'vitest';
import { caption, expectUsableOnPhone, figureOf, press } from '../../support/figures.js';
import {
  eventually,
  PHONE,
  runCodeSamples,
  runInPage,
  site,
  WORKER_FILE,
} from '../../support/site.js';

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
  expect(await runCodeSamples(page)).toEqual(['Lunch at noon?', 'true', 'true', 'Good morning']);
});

test('on a phone, the three parties’ picture, buttons and explanation are in view together', async () => {
  const page = await site.open('protocols.html?step=3', PHONE);
  const { root, says } = figureOf(page, 'Three parties, one round');
  await says(/same key/);
  const top = await root.getByRole('heading', { name: 'Alice' }).boundingBox();
  const bottom = await root.locator('figcaption').boundingBox();
  expect(bottom.y + bottom.height - top.y).toBeLessThan(PHONE.viewport.height - 100);
});

/** Round 1000 of quicknet, as published, and when it was due. */
const BEACON = {
  round: 1000,
  randomness: 'fe290beca10872ef2fb164d2aa4442de4566183ec51c56ff3cd603d930e54fdd',
  signature:
    'b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39',
};
const DUE = 1000 * (defaultChainInfo.genesis_time + 999 * defaultChainInfo.period);

/** For tlock-js: a client that knows that one beacon, and asks no host. */
const client = {
  options: { disableBeaconVerification: false },
  chain: () => ({ baseUrl: '', info: async () => defaultChainInfo }),
  get: async () => BEACON,
};

async function openLetter(options) {
  const page = await site.open('protocols.html', options);
  const figure = figureOf(page, 'A letter to the future');
  const result = () => figure.root.getByRole('status').innerText();
  return { page, ...figure, gives: (text) => eventually(result).toMatch(text) };
}

test('a real beacon is valid, and no changed one is', async () => {
  const page = await site.open('protocols.html', { timezoneId: 'UTC' });
  const figure = figureOf(page, 'Check a real beacon');
  const valid = /^Valid.*round 1000.*August 23, 2023 at 3:59:24/;
  await figure.says(valid);
  for (const [text, verdict] of [
    [JSON.stringify({ ...BEACON, round: 1001 }), /^Refused/],
    ['<b>hello</b>', /no beacon/],
    [JSON.stringify({ ...BEACON, randomness: '00'.repeat(32) }), /^Refused/],
    ['null', /no beacon/],
    [JSON.stringify({ ...BEACON, signature: BEACON.signature.replace('b44', 'b45') }), /^Refused/],
    [JSON.stringify(BEACON), valid],
  ]) {
    await figure.field('A beacon of quicknet').fill(text);
    await figure.says(verdict);
  }
  expect(await runInPage(page, 1)).toEqual({ state: 'Done.', lines: ['Good morning'] });
});

test('the toy network opens a letter at its time, and not before', async () => {
  const letter = await openLetter(PHONE);
  const start = Date.now() + 3_600_000;
  await letter.page.clock.setFixedTime(start);
  await letter.field('Letter').fill('<b>½ past</b>');
  await letter.field('Unit').selectOption('minutes');
  await letter.click('Lock');
  await letter.says(/^Locked.*toy network/);
  await letter.page.clock.setFixedTime(start + 15 * 60_000 - 1);
  await letter.click('Ask the toy network');
  await letter.gives(/Too early/);
  await letter.field('That round’s beacon').fill(JSON.stringify(BEACON));
  await letter.gives(/^Refused/);
  await letter.page.clock.setFixedTime(start + 15 * 60_000 + 3000);
  await letter.click('Ask the toy network');
  await letter.gives('Reads: <b>½ past</b>');
  await expectUsableOnPhone(letter.page);
});

test('letters for quicknet pass between the page and tlock-js', async () => {
  const letter = await openLetter({});
  await letter.page.clock.setFixedTime(DUE - 15_000);
  await letter.root.getByRole('radio', { name: /quicknet/ }).check();
  await letter.click('Lock');
  await letter.says(/^Locked.*round 1000 of quicknet/);
  const [locked, beacon] = ['The locked letter', 'That round’s beacon'].map(letter.field);
  expect(String(await timelockDecrypt(await locked.inputValue(), client))).toBe(
    'The answer is 42.',
  );

  await beacon.fill(JSON.stringify(BEACON));
  const lockTo = (round) => timelockEncrypt(round, Buffer.from('From tlock-js'), client);
  for (const [text, result] of [
    [await lockTo(1001), /beacon is of round 1000/],
    ['hello', /no message for/],
    [await lockTo(1000), 'Reads: From tlock-js'],
  ]) {
    await locked.fill(text);
    await letter.gives(result);
  }
});

test('without their workers, the figures say so and claim no work', async () => {
  const page = await site.open('protocols.html?step=3', { missing: WORKER_FILE });
  for (const figure of await page.getByRole('figure').all()) {
    await eventually(() => figure.innerText()).toMatch(/could not be loaded/);
    expect(await figure.locator('figcaption').innerText()).not.toMatch(/…/);
  }
});
