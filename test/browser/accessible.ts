import { AxeBuilder } from '@axe-core/playwright';
import { expect } from './reader.ts';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** All that a theme can change. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function expectNoViolation(page, label, choose) {
  const { violations } = await choose(new AxeBuilder({ page }).setLegacyMode()).analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      label,
    )
    .toEqual([]);
}

/** WCAG 2.2 AA in the light theme, and its colour rules in the dark one. */
export async function expectAccessible(page, label) {
  await page.emulateMedia({ colorScheme: 'light' });
  await expectNoViolation(page, `${label}, light`, (axe) => axe.withTags(WCAG));
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoViolation(page, `${label}, dark`, (axe) => axe.withRules(COLOUR_RULES));
}

/** Runs in the page: each element's system, tag and classes, with those of its parent. */
function kindsOfElement() {
  const kindOf = (element) => `${element.tagName}.${element.getAttribute('class')}`;
  return [...document.querySelectorAll('body *')].map((element) =>
    [element.closest('[data-system]')?.dataset.system, kindOf(element.parentElement), kindOf(element)].join(' '),
  );
}

/**
 * Checks page after page. Colours come from the styles and not the words, and are most of the work. So a page that has
 * only kinds of element that earlier ones had is spared the colour rules, and its menus are not checked again.
 */
export function accessibleInTurn() {
  const seen = new Set();
  return async (page, label) => {
    const before = seen.size;
    for (const kind of await page.evaluate(kindsOfElement)) seen.add(kind);
    if (seen.size > before) return expectAccessible(page, label);
    return expectNoViolation(page, label, (axe) => axe.include('main').withTags(WCAG).disableRules(COLOUR_RULES));
  };
}
