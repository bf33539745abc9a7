import { expect, test } from 'vitest';
import { average, percent } from '../../src/islands/words.ts';
import { atLeast, mean } from '../../src/rules/dice/distribution.ts';
import { glitchChance, hitOdds, rollPool } from '../../src/rules/shadowrun/pool.ts';
import { everyRoll, loaded } from '../support/show.ts';

test.each(['none', 'hit', 'reroll'])('the odds with boost %s match every way the dice can fall', (boost) => {
  for (const dice of [0, 1, 2, 3]) {
    const counts = Array(dice + 2).fill(0);
    let glitches = 0;
    for (const faces of everyRoll(dice * 2)) {
      const first = faces.slice(0, dice);
      const glitch = first.filter((face) => face === 1).length * 2 > dice;
      const firstHits = first.filter((face) => face > 4).length;
      const again = boost === 'reroll' && !glitch ? faces.slice(dice, 2 * dice - firstHits) : [];
      const hits = firstHits + again.filter((face) => face > 4).length + Number(boost === 'hit');
      expect(rollPool({ dice, boost }, loaded(faces.join('')))).toMatchObject({ hits, glitch });
      counts[hits]++;
      glitches += Number(glitch);
    }
    const odds = hitOdds({ dice, boost });
    for (const [hits, count] of counts.entries()) expect(odds[hits] ?? 0).toBeCloseTo(count / 36 ** dice, 12);
    expect(glitchChance({ dice, boost })).toBeCloseTo(glitches / 36 ** dice, 12);
  }
});

test('exploding 6s have no cap', () => {
  const one = hitOdds({ dice: 1, boost: 'explode' });
  expect(atLeast(one, 4)).toBeCloseTo(1 / 648, 15);
  expect(atLeast(one, 30) * 6 ** 29).toBeCloseTo(1 / 3, 12);
  expect(mean(hitOdds({ dice: 80, boost: 'explode' }))).toBeCloseTo(80 * 0.4, 9);
  expect(rollPool({ dice: 2, boost: 'explode' }, loaded(62665)).hits).toBe(4);
});

test('a huge pool still sums to 1', () => {
  expect(hitOdds({ dice: 1830 }).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 10);
});

test('6 and 1 are no glitch in SR6', () => {
  expect(rollPool({ dice: 2 }, loaded(61)).glitch).toBe(false);
});

test('a glitch is judged on the first roll, and bars the reroll', () => {
  expect(rollPool({ dice: 3, boost: 'reroll' }, loaded(112))).toMatchObject({ hits: 0, glitch: true, critical: true });
  expect(rollPool({ dice: 3, boost: 'reroll' }, loaded(122111))).toMatchObject({ hits: 0, glitch: false });
  expect(rollPool({ dice: 3, boost: 'explode' }, loaded(661_11))).toMatchObject({ hits: 2, glitch: false });
  expect(rollPool({ dice: 3, boost: 'hit' }, loaded(112))).toMatchObject({ hits: 1, critical: true });
});

test('only the impossible reads 0% and only the certain 100%', () => {
  const hits = hitOdds({ dice: 200 });
  expect([0, 1, 200, 201].map((least) => percent(atLeast(hits, least)))).toEqual(['100%', '>99.9%', '<0.1%', '0%']);
  expect([0.00096, 0.41428, 0.99904].map(percent)).toEqual(['<0.1%', '41.4%', '>99.9%']);
  expect([0, 0.004, 2.151].map(average)).toEqual(['0.0', '<0.1', '2.2']);
});
