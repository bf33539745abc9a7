import { expect, test } from 'vitest';
import { edit } from '../../src/calculators/changes.ts';
import { readQuery } from '../../src/islands/query.ts';
import { show } from '../support/show.ts';
import { calculators, tools } from './tools.ts';

// Four dice of mine, then the spirit's (two in SR6, and one before it), then two for Drain.
const SMALL = 'magic=2&skill=2&willpower=1&drain-attribute=1&force=1&mode=roll';
const rolled = (id, query) => show(tools[id], `${SMALL}&${query}`);

test.each([
  ['sr6-summon', 'roll=54215522&late=reroll-die&spare=6', { services: 0 }],
  ['sr6-summon', 'roll=54215522&late=reroll-die&late-count=2&spare=66', { services: 1 }],
  ['sr6-summon', 'roll=54215522&late=reroll-hit&late-count=2&spare=23', { services: 1, drain: 0 }],
  ['sr6-summon', 'roll=54422222&late=raise-four&late-count=2', { services: 3 }],
  ['sr6-summon', 'roll=51112222&late=raise-one', { services: 1, glitch: 0 }],
  ['sr6-summon', 'roll=51112222&late=reroll-die&spare=5', { services: 2, glitch: 1 }],
  ['sr6-summon', 'roll=52222222&late=hit', { services: 2 }],
  ['sr6-summon', 'roll=52222222&late=reroll&spare=552', { services: 3 }],
  ['sr6-summon', 'roll=52225522&late-drain=reroll-die&spare=5', { drain: 1 }],
  ['sr5-summon', 'roll=5522222&late=reroll&spare=55', { services: 1 }],
  ['sr5-summon', 'roll=5522222&edge=2&late=push&spare=625', { services: 4 }],
  ['sr5-summon', 'roll=1112222&late=reroll&spare=5222', { services: 1, glitch: 1 }],
  ['sr5-summon', 'roll=1115222&late=soften', { glitch: 0 }],
  ['sr5-summon', 'roll=1112222&late=soften', { glitch: 1 }],
  ['sr5-summon', 'roll=2222222&late=reroll&late-drain=reroll&spare=522255', { services: 1, drain: 0 }],
  ['sr4-summon', 'roll=1112222&late=calm', { glitch: 0 }],
  ['sr6-summon', 'mode=dice&hits=1&late=reroll&late-hits=2', { services: 3 }],
  ['sr6-summon', 'mode=dice&spirit-hits=2&late-drain=reroll&drain-ones=1&late-drain-hits=2', { drain: 0 }],
  // A Long Shot: the 6 earns no die, though in SR5 it does.
  ['sr4-summon', 'bonus=-4&boost=explode&edge=2&roll=62222', { services: 1 }],
  ['sr5-summon', 'bonus=-4&boost=explode&edge=2&roll=625222', { services: 2 }],
])('%s with %s', (id, query, right) => {
  const page = show(tools[id], `${query.includes('mode=') ? SMALL.replace('&mode=roll', '') : SMALL}&${query}`);
  expect(page.results).toMatchObject(right);
});

test.each([
  ['sr6-summon', 'roll=11152222&late=reroll&spare=555', 'can’t be used on the dice that fell'],
  ['sr6-summon', 'roll=55222222&late=raise-four', 'can’t be used on the dice that fell'],
  ['sr6-summon', 'roll=44442222&late=raise-four&late-count=4', 'How many must be from 1 to 3'],
  ['sr6-summon', 'roll=55222222&late=hit&late-drain=hit', 'only once on a test and its Drain'],
  ['sr5-summon', 'boost=reroll&late=push', 'only once on a test'],
  ['sr5-summon', 'roll=5522222&late=push', 'My Edge attribute must be'],
])('%s refuses %s', (id, query, message) => {
  expect(rolled(id, query).alert).toContain(message);
});

test.each([
  ['drain-ones=2', 'can’t be used on the dice that fell'],
  ['drain-ones=3', '1s on the first Drain roll must be from 0 to 2'],
  ['drain-ones=1&drain-hits=2', 'Drain hits must be from 0 to 1'],
])('an SR6 reroll of my own Drain dice is refused with %s', (query, message) => {
  const mine = `${SMALL.replace('=roll', '=dice')}&spirit-hits=2&late-drain=reroll&${query}`;
  expect(show(tools['sr6-summon'], mine).alert).toContain(message);
});

test('a boost keeps the dice that fell, and buying it again brings the same new dice', () => {
  let entries = readQuery(`${SMALL}&roll=52222222`);
  const choose = (late, random) => {
    entries = { ...entries, ...edit(calculators['sr6-summon'], entries, { late }, () => random) };
  };
  choose('reroll', 0.3);
  choose('none', 0.99);
  choose('reroll', 0.99);
  expect(entries).toMatchObject({ roll: '52222222', spare: '222' });
});

test('My dice asks for the hits on the new dice', () => {
  const entries = { mode: 'dice', hits: '2' };
  const next = { ...entries, ...edit(calculators['sr6-summon'], entries, { late: 'reroll' }, Math.random) };
  expect(show(tools['sr6-summon'], tools['sr6-summon'].query(next)).text).toContain('Enter Hits on the new dice.');
});

test('SR4 Edge dice do not explode when they are all that is left', () => {
  const alone = 'magic=1&skill=1&bonus=-2&force=1&boost=explode&edge=1&mode=dice&hits=2';
  expect(show(tools['sr4-summon'], alone).alert).toContain('My hits must be from 0 to 1');
  const late = `${alone.replace('boost=explode', 'late=push').replace('hits=2', 'hits=0')}&late-hits=2`;
  expect(show(tools['sr4-summon'], late).alert).toContain('Hits on the new dice must be from 0 to 1');
  expect(show(tools['sr5-summon'], alone).results.services).toBe(2);
});
