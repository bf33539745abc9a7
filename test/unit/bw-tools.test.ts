import { expect, test } from 'vitest';
import { edit } from '../../src/calculators/changes.ts';
import { inDays } from '../../src/rules/burning-wheel/mind.ts';
import { everyRoll, show } from '../support/show.ts';
import { calculators, tools } from './tools.ts';

const use = (id, query) => show(tools[`bw-${id}`], query);

const black = (faces) => faces.filter((face) => face >= 4).length;

test.each([
  ['slots', 'perception=1', { slots: 0 }],
  ['slots', 'perception=5&perception-shade=grey', { slots: 5 }],
  ['slots', 'perception=5&perception-shade=white&matrix-slots=4', { slots: 10, 'mind-slots': 6 }],
  ['price', 'price=9', { cost: 5, 'cost-faith': 9, 'cost-hermitage': 9, 'cost-heritage': 9 }],
  ['price', 'price=9&gift=faith&patron=1', { cost: 0, 'cost-hermitage': 9 }],
  ['price', 'price=9&gift=hermitage&own-element=1', { cost: 0, 'cost-faith': 9 }],
  ['price', 'price=9&obscure=1&patron=1&own-element=1', { cost: 9, 'cost-faith': 9, 'cost-hermitage': 9 }],
  ['learn', 'ob=3&caret=1', { 'test-ob': 4 }],
  ['learn', 'ob=3&uses-stat=1', { 'test-ob': 5 }],
  ['learn', 'ob=3&caret=1&conduit=none', { 'test-ob': 7 }],
  ['learn', 'ob=4&skill=1', { success: expect.closeTo(1 / 432, 12) }],
  ['learn', 'ob=3&skill=1&mode=roll&roll=664', { success: 1 }],
  ['learn', 'ob=3&mode=dice&hits=2', { success: 0 }],
  ['sustain', 'ob=2&forte=5&forte-lost=3&will=4&sustained=3', { hours: 5, 'will-free': 1, knockout: 0.25, tax: 1 }],
  ['sustain', 'ob=2&test=hold&will=4&sustained=1', { success: 0.5 }],
  ['sustain', 'ob=9&forte=2&mode=dice&tax-hits=0', { tax: 2, knockout: 1 }],
  ['sustain', 'ob=2&test=hold&will=3&mode=roll&roll=63', { success: 0 }],
  ['unwanted', 'ob=4', { outranks: expect.closeTo(6 / 36, 12) }],
  ['unwanted', 'ob=12', { outranks: 0 }],
  ['unwanted', 'ob=4&mode=roll&roll=46', { 'spirit-ob': 12, outranks: 1 }],
  ['unwanted', 'ob=4&mode=dice&total=9', { 'spirit-ob': 4, outranks: 0 }],
  ['matrix', 'slots=3&trait=lifepath', { 'device-ob': 9, 'extraction-ob': 4 }],
  ['matrix', 'slots=2&trait=priced&trait-cost=7', { 'device-ob': 6, 'extraction-ob': 7 }],
  ['matrix', 'mode=dice&extraction-hits=2&hits=3', { 'test-ob': 4, success: 0 }],
  ['matrix', 'mode=dice&extraction-hits=3&hits=3', { 'test-ob': 3, success: 1 }],
  ['conduit', '', { 'device-ob': 2, 'extraction-ob': 3 }],
  ['conduit', 'powerful=1', { 'device-ob': 4 }],
  ['multiplier', 'levels=1', { 'device-ob': 4, 'new-area': 2 }],
  ['multiplier', 'levels=5&area=miles', { 'device-ob': 8, 'new-area': 8 }],
])('bw-%s?%s', (id, query, results) => {
  expect(use(id, query).results).toMatchObject(results);
});

test('making a device matches every roll of both its tests', () => {
  let made = 0;
  for (const faces of everyRoll(6)) {
    const link = Math.sign(black(faces.slice(0, 2)) - 1);
    made += Number(black(faces.slice(2, link > 0 ? 6 : 5)) >= (link < 0 ? 3 : 2));
  }
  const { results } = use('conduit', 'craft=2&own-vessel=1&extraction=2&trait=priced&trait-cost=1');
  expect(results.success).toBeCloseTo(made / 6 ** 6, 12);
  expect(results).toMatchObject({ 'link-beaten': 0.25, 'link-met': 0.5, 'link-failed': 0.25 });
});

test('a Sustainer takes the skill of either of its spell’s elements', () => {
  expect(use('sustainer', 'spell-element=air&second-element=fire').text).toContain('Test Alchemy at Ob 5');
  expect(use('sustainer', 'spell-element=air&second-element=anima').text).toContain('Test Alchemy or Ritual at Ob 5');
});

test('sustaining asks only for the successes of the chosen test, and again when it changes', () => {
  expect(use('sustain', 'mode=dice').text).toContain('Enter Tax successes.');
  expect(use('sustain', 'mode=dice&test=hold').text).toContain('Enter Will successes.');
  const change = (entries, patch) => ({ ...entries, ...edit(calculators['bw-sustain'], entries, patch) });
  const switched = change(change({ mode: 'dice' }, { 'tax-hits': '3' }), { test: 'hold' });
  expect(use('sustain', String(new URLSearchParams(switched))).results).toEqual({});
});

test('the sustaining Tax never overtaxes, and each spell needs a Will die', () => {
  expect(use('sustain', 'ob=9&forte=2').text).not.toMatch(/overtax/i);
  expect(use('sustain', 'ob=9&forte=2&mode=dice&tax-hits=0').text).not.toMatch(/overtax/i);
  expect(use('sustain', 'will=3&sustained=3').alert).toContain('Spells sustained must be at most 2');
});

test('a day has 20 hours', () => {
  expect(inDays(43)).toEqual({ days: 2, hours: 3 });
});

test.each([
  ['sustain', 'ob=5&forte=4&forte-lost=2', 'You roll 2 dice of Forte against Ob 5.'],
  ['sustain', 'test=hold&ob=3&will=5&sustained=2', 'You roll 3 dice of Will against Ob 3.'],
  ['tax', 'ob=4&lynchpins=1&will=5&will-lost=2', 'You roll 3 dice of Will against Ob 5.'],
])('%s?%s says what to roll before any dice are entered', (id, query, pools) => {
  expect(use(id, `${query}&mode=dice`).text).toContain(pools);
});
