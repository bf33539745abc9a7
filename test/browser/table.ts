import { readFileSync } from 'node:fs';

export const SAMPLE = readFileSync(new URL('../cases/table-v1.json', import.meta.url), 'utf8');

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });

export const field = (scope, label) => scope.getByLabel(label, { exact: true });

export const storedText = (page) => page.evaluate(() => localStorage.getItem('conjury-table'));

export const stored = async (page) => JSON.parse(await storedText(page));

export async function openTableWith(page, text, address = 'table/') {
  await page.goto('about/');
  await page.evaluate((table) => localStorage.setItem('conjury-table', table), text);
  await page.goto(address);
}

export async function addCharacter(page, name, system) {
  await page.goto('table/');
  await field(page, 'Character’s name').fill(name);
  await field(page, 'System').selectOption(system);
  await button(page, 'Add the character').click();
}
