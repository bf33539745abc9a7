import { h } from 'preact';
import { expect, test } from 'vitest';
import { opposedOdds } from '../../src/rules/shadowrun/spirit-roll.ts';
import { Roller } from '../../src/systems/shadowrun/spirits/roller/Roller.tsx';
import { everyRoll, show } from '../support/show.ts';

const roll = (edition, rollable, query) =>
  show({ View: (props) => h(Roller, { ...props, edition, rollable }), query: () => '' }, query);
const attack = (dice, limit) => ({ label: 'Engulf', purpose: 'attack', dice, limit });

test.each(['sr6', 'sr5', 'sr4'])('%s opposed odds agree with every fall of the dice', (edition) => {
  const lands = (hits, defence) => hits > defence || (edition === 'sr6' && hits === defence && hits > 0);
  const rules = { attack: lands, defense: (own, theirs) => !lands(theirs, own), test: (own, theirs) => own > theirs };
  const hitsOf = (faces, limit = 9) => Math.min(limit, faces.filter((face) => face > 4).length);
  for (const [own, theirs] of [
    [{ dice: 3 }, { dice: 2 }],
    [
      { dice: 3, limit: 2 },
      { dice: 2, limit: 1 },
    ],
    [{ dice: 0 }, { dice: 2 }],
    [{ dice: 2 }, { dice: 0 }],
  ]) {
    const falls = [...everyRoll(own.dice + theirs.dice)].map((faces) => [
      hitsOf(faces.slice(0, own.dice), own.limit),
      hitsOf(faces.slice(own.dice), theirs.limit),
    ]);
    const share = (holds) => falls.filter((hits) => holds(...hits)).length / falls.length;
    for (const [purpose, holds] of Object.entries(rules)) {
      const { success, tie } = opposedOdds(edition, purpose, own, theirs);
      expect(success).toBeCloseTo(share(holds), 12);
      expect(tie).toBeCloseTo(
        share((a, b) => a === b),
        12,
      );
    }
  }
});

test('1s on half the dice glitch in SR4 alone, and a limit caps the hits', () => {
  expect(roll('sr4', attack(4), 'roll=1156').results).toEqual({ hits: 2, glitch: 1 });
  expect(roll('sr6', attack(4), 'roll=1156').results).toEqual({ hits: 2, glitch: 0 });
  expect(roll('sr6', attack(4), 'roll=1112').shown.glitch).toBe('Critical glitch');
  expect(roll('sr5', attack(4, 3), 'roll=5656').results.hits).toBe(3);
});

test('a limit that the caster chooses caps the hits and the odds, and is its highest until it is set', () => {
  const cast = { label: 'Innate Spell', purpose: 'test', dice: 4, limit: 3, chosenLimit: 'Spell’s Force' };
  expect(roll('sr5', cast, 'roll=5656&own-limit=').results.hits).toBe(3);
  const { hits, success } = roll('sr5', cast, 'roll=5656&own-limit=1&against=1').results;
  expect(hits).toBe(1);
  expect(success).toBeCloseTo((1 - (2 / 3) ** 4) * (2 / 3), 12);
  expect(roll('sr5', cast, 'roll=5656&own-limit=4').alert).toMatch(/Spell’s Force.* from 1 to 3/);
});

test('initiative adds its dice, or in SR4 their hits', () => {
  const initiative = (score, dice, adds) => ({ label: 'Initiative', initiative: { score, dice, adds } });
  expect(roll('sr6', initiative(16, 2, 'total'), 'roll=36').results).toEqual({ 'initiative-score': 25 });
  expect(roll('sr4', initiative(5, 5, 'hits'), 'roll=56234').results).toEqual({ 'initiative-score': 7, glitch: 0 });
});

test('a soak adds its automatic hits, and the hits that fell have a chance of their own', () => {
  expect(roll('sr6', { label: 'Soak', purpose: 'soak', dice: 2, automaticHits: 6 }, 'roll=52').results.hits).toBe(7);
  expect(roll('sr6', attack(2), 'roll=52&against=1').results['success-now']).toBe(1);
  expect(roll('sr5', attack(2), 'roll=52&against=1').results['success-now']).toBeCloseTo(2 / 3, 12);
});

test.each([
  ['roll=565', 'Roll must be 4 faces'],
  ['roll=5670', 'Roll must be 4 faces'],
  ['roll=5656&against=lots', 'Opposing dice must be'],
  ['against=4&against-limit=-1', 'Their limit must be'],
])('%s names its field and gives no number', (query, message) => {
  const { alert, results } = roll('sr5', attack(4), query);
  expect(alert).toContain(message);
  expect(results).toEqual({});
});
