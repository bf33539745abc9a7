import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { contestOdds } from '../../src/rules/shadowrun/contest.ts';
import { banishingForGood } from '../../src/rules/shadowrun/sr6/free-banishing.ts';
import { freeBinding } from '../../src/rules/shadowrun/sr6/free-binding.ts';
import { SEEDED, show } from '../support/show.ts';
import { conjurers, expectClose, naiveAttempts, naiveMeans } from './conjurers.ts';
import { tools } from './tools.ts';

const rating = fc.integer({ min: 1, max: 8 });

test('binding matches naive enumeration, for mundanes too', async () => {
  const property = fc.property(conjurers, rating, fc.nat(3), (someone, force, magic) => {
    const who = { ...someone, magic };
    const attempts = naiveAttempts(who, {
      attribute: who.willpower,
      spiritDice: force,
      drainValue: (_, net) => force - net,
    });
    const naive = naiveMeans(attempts, ({ net, drain, physical, knockout, death }) => ({
      success: net > 0,
      drain,
      physical,
      knockout,
      death,
    }));
    expectClose(contestOdds(freeBinding(who, force)), naive);
  });
  await fc.assert(property, SEEDED);
});

test('banishing for good matches naive enumeration, and brings no Drain', async () => {
  const property = fc.property(conjurers, rating, rating, (who, force, edge) => {
    const attempts = naiveAttempts(who, { attribute: who.willpower, spiritDice: force + edge, drainValue: () => 0 });
    expectClose(
      contestOdds(banishingForGood(who, force, edge)),
      naiveMeans(attempts, ({ net }) => ({ success: net > 0, drain: 0 })),
    );
  });
  await fc.assert(property, SEEDED);
});

test('a glitch gives the spirit a round, and a critical glitch frees it', () => {
  const bind = (query) => show(tools['sr6-bind-free'], `mode=dice&force=4&magic=0&${query}`);
  expect(bind('hits=3&ones=7&spirit-hits=1').text).toContain('one Combat Round');
  expect(bind('hits=3&spirit-hits=1').results).toMatchObject({
    services: 2,
    drain: 2,
    physical: 1,
    reagents: 100,
    hours: 4,
  });
  expect(bind('ones=7').text).toContain('any services it owed are lost');
});

test('net hits wear down the Edge that is left', () => {
  const banish = (query) => show(tools['sr6-banish-free'], `force=5&spirit-edge=5&${query}`);
  expect(banish('edge-lost=3').results).toMatchObject(show(tools['sr6-banish'], 'force=5&owed=2').results);
  expect(banish('mode=dice&hits=4&spirit-hits=2').text).toContain('It stays, with 3 Edge');
  expect(banish('edge-lost=5').alert).toContain('Edge it has lost must be from 0 to 4');
  expect(banish('edge-lost=5&test=for-good').shown.dice).toBe('12 vs 10');
  expect(banish('test=for-good&mode=dice&hits=3&spirit-hits=3').results).toEqual({ success: 0 });
});

test('a spirit that goes free trades new powers for metamagics', () => {
  expect(show(tools['sr6-go-free'], 'force=7&metamagics=2').results).toMatchObject({ edge: 7, powers: 5, grade: 7 });
  expect(show(tools['sr6-go-free'], 'force=2&metamagics=3').alert).toContain('Metamagics must be from 0 to 2');
});
