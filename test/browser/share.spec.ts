import MarkdownIt from 'markdown-it';
import { expect, test } from './reader.ts';
import { pagesIn } from './sites.ts';

async function quoted(page, scope, format) {
  await page.locator(scope).getByRole('button', { name: 'Quote' }).first().click();
  const dialog = page.getByRole('dialog', { name: 'Copy for a forum' });
  await dialog.getByRole('button', { name: format, exact: true }).click();
  await expect(dialog).toContainText(`${format} copied.`);
  const text = await page.evaluate(() => navigator.clipboard.readText());
  await expect(dialog.getByRole('textbox')).toHaveValue(text);
  await page.keyboard.press('Escape');
  return text;
}

test('a rule is quoted with its system, gist, formula and link, in every format', async ({ page, baseURL }) => {
  await page.goto('sr6/summoning/');
  for (const format of ['Markdown', 'Discord', 'BBCode', 'Plain text']) {
    const text = await quoted(page, '.trail', format);
    for (const part of [
      'Summoning (Shadowrun 6)',
      'Each net hit is a service',
      'Magic vs Force × 2',
      `${baseURL}sr6/summoning/`,
    ])
      expect(text).toContain(part);
  }
  expect(await quoted(page, '.trail', 'Link')).toBe(`${baseURL}sr6/summoning/`);
});

test('a power, a spirit and a calculator are quoted with their numbers', async ({ page, baseURL }) => {
  await page.goto('sr6/powers/fear/');
  expect(await quoted(page, '.at-force', 'Plain text')).toMatch(/Test: 8 dice.*Action: Major Action.*p\. 224/s);

  await page.goto('sr6/spirits/fire/?force=7');
  expect(await quoted(page, '.spirit', 'Plain text')).toMatch(
    /Elemental Attack \(Fire\): 16 dice; 7 Physical.*Damage Value of 7 or less does nothing.*p\. 148/s,
  );

  await page.goto('sr6/spirits/kin/?force=6&optional=innate-spell:[b]*x*_@everyone');
  const spirit = new MarkdownIt().render(await quoted(page, '.spirit', 'Markdown')).replaceAll('\u200B', '');
  for (const part of [
    'Bod 7, Agi 6',
    'Influence (12 dice)',
    'Innate Spell: [b]*x*_@everyone',
    `href="${baseURL}sr6/spirits/kin/?force=6`,
  ])
    expect(spirit).toContain(part);

  await page.goto('sr6/banishing/');
  expect(await quoted(page, '.tool', 'BBCode')).toMatch(
    /url=.*\/rules\/tools\/sr6-banish\/\?force=4.*Magic = 6.*Banished:\[\/b\] 46.6%/s,
  );
  await page.goto('tools/sr6-drain/?mode=roll&roll=55111111111');
  expect(await quoted(page, '.tool', 'Discord')).toMatch(/You take 4 Stun.*11 dice: 2 hits.*\(5 5 1 1/s);
});

test('a comparison, a failure’s Tax and the matrix are quoted so that they read alone', async ({ page }) => {
  await page.goto('compare/');
  expect(await quoted(page, '.frame', 'Plain text')).toMatch(
    /Banishing, Avg. Drain: SR4 [\d.]+, SR5 [\d.]+, SR6 [\d.]+/,
  );
  await page.goto('tools/bw-cast/');
  expect(await quoted(page, '.frame', 'Plain text')).toMatch(/a casting that has failed.*No Tax/s);
  await page.goto('sr6/spirits/?powers=search,magical-guard');
  expect(await quoted(page, '.job', 'Plain text')).toContain('Guidance, Plant Force 3+');
});

test('every page unfurls with its own title and card, at absolute addresses, and is in the sitemap', async ({
  request,
}) => {
  const sitemap = await (await request.get('sitemap.xml')).text();
  const titles = new Set();
  const pages = pagesIn().filter((address) => address !== '404.html');
  for (const address of pages) {
    const html = await (await request.get(`./${address}`)).text();
    const meta = (name) => new RegExp(`property="og:${name}" content="(.*?)"`).exec(html)[1];
    const url = `https://example.org/rules/${address}`;
    titles.add(meta('title'));
    expect(meta('description').length, address).toBeGreaterThan(20);
    expect(meta('url')).toBe(url);
    expect(html).toContain(`<link rel="canonical" href="${url}">`);
    expect(sitemap).toContain(`<loc>${url}</loc>`);
    const card = await (await request.get(meta('image').replace('https://example.org', ''))).body();
    expect([card.readUInt32BE(16), card.readUInt32BE(20)], address).toEqual([1200, 630]);
  }
  expect(titles.size).toBe(pages.length);
});

test('hovering or focusing a link previews it, and Escape dismisses that', async ({ page }) => {
  await page.goto('sr6/fighting-spirits/');
  await page.getByRole('link', { name: 'astral form' }).hover();
  await expect(page.getByRole('tooltip')).toContainText(/Astral Form.*Shadowrun 6.*exists only on the astral plane/);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toBeHidden();
  await page.getByRole('link', { name: 'astral form' }).focus();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('tooltip')).toContainText('Forms a temporary physical body');
});

test('a link to a section that starts with a table previews that section', async ({ page }) => {
  await page.goto('sr6/summoning/');
  const link = page.locator('.prose a[href]:not(.anchor)').first();
  await link.evaluate((own) => own.setAttribute('href', '/rules/sr5/summoning/#extra-dice'));
  await link.hover();
  await expect(page.getByRole('tooltip')).toContainText(/Extra dice.*A specialization/);
});

test('a glossary link previews its term', async ({ page }) => {
  await page.goto('bw/gifts/faith/');
  const link = page.locator('.prose a[href*="/glossary/#"]').first();
  await link.hover();
  const shown = await page.getByRole('tooltip').locator('p').textContent();
  await link.click();
  await page.getByRole('link', { name: 'Full entry' }).click();
  await expect(page.locator('.heading:has(:target) + p')).toHaveText(shown);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('one tap follows the link', async ({ page }) => {
    await page.goto('sr6/fighting-spirits/');
    await page.getByRole('link', { name: 'astral form' }).tap();
    await expect(page).toHaveURL(/astral-form/);
  });
});

test('the collections are published as JSON', async ({ request }) => {
  const spirits = await (await request.get('data/spirits.json')).json();
  expect(spirits.find(({ id }) => id === 'sr6/air')).toMatchObject({
    url: 'https://example.org/rules/sr6/spirits/air/',
    attributes: { body: -2 },
  });
  const rules = await (await request.get('data/rules.json')).json();
  expect(rules.find(({ id }) => id === 'sr6/summoning').summary).toContain('Force × 2');
});
