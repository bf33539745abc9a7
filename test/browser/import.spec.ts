// Characters from generators. What each reader takes is in test/unit/import.test.ts.
import { readFileSync } from 'node:fs';
import { expect, input, PHONE, test } from './reader.ts';
import { button, field, loadDice, stored, storedText } from './table.ts';

test.use({ viewport: PHONE });

const sample = (name) => readFileSync(new URL(`../cases/characters/${name}`, import.meta.url));
const HERON = String(sample('heron.chum5'));

const preview = (page) => page.getByRole('region', { name: 'What the import will do' });

/** The name says nothing of the format, which is told by content. */
const choose = (page, content) =>
  field(page, 'Import a file').setInputFiles({ name: 'mine', mimeType: 'text/plain', buffer: Buffer.from(content) });

async function drop(page, content) {
  await expect(field(page, 'Import a file')).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'heron.chum5lz'));
      return transfer;
    },
    [...content],
  );
  await page.locator('h1').dispatchEvent('drop', { dataTransfer });
}

test('an empty table has its one file input on the first screen', async ({ page }) => {
  await page.goto('table/');
  await expect(page.locator('[type=file]')).toBeInViewport({ ratio: 1 });
});

test('a dropped save leads to a summoning with the pool that the preview showed', async ({ page }) => {
  await page.goto('table/');
  await drop(page, sample('heron.chum5lz'));
  await expect(preview(page)).toContainText('Summoning (Air) 15 = Magic 6 + skill 5 + specialization 2');
  await expect(preview(page)).toBeInViewport();
  expect(await storedText(page)).toBeNull();
  await button(page, 'Import').click();
  await expect(page.getByRole('region', { name: 'Héron', exact: true })).toContainText('<i>Drip</i>');
  expect(await storedText(page)).not.toContain('UE9SVFJBSVQ');

  await page.getByRole('link', { name: 'Summon', exact: true }).click();
  await expect(input(page, 'skill')).toHaveValue('5');
  await input(page, 'spirit').selectOption('air');
  await expect(input(page, 'mentor')).toHaveValue('2');
  await loadDice(page, 3);
  await button(page, 'Roll the dice').click();
  await expect(page.locator('.tray .dice').first().locator('span')).toHaveCount(15);
});

test('a second import updates or copies, and can be undone', async ({ page }) => {
  const ratings = async () =>
    (await stored(page)).characters.map(({ traits }) => [traits.summoning, traits['stun-taken']]);
  const advanced = HERON.replace('<karma>1</karma>', '<karma>2</karma>').replace('filled>3', 'filled>0');
  await page.goto('table/');
  await choose(page, HERON);
  await button(page, 'Import').click();
  await choose(page, advanced);
  await expect(preview(page)).toContainText('Summoning skill goes from 5 to 6');
  await button(page, 'Import').press('Enter');
  expect(await ratings()).toEqual([[6, 3]]);
  await button(page, 'Undo').press('Enter');
  await choose(page, advanced);
  await field(page, 'This character is already on your table').selectOption('Add a copy');
  await button(page, 'Import').press('Enter');
  expect(await ratings()).toEqual([
    [5, 3],
    [6, 0],
  ]);
});

test('nothing is imported until what the file lacks is given', async ({ page }) => {
  await page.goto('table/');
  await choose(page, sample('commlink.json'));
  await button(page, 'Import').click();
  await expect(preview(page).getByRole('alert')).toHaveText('Answer “Tradition” above first.');
  expect(await storedText(page)).toBeNull();
  await field(preview(page), 'Tradition').selectOption('hermetic');
  await expect(preview(page)).toContainText('Drain 8 = Willpower 5 + Logic 3');
  await button(page, 'Import').press('Enter');
  expect((await stored(page)).characters[0].traits['drain-attribute']).toBe(3);
});

test('a save is the same character however it was saved again', async ({ page }) => {
  const moth = `\uFEFF${sample('moth.chum')}`;
  const utf16 = Buffer.from(moth, 'utf16le');
  await page.goto('table/');
  for (const content of [utf16, Buffer.from(utf16).swap16(), moth, `\r\n${moth.slice(1).replaceAll('\n', '\r\n')}`]) {
    await choose(page, content);
    await expect(preview(page)).toContainText('Binding 12 = Magic 5 + skill 3 + power focus 2 + mentor 2');
    await button(page, 'Cancel').press('Enter');
  }
});

test('a bad file gets its cause, and changes nothing', async ({ page }) => {
  await page.goto('table/');
  for (const [content, cause] of [
    [HERON.slice(0, -200), 'It is cut short'],
    [sample('heron.chum5lz').subarray(0, 500), 'can’t be unpacked'],
    [HERON.replace('<magician>True', '<magician>False'), 'Héron can’t conjure'],
    ['<character><class>Bard</class></character>', 'or a character from a generator that Conjury reads'],
    [sample('21-mb-of-spaces.chum5lz'), 'unpacks to more than the limit of 20 MB'],
    [HERON.padEnd(20 * 2 ** 20), 'It is over the limit of 20 MB'],
    ['', 'It is empty'],
  ]) {
    await choose(page, content);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await storedText(page)).toBeNull();
});
