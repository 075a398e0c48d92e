import { expect } from 'vitest';
import { accessibilityViolations, eventually, sidewaysOverflow, site } from './site.js';

/** Makes a function that opens one page with a query. */
export function lesson(name) {
  return (query = '', options = {}) => site.open(`${name}.html${query}`, options);
}

export const caption = (page, figure = 0) => page.locator('figcaption').nth(figure).innerText();

export const readout = (page, term) =>
  page.locator('.readout > div', { hasText: term }).locator('dd').innerText();

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

export const numbersIn = (text) =>
  text
    .replaceAll('−', '-')
    .match(/-?\d+(\.\d+)?/g)
    .map(Number);

/** A figure by its title, with the parts that tests work. */
export function figureOf(page, title) {
  const root = page.getByRole('figure', { name: title });
  const said = async () => (await root.locator('figcaption').innerText()).replace(/\s+/g, ' ');
  return {
    root,
    caption: said,
    says: (text) => eventually(said).toMatch(text),
    point: (label) => root.getByRole('slider', { name: `Point ${label}`, exact: true }),
    field: (label) => root.getByLabel(label, { exact: true }),
    click: (name) => press(root, name),
    /** Takes the stepper to its end. */
    finish: () =>
      root
        .getByRole('group', { name: / controls$/ })
        .getByRole('slider')
        .press('End'),
  };
}

/** Waits for the address to match, then loads it afresh, as someone who was sent the link would. */
export async function followLink(page, pattern) {
  await eventually(() => page.url()).toMatch(pattern);
  await page.reload();
}

export async function expectNoBadNumbers(page) {
  const figures = await page
    .locator('figure')
    .evaluateAll((all) => all.map((figure) => figure.innerHTML));
  expect(figures.join()).not.toMatch(/NaN|undefined|Infinity/);
}

export async function expectUsableOnPhone(page) {
  await expectNoBadNumbers(page);
  expect(await sidewaysOverflow(page)).toBe(0);
  expect(await accessibilityViolations(page)).toEqual([]);
}
