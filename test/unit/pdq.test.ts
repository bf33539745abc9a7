import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { everyRoll, SEEDED, show } from '../support/show.ts';
import { tools } from './tools.ts';

const use = (id, query) => show(tools[`pdq-${id}`], query);

const ROLLS = [...everyRoll(4)].map(([a, b, c, d]) => [a + b, c + d]);

const average = (of) => expect.closeTo(ROLLS.reduce((sum, roll) => sum + Number(of(...roll)), 0) / ROLLS.length, 12);

test('the odds match every fall of the four dice', async () => {
  const ranks = fc.constantFrom(-2, 0, 2, 4, 6);
  const property = fc.property(ranks, ranks, ranks, fc.integer({ min: 1, max: 20 }), (rank, spirit, type, number) => {
    const query = `rank=${rank}&spirit-rank=${spirit}&type-rank=${type}&tn=${number}&owed=${number}`;
    const over = (total, target) => Math.max(0, total - target);
    const spell = (mine, gm) => over(mine + rank, number) - over(gm + rank, 7 + type);
    const call = (mine, gm) => over(mine + rank, 7 + spirit) - over(gm + spirit, 7 + type);
    const gap = (mine, its) => mine + rank - its - spirit;
    expect(use('cast', query).results).toEqual({
      success: average((mine) => mine + rank >= number),
      effect: average((mine, gm) => over(spell(mine, gm), 0)),
      drain: average((mine, gm) => over(0, spell(mine, gm))),
    });
    expect(use('summon', query).results).toMatchObject({
      services: average((mine, gm) => mine + rank >= 7 + spirit && 1 + over(call(mine, gm), 0)),
      drain: average((mine, gm) => over(0, call(mine, gm))),
    });
    expect(use('banish', query).results).toEqual({
      success: average((mine, its) => gap(mine, its) >= number),
      services: average((mine, its) => Math.min(number, over(gap(mine, its), 0))),
      drain: average((mine, its) => over(0, gap(mine, its))),
    });
  });
  await fc.assert(property, { ...SEEDED, numRuns: 40 });
});

const SPELL = 'rank=2&tn=7&type-rank=2&mode=dice&gm-roll=9';

test.each([
  ['cast', `${SPELL}&my-roll=8`, { success: 1, effect: 1, drain: 0 }],
  ['cast', `${SPELL}&my-roll=8&spend=0`, { effect: 3, drain: 2 }],
  ['cast', `${SPELL}&my-roll=5`, { success: 1, effect: 0, drain: 2 }],
  ['cast', `${SPELL}&my-roll=4`, { success: 0, effect: 0, drain: 2 }],
  ['summon', 'spirit-rank=0&rank=0&mode=dice&my-roll=7&gm-roll=2', { success: 1, services: 1, qualities: 7 }],
  ['summon', 'spirit-rank=0&rank=0&type-rank=0&mode=roll&roll=5545&spend=1', { services: 3, drain: 1 }],
  ['banish', 'rank=2&spirit-rank=2&mode=roll&roll=3443', { success: 0, services: 0, drain: 0 }],
  ['banish', 'rank=2&spirit-rank=0&owed=3&mode=dice&my-roll=7&gm-roll=7', { success: 0, services: 2 }],
  ['banish', 'rank=2&spirit-rank=0&free=1&mode=dice&my-roll=12&gm-roll=7', { success: 1, damage: 7 }],
])('pdq-%s?%s', (id, query, results) => {
  expect(use(id, query).results).toMatchObject(results);
});

test.each([
  [`${SPELL}&my-roll=8&spend=3`, 'Successes spent on Drain must be from 0 to 2'],
  ['rank=3', 'Spell Quality must be a rank’s modifier: one of -2, 0, 2, 4, 6'],
  ['type-rank=', 'Runner Type must be'],
  ['mode=dice&my-roll=13', 'My 2d6 must be a whole number from 2 to 12'],
])('%s is refused', (query, message) => {
  expect(use('cast', query).alert).toContain(message);
  expect(use('cast', query).results).toEqual({});
});

test('an untidy rank, or its name, gives the clean link', () => {
  expect(use('cast', 'rank=+%2B4&type-rank=POOR').link).toBe(use('cast', 'rank=4&type-rank=-2').link);
});

test('summoning sets the five ranks side by side', () => {
  const rows = [...use('summon', 'rank=2').document.querySelector('tbody').children].slice(1);
  expect(rows.map((row) => [...row.querySelectorAll('td + td')].map((cell) => cell.textContent))).toEqual(
    [-2, 0, 2, 4, 6].map((rank) => Object.values(use('summon', `rank=2&spirit-rank=${rank}`).shown).slice(0, 3)),
  );
});

test('the steps say where a summoning’s first service comes from', () => {
  const { text, results } = use('summon', 'mode=dice&rank=4&spirit-rank=2&my-roll=8&gm-roll=2');
  expect(results.services).toBe(4);
  expect(text).toContain('3 kept for services, on top of the 1 that passing gives.');
});
