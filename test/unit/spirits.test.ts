import { expect, test } from 'vitest';
import { evaluate } from '../../src/rules/shadowrun/formula.ts';
import { optionalAllowance } from '../../src/rules/shadowrun/picks.ts';
import { immunityOf, spiritOf } from '../../src/rules/shadowrun/spirit.ts';
import { isDisrupted, spiritWounds } from '../../src/rules/shadowrun/spirit-damage.ts';
import { whoCan } from '../../src/rules/shadowrun/who-can.ts';
import { spiritPage } from '../../src/systems/shadowrun/spirits/SpiritPage.tsx';
import types from '../cases/spirits.json';
import { show } from '../support/show.ts';

const power = (id, rest = {}) => ({ id, title: id, summary: '', figures: [], link: '/', use: '', ...rest });
const air = {
  edition: 'sr6',
  attributes: types[0].offsets,
  initiative: { perForce: 2, add: 4, dice: 2 },
  astralInitiative: { perForce: 2, add: 0, dice: 3 },
  defenseRating: { perForce: 1, add: -2 },
  actions: {},
  movement: '',
  skills: ['Close Combat'],
  weaknesses: [],
  powers: [power('skill', { choose: ['Biotech', 'Piloting'], grantsSkill: true })],
  optional: [
    power('fear'),
    power('energy-aura', { choose: ['Cold', 'Electricity'] }),
    power('engulf', { variant: 'Air' }),
    power('innate-spell', { ask: 'A spell' }),
    power('skill', { choose: ['Biotech', 'Piloting'], grantsSkill: true }),
  ],
};
const page = (query) => show(spiritPage({ type: air, tiles: [] }), query);
const atForce = (force, type = air) => spiritOf(type, { force, optional: [], choices: [] });

test('optional powers come per 3 full points of Force, up to all there are', () => {
  expect([1, 2, 4, 5, 8].map((force) => optionalAllowance(force, 6))).toEqual([0, 0, 1, 1, 2]);
  expect(optionalAllowance(18, 4)).toBe(4);
});

test('no attribute or Defense Rating falls below 1', () => {
  expect(atForce(1)).toMatchObject({
    attributes: { body: 1, strength: 1, reaction: 5 },
    defenseRating: 1,
    initiative: { score: 6 },
    monitors: [{ boxes: 9 }],
  });
});

test.each([
  ['Magic + Agility', 13],
  ['close combat+Agility', 13],
  ['Sorcery + Magic', 5],
  ['Charisma × 5', 25],
  ['Force ÷ 2', 3],
  ['Willpower + higher of Body and Reaction', 14],
  ['Magic × 2 − 8', 2],
  ['−Magic', -5],
  ['Magic + Luck', Number.NaN],
  ['Magic ÷ 0', Number.NaN],
  ['Magic +', Number.NaN],
])('%s is %d for a Force 5 air spirit', (formula, value) => {
  expect(evaluate(formula, atForce(5).ratings)).toBe(value);
});

test('who can do both, and from what Force', () => {
  const found = whoCan(types, ['search', 'magical-guard']).map(({ spirit, lowestForce }) => [spirit.id, lowestForce]);
  expect(found).toEqual([
    ['guidance', 1],
    ['plant', 3],
  ]);
  expect(whoCan(types, ['venom', 'silence'])).toEqual([]);
});

test.each([
  ['force=31', 'Force must be a whole number from 1 to 30'],
  ['force=6&optional=venom', '“venom” is not on offer'],
  ['force=6&optional=energy-aura:fire', 'takes Cold or Electricity, not “fire”'],
  ['force=6&optional=fear:cold', 'fear takes no choice'],
  ['force=6&optional=energy-aura:cold,energy-aura:electricity', 'only once'],
  [`force=6&optional=innate-spell:${'x'.repeat(61)}`, 'at most 60 characters'],
  ['force=6&optional=skill:biotech&choices=skill:biotech', 'already has Biotech'],
])('%s is refused', (query, message) => {
  const { alert, results } = page(query);
  expect(alert).toContain(message);
  expect(results).toEqual({});
});

test('untidy picks are read, and a player’s own words stay text', () => {
  const { alert, text, document } = page(
    'force=9&optional=+Energy Aura : COLD ,,engulf:air,innate-spell:<b>Heal</b>&choices=skill:piloting',
  );
  expect(alert).toBeUndefined();
  expect(text).toContain('energy-aura: Cold');
  expect(text).toContain('innate-spell: <b>Heal</b>');
  expect(text).toContain('Piloting 9');
  expect(document.querySelector('h3 b')).toBeNull();
});

test.each([
  ['sr6', { stun: 5, physical: 5 }, false, 3],
  ['sr6', { stun: 6, physical: 5 }, true, 3],
  ['sr5', { stun: 10, physical: 9 }, false, 6],
  ['sr5', { stun: 5, physical: 5 }, false, 2],
  ['sr5', { stun: 0, physical: 10 }, true, 3],
  ['sr4', { stun: 11, physical: 0 }, true, 3],
])('a Force 6 air spirit in %s with %o: disrupted %s, %d dice lost', (edition, damage, disrupted, wounds) => {
  const spirit = atForce(6, { ...air, edition });
  expect([isDisrupted(spirit, damage), spiritWounds(spirit, damage)]).toEqual([disrupted, wounds]);
});

test('too many picks are named, and the stats stay without them', () => {
  const { alert, results, text } = page('force=5&optional=fear,engulf');
  expect(text).not.toContain('pick 1 more');
  expect(alert).toMatch(/Force 5 allows 1 optional power, not 2.*Drop fearDrop engulf/);
  expect(results).toMatchObject({
    body: 3,
    'defense-rating': 3,
    'defense-rating-normal': 8,
    'defense-rating-magic': 3,
  });
});

test.each([
  ['sr6', 0, { rating: 6, automaticHits: 6, soakDice: 10, harmless: 6 }],
  ['sr5', -2, { rating: 10, automaticHits: 5, soakDice: 20, harmless: 10 }],
  ['sr5', -1, { rating: 11, automaticHits: 6, soakDice: 21, harmless: 11 }],
  ['sr5', -30, { rating: 0, automaticHits: 0, soakDice: 10, harmless: 0 }],
  ['sr4', -2, { rating: 10, automaticHits: 0, soakDice: 20, harmless: 10 }],
])('Immunity at Force 6 and Body 10 in %s, against AP %d', (edition, ap, immunity) => {
  expect(immunityOf(atForce(6, { ...air, edition, attributes: types[2].offsets }), ap)).toEqual(immunity);
});
