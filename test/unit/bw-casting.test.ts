import { expect, test } from 'vitest';
import { everyRoll, show } from '../support/show.ts';
import { tools } from './tools.ts';

const cast = (query) => show(tools['bw-cast'], query);

test.each([
  ['ob=4', { 'test-ob': 4, release: 2, hours: 4 }],
  ['ob=4&lynchpins=1', { 'test-ob': 5, release: 1, hours: 4, 'tax-ob': 5 }],
  ['ob=3&conduit=none&heaven=1&lynchpins=1&extra-ob=2', { 'test-ob': 15, 'tax-ob': 4, hours: 3 }],
  ['ob=3&gift=hermitage&shared-element=1&conduit=none', { 'test-ob': 8, 'tax-ob': 3, release: 2 }],
  ['ob=2&ob-kind=stat&careful=1&circination=1&lynchpins=9', { hours: 12, release: 1, 'test-ob': 11 }],
  ['ob=2&ob-kind=stat&stat-hours=3', { hours: 3, release: 5 }],
  ['ob=2&ob-kind=range', { hours: 2, release: 5 }],
  ['skill=4&deed-doubles=1&persona=3&conduit=powerful&forks=1&help=2&relationship=3&ley-line=2', { dice: 20 }],
  ['skill=1&bonus=-5&fate=1', { dice: 0, success: 0 }],
])('%s', (query, results) => {
  expect(cast(query).results).toMatchObject(results);
});

test('Shards at Ob 2, with three successes and +2 Ob for the light, is cast and misses', () => {
  const shards = (hits) => cast(`mode=dice&ob=2&situational=2&hits=${hits}`).results;
  expect(shards(1)).toMatchObject({ success: 0, hit: 0, 'tax-ob': 2, tax: 2 });
  expect(shards(3)).toMatchObject({ success: 1, hit: 0, margin: 0 });
  expect(shards(5)).toMatchObject({ success: 1, hit: 1, margin: 1 });
  const odds = cast('ob=2&situational=2').results;
  expect(odds.success).toBeCloseTo(cast('ob=2').results.success, 12);
  expect(odds.hit).toBeCloseTo(cast('ob=4').results.success, 12);
  expect(odds.missed).toBeCloseTo(odds.success - odds.hit, 12);
});

test('the chart has a row for each lynchpin, with the figures that choosing it gives', () => {
  const rows = [...cast('ob=6&lynchpins=1').document.querySelectorAll('tbody tr')];
  expect(rows.map((row) => [...row.children].map((cell) => cell.textContent))).toEqual(
    [0, 1, 2].map((pins) => {
      const { shown } = cast(`ob=6&lynchpins=${pins}`);
      return [String(pins), shown.success, shown.release, shown['tax-ob']];
    }),
  );
});

test.each([
  ['', 3],
  ['&tax-forte=1&forte=3&forte-lost=1', 2],
])('Tax odds match every roll of Will%s', (more, stat) => {
  const shorts = [...everyRoll(3)].map((faces) => 5 - faces.filter((face) => face >= 3).length);
  const average = (of) => shorts.reduce((sum, short) => sum + Number(of(short)), 0) / shorts.length;
  for (const id of ['bw-cast', 'bw-tax']) {
    const { results } = show(tools[id], `ob=4&lynchpins=1&will=4&will-lost=1&will-shade=grey${more}`);
    expect(results['tax-success']).toBe(0);
    expect(results.tax).toBeCloseTo(
      average((short) => Math.min(short, stat)),
      12,
    );
    expect(results.knockout).toBeCloseTo(
      average((short) => short >= stat),
      12,
    );
    expect(results.overtax).toBeCloseTo(
      average((short) => short > stat),
      12,
    );
    expect(results.wound).toBeCloseTo(
      average((short) => Math.max(0, short - stat) * 4),
      12,
    );
  }
});

test('Tax to exactly 0 knocks you out unhurt, and overtax leaves out the lynchpins', () => {
  const failed = (hits) => cast(`mode=dice&ob=4&lynchpins=1&will=3&tax-hits=${hits}`).results;
  expect(failed(3)).toMatchObject({ tax: 2, knockout: 0, wound: 0 });
  expect(failed(2)).toMatchObject({ tax: 3, knockout: 1, wound: 0 });
  expect(failed(0)).toMatchObject({ tax: 3, knockout: 1, wound: 8 });
});

test('a failed roll leads on to the Tax, or to another choice with the same dice', () => {
  const rolled = 'mode=roll&skill=2&ob=3&will=2&gift=faith&roll=61262';
  expect(cast(`${rolled}&failure=tax`).results).toMatchObject({ success: 0, tax: 2, knockout: 1 });
  expect(cast(`${rolled}&failure=gift`).text).toContain('You face an affliction.');
  expect(cast(`${rolled}&failure=marriage`).results).not.toHaveProperty('tax');
});

test.each([
  ['ob=4&lynchpins=2', 'Lynchpins must be at most 1'],
  ['ob=21', 'Spell’s Ob must be a whole number from 1 to 20'],
  ['shade=blue', 'Shade must be one of black, grey, white'],
  ['persona=4', 'Persona must be a whole number from 0 to 3'],
  ['shared-element=1', 'needs the Gift of Hermitage'],
  ['will=3&will-lost=3', 'Will dice down must be at most 2'],
  ['mode=dice&will=3&tax-hits=4', 'Tax successes must be at most 3'],
  ['mode=dice&skill=1&bonus=-1&hits=1', 'My successes must be at most 0'],
])('%s is refused', (query, message) => {
  expect(cast(query)).toMatchObject({ alert: expect.stringContaining(message) });
  expect(cast(query).results).toEqual({});
});

test('the largest casting still gives a real chance', () => {
  const obstacles = 'ob=20&careful=1&lynchpins=19&conduit=none&heaven=1&extra-ob=20&situational=20';
  const { results, shown } = cast(`${obstacles}&skill=1&fate=1&deed-rerolls=1`);
  expect(results).toMatchObject({ 'test-ob': 119, 'tax-ob': 39, hours: 40, release: 1 });
  expect(shown).toMatchObject({ success: '<0.1%', hit: '<0.1%' });
});
