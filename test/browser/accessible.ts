import axe from 'axe-core';
import { expect } from './reader.ts';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** All that a theme can change. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

const NO_COLOUR = Object.fromEntries(COLOUR_RULES.map((id) => [id, { enabled: false }]));

/** Runs in the page. Describing what passes, and sending that back, would take longer than the checks do. */
async function violationsIn([part, options]) {
  const { violations } = await window.axe.run(part ?? document, { ...options, resultTypes: ['violations'] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export async function expectNoViolation(page, label, options, part) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  expect.soft(await page.evaluate(violationsIn, [part, options]), label).toEqual([]);
}

/** WCAG 2.2 AA in the light theme, and its colour rules in the dark one. */
export async function expectAccessible(page, label) {
  await page.emulateMedia({ colorScheme: 'light' });
  await expectNoViolation(page, `${label}, light`, { runOnly: WCAG });
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoViolation(page, `${label}, dark`, { runOnly: COLOUR_RULES });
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
    return expectNoViolation(page, label, { runOnly: WCAG, rules: NO_COLOUR }, 'main');
  };
}
