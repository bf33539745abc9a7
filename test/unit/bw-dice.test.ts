import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { passChance, rollPool, successOdds } from '../../src/rules/burning-wheel/pool.ts';
import { countHits } from '../../src/rules/dice/roll.ts';
import { loaded, SEEDED } from '../support/show.ts';

const LOWEST = { black: 4, grey: 3, white: 2 };

/** Follows every face of every die, straight from the rules, until the Ob is met or the dice run out. */
function naive(lowest, need, dice, failed, deed, fate) {
  if (need <= 0) return 1;
  if (dice === 0) {
    if (deed) return naive(lowest, need, failed, 0, false, fate);
    return fate && failed > 0 && need === 1 ? (7 - lowest) / 6 : 0;
  }
  let chance = 0;
  for (let face = 1; face <= 6; face++) {
    const scores = Number(face >= lowest);
    chance += naive(lowest, need - scores, face === 6 ? dice : dice - 1, failed + 1 - scores, deed, fate) / 6;
  }
  return chance;
}

test.each(Object.keys(LOWEST))('open-ended %s odds match every way the dice can fall, with any artha', (shade) => {
  for (const [deed, fate] of [0, 1, 2, 3].map((bits) => [bits > 1, bits % 2 === 1])) {
    for (const dice of [0, 1, 2, 3]) {
      for (const ob of [1, 2, 3, 4]) {
        const right = naive(LOWEST[shade], ob, dice, 0, deed, fate);
        expect(passChance({ dice, shade, openEnded: { deed, fate } }, ob)).toBeCloseTo(right, 12);
      }
    }
  }
});

test('explosions have no cap', () => {
  const one = { dice: 1, shade: 'black', openEnded: {} };
  expect(passChance(one, 4)).toBeCloseTo(1 / 432, 15);
  expect(passChance(one, 140) * 6 ** 139).toBeCloseTo(1 / 2, 10);
  expect(passChance({ dice: 3, shade: 'white' }, 4)).toBe(0);
});

test('2, 2, 2, 4 scores 1 black, 1 grey and 4 white', () => {
  expect(Object.keys(LOWEST).map((shade) => countHits(rollPool({ dice: 4, shade }, loaded(2224))))).toEqual([1, 1, 4]);
});

test.each([
  ['a closed test’s 6s earn nothing', undefined, '66', 2],
  ['6s earn dice, which may earn more', {}, '61664', 4],
  ['Fate rerolls a failed extra die, and its 6 earns nothing', { fate: true }, '6416', 3],
  ['Fate needs a failed die', { fate: true }, '45', 2],
  ['a Deed rerolls every failure, and its 6s earn dice', { deed: true }, '12645', 3],
  ['Fate follows the Deed', { deed: true, fate: true }, '12415', 2],
  ['a Deed can leave Fate nothing to reroll', { deed: true, fate: true }, '1244', 2],
])('%s', (_, openEnded, faces, successes) => {
  const dice = rollPool({ dice: 2, shade: 'black', openEnded }, loaded(faces));
  expect([dice.length, countHits(dice)]).toEqual([faces.length, successes]);
});

test('odds sum to 1, and neither a die nor artha ever hurts', async () => {
  const sizes = [fc.nat(60), fc.integer({ min: 1, max: 60 }), fc.constantFrom(...Object.keys(LOWEST))];
  const property = fc.property(...sizes, fc.boolean(), (dice, ob, shade, deed) => {
    const pool = { dice, shade, openEnded: { deed } };
    const fated = { ...pool, openEnded: { deed, fate: true } };
    expect(successOdds(fated, ob).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 10);
    expect(Math.min(...successOdds(fated, ob))).toBeGreaterThanOrEqual(0);
    for (const better of [fated, { ...pool, dice: dice + 1 }])
      expect(passChance(better, ob)).toBeGreaterThanOrEqual(passChance(pool, ob) - 1e-12);
  });
  await fc.assert(property, SEEDED);
});
