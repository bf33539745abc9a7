import { readFile } from 'node:fs/promises';
import { expect, input, output, test } from './reader.ts';
import {
  addCharacter,
  button,
  field,
  openTableWith,
  SAMPLE,
  SAMPLE_2,
  sampleWith,
  stored,
  storedText,
} from './table.ts';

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
  ['newer', SAMPLE.replace('"version": 1', '"version": 3'), 'newer Conjury'],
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
  'with a byte order mark and Windows line ends': `\uFEFF${SAMPLE_2.replaceAll('\n', '\r\n')}`,
  'as UTF-16': Buffer.from(`\uFEFF${SAMPLE_2}`, 'utf16le'),
};

for (const [how, content] of Object.entries(RESAVED)) {
  test(`a file re-saved ${how} is previewed, imported whole and exported again`, async ({ page }) => {
    await page.goto('table/');
    await choose(page, content);
    await expect(page.getByRole('region', { name: 'What the import will do' })).toContainText('Adds Véx, Wren');
    expect(await storedText(page)).toBeNull();
    await button(page, 'Import').click();
    expect(JSON.parse(await downloaded(page, 'Export'))).toEqual(JSON.parse(SAMPLE_2));
    await button(page, 'Undo').click();
    expect((await stored(page)).characters).toEqual([]);
  });
}

test('a wrong file is refused with the cause, changing nothing', async ({ page }) => {
  await addCharacter(page, 'Vex', 'sr6');
  const before = await storedText(page);
  for (const [content, cause] of [
    ['{"name": "a package"}', 'not a Conjury table'],
    ['Force,Services', 'not a Conjury table'],
    [SAMPLE.slice(0, 300), 'not valid JSON'],
    [SAMPLE.replace('"force": 6', '"force": 60'), 'characters.0.spirits.0.force'],
    [Buffer.from(SAMPLE, 'latin1'), 'save it again as UTF-8'],
    [SAMPLE + ' '.repeat(5 * 2 ** 20), 'over the limit of 5 MB'],
  ]) {
    await choose(page, content);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await storedText(page)).toBe(before);
});

test('a file of format 1 is imported, and its names stay text', async ({ page }) => {
  await page.goto('table/');
  await choose(page, SAMPLE);
  await button(page, 'Import').click();
  await expect(page.getByRole('region', { name: 'Spirit of air, Force 6' })).toContainText('Energy Aura (Cold)');
  await expect(page.locator('#table i')).toHaveCount(0);
  expect(await stored(page)).toMatchObject({ version: 2, active: 'vex', log: JSON.parse(SAMPLE).log });
});

for (const [pause, presses] of [
  [300, 8],
  [5, 120],
]) {
  test(`two tabs that press + every ${pause} ms lose no press`, async ({ page, context }) => {
    await openTableWith(page, sampleWith('quick'));
    const tabs = [page, await context.newPage()];
    await tabs[1].goto('table/');
    for (const tab of tabs) await expect(field(tab, 'Drain downshifts')).toHaveValue('1');
    const press = async ([start, pause, presses]) => {
      for (let turn = 0; turn < presses; turn++) {
        await new Promise((due) => setTimeout(due, start + turn * pause - Date.now()));
        document.querySelector('[aria-label="Raise Drain downshifts"]').click();
      }
    };
    const plan = [Date.now() + 200, pause, presses];
    await Promise.all(tabs.map((tab) => tab.evaluate(press, plan)));
    for (const tab of tabs) await expect(field(tab, 'Drain downshifts')).toHaveValue(String(1 + presses * 2));
    await page.reload();
    await expect(field(page, 'Drain downshifts')).toHaveValue(String(1 + presses * 2));
  });
}

/** Answers for the browser, and counts how often it is asked. */
const answerPersist = (page, granted) =>
  page.addInitScript((answer) => {
    navigator.storage.persisted = async () => answer && 'asked' in sessionStorage;
    navigator.storage.persist = async () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
      return answer;
    };
  }, granted);

test('persistent storage is asked for at the first save, and then nothing nags', async ({ page }) => {
  await answerPersist(page, true);
  await addCharacter(page, 'Vex', 'sr6');
  await button(page, 'Raise Stun taken').click();
  await expect(page.getByText('has agreed to keep it')).toBeVisible();
  await expect(page.locator('.backup-line')).toHaveCount(0);
  expect(await page.evaluate(() => sessionStorage.asked)).toBe('1');
});

test('without persistence, the page says whether there are changes since the last backup', async ({ page }) => {
  await answerPersist(page, false);
  await addCharacter(page, 'Vex', 'sr6');
  const line = page.locator('.backup-line');
  await expect(line).toContainText('no backup');
  await expect(page.getByText('Keep it on your Home Screen')).toBeVisible();
  await downloaded(page, 'Export');
  await page.reload();
  await expect(line).toContainText('Nothing has changed since your backup');
  await button(page, 'Raise Stun taken').click();
  await button(page, 'Link to this character').click();
  await expect(line).toContainText('There are changes since your backup');
  await field(page, 'Stun taken').fill('2');
  await button(page, 'Link to my table').click();
  await expect(line).toContainText('Nothing has changed');
});

test('a link carries a character or the whole table, and a cut one changes nothing', async ({ page }) => {
  await openTableWith(page, SAMPLE_2);
  const linkFrom = async (name) => {
    const before = await page.evaluate(() => document.querySelector('#table [readonly]')?.value ?? '');
    await button(page, name).click();
    await expect(field(page, 'The link to keep')).not.toHaveValue(before);
    return field(page, 'The link to keep').inputValue();
  };
  const [one, whole] = [await linkFrom('Link to this character'), await linkFrom('Link to my table')];
  await page.evaluate(() => localStorage.clear());
  await page.goto('about/');
  await page.goto(whole.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await page.goto(one);
  await expect(page.getByRole('region', { name: 'What the import will do' })).toContainText('Adds Véx.');
  expect(await storedText(page)).toBeNull();
  await button(page, 'Import').click();
  await expect(page.getByLabel('Active character')).toHaveValue('vex');
  await expect(page).toHaveURL(/table\/$/);
  await page.getByText('Paste a link instead').click();
  await field(page, 'The link').fill(whole);
  await button(page, 'Read the link').click();
  await button(page, 'Import').click();
  expect(JSON.parse(await downloaded(page, 'Export'))).toEqual(JSON.parse(SAMPLE_2));
});

for (const [what, address, script, how] of [
  ['the bar’s script fails', 'tools/sr6-summon/', '**/character-bar.*.js', (route) => route.abort()],
  ['the games’ script hangs under the bar', 'tools/sr6-summon/', '**/table.*.js', () => {}],
  ['the table’s script fails', 'table/', '**/MyTable.*.js', (route) => route.abort()],
  ['the table’s script hangs', 'table/', '**/MyTable.*.js', () => {}],
  ['the spirit types fail', 'table/', '**/table/sr6.json', (route) => route.abort()],
]) {
  test(`when ${what}, the page says so and offers a retry`, async ({ page }) => {
    await openTableWith(page, SAMPLE, 'about/');
    let mended = false;
    await page.route(script, (route) => (mended ? route.continue() : how(route)));
    await page.goto(address, { waitUntil: 'commit' });
    await expect(page.getByRole('alert')).toContainText('check your connection', { timeout: 15_000 });
    mended = true;
    await button(page, 'Retry').click();
    await expect(input(page, 'stun-taken')).toHaveValue('3');
  });
}
