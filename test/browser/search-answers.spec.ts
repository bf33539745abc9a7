// These ask the built site's index from Node. They are here because this suite has the built site.
import { test as base, expect } from '@playwright/test';
import { missed, questionsIn, searchIn } from '../support/search-in-node.ts';
import { DIST } from './sites.ts';

const test = base.extend({
  search: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const search = await searchIn(DIST);
      await use(search);
      await search.stop();
    },
    { scope: 'worker' },
  ],
});

const firstFor = async (search, query, reading) => (await search.full(query, reading)).results[0];

for (const [set, share] of [
  ['sample', 1],
  ['tuning', 0.9],
  ['forum-sample', 0.9],
  ['forum-tuning', 0.9],
]) {
  test(`at least ${share * 100}% of the ${set} questions find their answer first`, async ({ search }) => {
    const questions = questionsIn(set);
    const misses = await missed(search, questions);
    expect(1 - misses.length / questions.length, JSON.stringify(misses)).toBeGreaterThanOrEqual(share);
  });
}

test('at least 85% of the unseen questions find their answer first', async ({ search }) => {
  const questions = questionsIn('unseen');
  // Only the count is shown: whoever reads the misses has begun to tune to them.
  expect(1 - (await missed(search, questions)).length / questions.length).toBeGreaterThanOrEqual(0.85);
});

test('no unseen question is among those that search was tuned to', () => {
  const plain = (set) => questionsIn(set).map(({ query }) => query.toLowerCase().replace(/[^a-z0-9 ]/g, ''));
  const seen = new Set(['sample', 'tuning', 'forum-sample', 'forum-tuning'].flatMap(plain));
  expect(plain('unseen').filter((query) => seen.has(query)).length).toBe(0);
});

for (const [query, address, reading] of [
  ['I’m confused by engulf', '/sr6/powers/engulf/'],
  ['how to read a spirit’s stat block when conjuring', '/sr6/spirits/'],
  ['tax from sorcery', '/bw/failed-castings/'],
  ['5/10/+5', '/sr6/spirits/'],
  ['10/15/+1', '/sr6/spirits/'],
  ['spirit initiative', /^\/sr6\/(fighting-)?spirits\/$/],
  ['spirit weakness', /^\/sr6\/(fighting-)?spirits\/$/],
  ['attack rating', /^\/sr6\/(fighting-)?spirits\/$/],
  ['dran', '/sr6/drain/'],
  ['truename', '/sr6/true-names/'],
  ['rest', '/sr6/recovery/'],
  ['how do spirits work in 5th', '/sr5/spirits/'],
  ['spirit pacts', '/not-covered/#spirit-pacts'],
  ['ally spirits', '/not-covered/#sr4-allies', 'sr4'],
  ['binding', '/sr6/binding/'],
  ['binding', '/sr5/binding/', 'sr5'],
  ['binding power', '/sr5/powers/binding/', 'sr5'],
  ['venom', '/sr4/powers/venom/', 'sr4'],
  ['[6E] venom', '/sr6/powers/venom/', 'sr4'],
  ['sr5 force 5 man', '/sr5/spirits/man/'],
]) {
  test(`“${query}”${reading ? ` from ${reading}` : ''} finds ${address}`, async ({ search }) => {
    const { entry } = await firstFor(search, query, reading);
    expect(entry.address).toMatch(typeof address === 'string' ? new RegExp(`^${address}$`) : address);
  });
}

for (const [what, query, address, anchor, text] of [
  ['a heading’s section', 'how long does a spirit stay', '/sr6/summoning/', /^duration$/, /sunrise/],
  ['a table’s row', 'sr5 shinto drain attribute', '/sr5/traditions/', /text=Shinto|shinto/, /^Shinto.*Charisma/],
  ['a spirit’s attacks', 'sr5 fire spirit unarmed attack', '/sr5/spirits/fire/', /^attacks$/, /Unarmed/],
  ['a ruling', 'does a water engulf leave its victim wet', '/sr6/powers/engulf/', /Wet|water-engulf/, /Wet\? .*Yes/],
  [
    'a ruling’s reason',
    'sr6 allergen organised play erratum',
    '/sr6/fighting-spirits/',
    /^\/rulings\/#sr6-/,
    /^Why.*organised play/,
  ],
  [
    'a section that has none of my words',
    'sr5 doctor or stim patch for drain',
    '/sr5/recovery/',
    /^shortcuts$/,
    /^No\./,
  ],
  ['in the text of another system', 'jhars', '/bw/localisation/', /^ley-lines$/, /Jhars/],
  ['a term', 'BWC', '/glossary/#bwc', /^$/, /Codex/],
]) {
  test(`a result may be ${what}`, async ({ search }) => {
    expect(await firstFor(search, query)).toMatchObject({
      entry: { address },
      anchor: expect.stringMatching(anchor),
      text: expect.stringMatching(text),
    });
  });
}

test('a sentence with worked figures says which inputs they are for', async ({ search }) => {
  expect((await firstFor(search, 'sr5 fire spirit unarmed attack')).inputs).toBe('Force 4');
});

test('a stat block’s pools are in its sentences', async ({ search }) => {
  expect((await firstFor(search, 'sr5 fire spirit unarmed attack')).text).toMatch(/: 10 dice, limit 6; \d+ /);
});

test('the script and the names both fit in what search may fetch ahead', async ({ search }) => {
  expect((await search.source.fetchIndex('ahead')).map(([address]) => address)).toEqual([
    expect.stringMatching(/search-box.*js$/),
    '/rules/search/names.json',
  ]);
});

test('every page is among the first three results for its title', async ({ search }) => {
  const pages = (await search.source.fetchIndex('names')).listings.filter(([, , , , kind]) => kind === 'page');
  expect(pages.length).toBeGreaterThan(200);
  const misses = [];
  for (const [address, title, , [reading]] of pages) {
    const { results } = await search.full(title, reading);
    if (!results.slice(0, 3).some(({ entry }) => entry.address === address)) misses.push(address);
  }
  expect(misses).toEqual([]);
});

test('every subject that is not covered is the first result for its title', async ({ search }) => {
  const gaps = (await search.source.fetchIndex('names')).listings.filter(([, , , , kind]) => kind === 'gap');
  expect(gaps.length).toBeGreaterThan(20);
  // A title that names two editions asks how they compare, so those are asked from one of them.
  const questions = gaps.map(([address, title, , systems]) => ({
    query: title.replace(/ in SR5 and SR4$/, ''),
    reading: systems[0],
    first: [address],
  }));
  expect(await missed(search, questions)).toEqual([]);
});

test('a type’s name and a number find that spirit, in every edition', async ({ search }) => {
  const { listings } = await search.source.fetchIndex('names');
  const questions = listings.flatMap(([address]) => {
    const [, reading, type] = address.match(/^\/(\w+)\/spirits\/(\w+)\/$/) ?? [];
    return type ? [`${type} 6`, `force 5 ${type}`].map((query) => ({ query, reading, first: [address] })) : [];
  });
  expect(questions).toHaveLength(60);
  expect(await missed(search, questions)).toEqual([]);
});
