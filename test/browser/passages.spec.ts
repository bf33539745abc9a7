import MarkdownIt from 'markdown-it';
import { expect, PHONE, test } from './reader.ts';
import { button, field } from './table.ts';

const pasted = (page) => field(page, 'The text to paste').inputValue();
const linkIn = (text) => text.split('\n').at(-1);

async function openQuote(page, address) {
  await page.goto(address);
  await button(page, 'Quote').first().click();
  return pasted(page);
}

async function choose(page, name) {
  const menu = page.getByRole('combobox', { name: 'What to quote' });
  await menu.selectOption({ label: await menu.locator('option', { hasText: name }).first().textContent() });
  return pasted(page);
}

test('at a section, a term or a ruling, Quote takes that passage', async ({ page }) => {
  const wounds = await openQuote(page, 'sr6/drain/#wounds');
  await expect(page.getByRole('combobox', { name: 'What to quote' })).toHaveValue('All of “Wounds”');
  expect(wounds).toMatch(/^Drain: Wound.*\(Shadowrun 6\)\n/);
  expect(wounds).toContain((await page.locator('.heading:has(#wounds) ~ p').first().textContent()).slice(0, 30));
  expect(wounds).toMatch(/\nSource: .*\n.*\/sr6\/drain\/#wounds:~:text=/);
  expect(await openQuote(page, 'glossary/#edge')).toMatch(/^Glossary: Edge \(SR6/);
  expect(await openQuote(page, 'rulings/#sr6-force-cap')).toMatch(/\(SR6\)\n.*Ours: .*\nWhy: /);
});

test('a step, a table’s row and a ruling can each be chosen', async ({ page }) => {
  await openQuote(page, 'sr6/binding/');
  expect(await choose(page, /^Step 2: /)).toMatch(/\nStep 2: .*\nSource: Street Wyrd/);
  expect(await choose(page, /^Autonomy: /)).toMatch(/\nAutonomy: .*Points: 2/);
  const ruling = await choose(page, /ruling, not the book’s/);
  expect(ruling).not.toContain('Source:');
  expect(linkIn(ruling)).toMatch(/\/rulings\/#sr6-/);
});

test('a power is quoted with its book and page', async ({ page }) => {
  expect(await openQuote(page, 'sr6/powers/sapience/')).toMatch(/Source: .*p\. \d+/);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('selected words are quoted by a tap, and their link opens on them, or else on their section', async ({
    page,
    context,
  }) => {
    await page.goto('sr6/summoning/');
    const words = await page
      .locator('.heading:has(#force-cap) ~ p')
      .first()
      .evaluate((paragraph) => {
        getSelection().selectAllChildren(paragraph);
        return paragraph.textContent.slice(0, 20);
      });
    await button(page, 'Quote the selection').tap();
    expect((await pasted(page)).split('\n')[1]).toContain(words);
    await button(page, 'Markdown').tap();
    const link = /href="(.*?)"/.exec(new MarkdownIt().render(await pasted(page)))[1];
    expect(link).toContain('#force-cap:~:text=');

    const opened = async (address) => {
      const tab = await context.newPage();
      await tab.goto(address);
      return tab;
    };
    // Without its anchor, only the text fragment can bring the passage into view.
    const marked = await opened(link.replace('#force-cap', '#'));
    await expect(marked.getByText(words).last()).toBeInViewport();
    const reworded = await opened(link.replace(/text=.*/, 'text=words%20that%20have%20gone'));
    await expect(reworded.locator('#force-cap')).toBeInViewport();
  });
});

test('a double tap on a slow link opens one dialog', async ({ page }) => {
  const held = Promise.withResolvers();
  await page.route('**/quote-dialog.*.js', (route) => held.promise.then(() => route.continue()));
  await page.goto('sr6/drain/');
  await button(page, 'Quote').first().dblclick();
  held.resolve();
  await expect(page.getByRole('dialog', { name: 'Copy for a forum' })).toBeVisible();
  await expect(page.locator('dialog.quote')).toHaveCount(1);
});

test('a forum’s question is answered by a search, a quote and its link', async ({ page }) => {
  await page.setViewportSize(PHONE);
  for (const [question, answer, source] of [
    [
      '[SR5] our medic says he can patch up my drain with a medkit, GM says no. who is right?',
      'Neither magic nor a medkit can heal Drain',
      /\(Shadowrun 5\).*Source: SR5 core rulebook.*278/s,
    ],
    [
      '6e: does a whole fight eat one service or is it one per attack?? we argued for an hour',
      'Does a fight cost one service, or one for each attack?',
      /\(Shadowrun 6\).*ruling, not the book’s: .*One for the whole fight/s,
    ],
    [
      'SR4A question, can my bound spirit hold a spell for days and what does that do to its Force',
      'permanently loses 1 Force for each day',
      /\(Shadowrun 4\)\nSpell Binding: .*Source: SR4 core rulebook.*unconfirmed/s,
    ],
    [
      'how long before a summoned spirit buggers off in sixth world? does it still leave at sunset',
      'one sunrise and one sunset have both passed',
      /\(Shadowrun 6\).*Source: Sixth World core rulebook, p\. 146/s,
    ],
    [
      'Burning Wheel conjuration: can I hang the same spell twice if I have the slots',
      'You can’t hang the same spell twice',
      /\(Burning Wheel\).*Source: Conjuration Rules/s,
    ],
  ]) {
    await page.goto(`search/?${new URLSearchParams({ q: question })}`);
    await page.locator('#results[aria-busy=false] a').first().filter({ hasText: answer }).click();
    await button(page, 'Quote').first().click();
    const quote = await pasted(page);
    expect(quote).toContain(answer);
    expect(quote).toMatch(source);
    await page.goto('about:blank');
    // Without its anchor, only the text fragment can bring the passage into view.
    await page.goto(linkIn(quote).replace(/#[\w-]*/, '#'));
    await expect(page.getByText(answer).last()).toBeInViewport();
  }
});
