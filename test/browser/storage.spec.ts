import { readFile } from 'node:fs/promises';
import { expect, input, output, test } from './reader.ts';
import { addCharacter, button, field, openTableWith, SAMPLE, stored, storedText } from './table.ts';

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path(), 'utf8');
}

const choose = (page, content) =>
  field(page, 'Import a file').setInputFiles({
    name: 'mine.json',
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  });

test('two tabs see and keep each other’s changes', async ({ page, context }) => {
  await openTableWith(page, SAMPLE);
  const other = await context.newPage();
  await other.goto('tools/sr6-summon/');
  await expect(input(other, 'magic')).toHaveValue('5');
  await field(page, 'Stun taken').fill('6');
  await expect(input(other, 'stun-taken')).toHaveValue('6');
  await other.goto('table/');
  await field(other, 'Services left').fill('9');
  await expect(field(page, 'Services left')).toHaveValue('9');
  expect((await stored(page)).characters[0]).toMatchObject({ traits: { 'stun-taken': 6 }, spirits: [{ services: 9 }] });
});

test('full storage is reported, and loses nothing', async ({ page }) => {
  await openTableWith(page, JSON.stringify(JSON.parse(SAMPLE)));
  const before = await storedText(page);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler-${key++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await page.getByText('Add a character').click();
  await field(page, 'Character’s name').fill('One too many');
  await button(page, 'Add the character').click();
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(field(page, 'Character’s name')).toHaveValue('One too many');
  expect(await storedText(page)).toBe(before);
});

test('blocked storage is reported, and the calculators still work', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await page.goto('table/');
  await expect(page.getByRole('alert')).toContainText('blocks site storage');
  await page.goto('tools/sr6-summon/?force=6');
  await expect(output(page, 'success')).toHaveText('41.4%');
});

for (const [kind, text, cause] of [
  ['damaged', SAMPLE.slice(0, 300), 'not valid JSON'],
  ['newer', SAMPLE.replace('"version": 1', '"version": 2'), 'newer Conjury'],
]) {
  test(`${kind} data is left alone, and can be downloaded`, async ({ page }) => {
    await openTableWith(page, text, 'tools/sr6-summon/?force=6');
    await expect(output(page, 'success')).toHaveText('41.4%');
    await page.goto('table/');
    await expect(page.getByRole('alert')).toContainText(cause);
    expect(await downloaded(page, 'Download it')).toBe(text);
    expect(await storedText(page)).toBe(text);
  });
}

const RESAVED = {
  'with a byte order mark and Windows line ends': `\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`,
  'as UTF-16': Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le'),
};

for (const [how, content] of Object.entries(RESAVED)) {
  test(`a file re-saved ${how} is previewed, imported whole and exported again`, async ({ page }) => {
    await page.goto('table/');
    await choose(page, content);
    await expect(page.getByRole('region', { name: 'What the import will do' })).toContainText(
      'Adds Véx [b]*x*_@everyone <i>, Grandmother',
    );
    expect(await storedText(page)).toBeNull();
    await button(page, 'Import').click();
    expect(JSON.parse(await downloaded(page, 'Export'))).toEqual({ ...JSON.parse(SAMPLE), revision: 1 });
    await expect(page.locator('#table i')).toHaveCount(0);
    await button(page, 'Undo').click();
    expect((await stored(page)).characters).toEqual([]);
  });
}

test('a wrong file is refused with the cause, changing nothing', async ({ page }) => {
  await addCharacter(page, 'Vex', 'sr6');
  const before = await storedText(page);
  for (const [content, cause] of [
    ['{"name": "a package"}', 'not a Conjury table'],
    ['Force,Services', 'not valid JSON'],
    [SAMPLE.replace('"force": 6', '"force": 60'), 'characters.0.spirits.0.force'],
    [Buffer.from(SAMPLE, 'latin1'), 'save it again as UTF-8'],
    [SAMPLE + ' '.repeat(5 * 2 ** 20), 'over the limit of 5 MB'],
  ]) {
    await choose(page, content);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await storedText(page)).toBe(before);
});
