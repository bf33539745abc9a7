import { expect, test } from 'vitest';
import { addAskedWords } from '../../src/integrations/after-build/search-asked.ts';
import { readNames } from '../../src/search/names.ts';
import { readQuestion } from '../../src/search/question.ts';
import { likeliest, rank, settled } from '../../src/search/rank.ts';
import { excerptOf, marked } from '../../src/search/sentences.ts';
import { keywordsOf, stemOf } from '../../src/search/words.ts';
import { forceIn } from '../../src/systems/shadowrun/search/index.ts';

const page = (address, title, summary = '', aliases = [], kind = 'page', editions = []) => [
  address,
  title,
  summary,
  address.match(/^\/(new|old)\//)?.slice(1) ?? [],
  kind,
  aliases,
  editions,
];

/** Two made-up games, so that a change to the real pages can't move these results. */
const LISTINGS = [
  page('/new/', 'Front', '', [], 'front'),
  page('/old/', 'Front', '', [], 'front'),
  page('/old/brewing/', 'Brewing'),
  page('/new/brewing-tool/', 'Brewing', '', [], 'tool'),
  page('/glossary/#brewing', 'Brewing', '', [], 'term'),
  page('/new/brewing/', 'Brewing'),
  page('/new/kitchen/', 'Kitchen', 'Where the kettle lives.'),
  page('/new/pots/', 'Pots', '', ['kettle sizes']),
  page('/new/kettles/', 'Kettle care'),
  page('/old/samovar/', 'Samovar'),
  page('/new/fermentation/', 'Fermentation'),
  page('/new/straining/', 'Straining', '', [], 'page', ['/old/straining/']),
  page('/old/straining/', 'Straining', '', ['sieve'], 'page', ['/new/straining/']),
  page('/compare/', 'Compare', 'Brewing in each game.'),
];

const namesOf = (listings = LISTINGS) =>
  readNames({
    systems: [
      { id: 'new', label: 'New', names: ['second printing'] },
      { id: 'old', label: 'Old', names: ['first printing'] },
    ],
    synonyms: [['samovar', 'urn']],
    slang: [['big pot', 'samovar']],
    listings,
  });

/** A score alone stands for a word that is near no other. */
const foundAs = (score) => (typeof score === 'number' ? { score, places: [] } : score);

function ranking(query, { reading, texts, names = namesOf() } = {}) {
  const scores = texts?.map(
    (text) => new Map(Object.entries(text).map(([address, score]) => [address, [score].flat().map(foundAs)])),
  );
  return rank(readQuestion(query, names), names, reading, scores);
}

const matches = (query, options) => ranking(query, options).matches;
const addresses = (found) => found.map(({ entry }) => entry.address);
const found = (query, options) => addresses(matches(query, options));

test('filler goes, and inflections and spellings share a stem', () => {
  expect(keywordsOf('How does a spirit’s Élan work at 6?')).toEqual(['spirits', 'elan']);
  expect(['materialisation', 'armour', 'metres', 'defence'].map(stemOf)).toEqual(
    ['materializes', 'armor', 'meter', 'defense'].map(stemOf),
  );
});

test('a word counts most in a title, then in an alias, then in a summary', () => {
  expect(found('kettle')).toEqual(['/new/kettles/', '/new/pots/', '/new/kitchen/']);
});

test('a whole alias beats a title with one of its words', () => {
  expect(found('what sizes of kettle')[0]).toBe('/new/pots/');
});

test('a rare word outweighs a common one', () => {
  expect(found('brewing fermentation')[0]).toBe('/new/fermentation/');
});

test('a rule comes before its calculator, its term, and another system’s rule', () => {
  expect(found('brewing', { reading: 'new' }).slice(0, 4)).toEqual([
    '/new/brewing/',
    '/new/brewing-tool/',
    '/glossary/#brewing',
    '/old/brewing/',
  ]);
});

test('the system being read comes first, unless the subject belongs to another', () => {
  expect(found('brewing', { reading: 'old' })[0]).toBe('/old/brewing/');
  expect(found('kitchen samovar')).toContain('/old/samovar/');
  const score = (reading) => matches('samovar', { reading })[0].score;
  expect(score('new')).toBe(score('old'));
});

test('naming a system leaves the others out, naming only it opens its front, and naming two compares them', () => {
  expect(found('brewing first printing').filter((address) => address.startsWith('/new/'))).toEqual([]);
  expect(found('frist printing')).toEqual(['/old/']);
  expect(found('brewing first printing vs second printing')[0]).toBe('/compare/');
});

test.for([
  ['half typed', 'samo', '/old/samovar/'],
  ['misspelt', 'samovra', '/old/samovar/'],
  ['spelt by its consonants', 'firmintetian', '/new/fermentation/'],
  ['a synonym', 'urn', '/old/samovar/'],
  ['slang', 'a big pot', '/old/samovar/'],
  ['typed apart', 'samo var', '/old/samovar/'],
  ['nonsense', 'aardvark', undefined],
])('a word that is %s', ([, query, first]) => {
  expect(found(query)[0]).toBe(first);
});

test('the text finds a page that no name does, but does not outrank a title', () => {
  const ranked = found('fermentation', { texts: [{ '/new/fermentation/': 0.1, '/new/kitchen/': 1 }] });
  expect(ranked[0]).toBe('/new/fermentation/');
  const names = namesOf();
  names.learn('scullery', 'new');
  expect(found('scullery', { names, texts: [{ '/new/pots/': 0.5, '/new/kitchen/': 1 }] })).toEqual([
    '/new/kitchen/',
    '/new/pots/',
  ]);
});

test('only a name that settles the question shows before the text is searched', () => {
  expect(settled(ranking('fermentation')).entry.address).toBe('/new/fermentation/');
  expect(found('lives')).toEqual(['/new/kitchen/']);
  expect(settled(ranking('lives'))).toBeUndefined();
});

test('there are at most eight results, and none far behind the best', () => {
  const many = Array.from({ length: 15 }, (_, place) => page(`/new/${place}/`, 'Teapot'));
  expect(found('teapot', { names: namesOf(many) })).toHaveLength(8);
  expect(found('fermentation', { texts: [{ '/new/kitchen/': 0.1 }] })).toEqual(['/new/fermentation/']);
});

test('a rule shows once, in the reader’s edition, unless only another edition has any of the question', () => {
  expect(found('straining')).toEqual(['/new/straining/']);
  expect(found('straining', { reading: 'old' })).toEqual(['/old/straining/']);
  expect(found('straining sieve')).toEqual(['/new/straining/']);
  expect(found('sieve')).toEqual(['/old/straining/']);
  expect(settled(ranking('sieve'))).toBeUndefined();
});

test('words in one section beat the same words spread over a page', () => {
  const names = namesOf();
  names.learn('scullery ladle', 'new');
  const texts = [
    { '/new/kitchen/': [1, 0], '/new/pots/': [0, 1] },
    { '/new/kitchen/': [0, 1], '/new/pots/': [0, 1] },
  ];
  expect(found('scullery ladle', { names, texts })).toEqual(['/new/pots/', '/new/kitchen/']);
});

test('words that stand together in a section beat the same words far apart in one', () => {
  const names = namesOf();
  names.learn('scullery ladle', 'new');
  const at = (place) => ({ score: 1, places: [place] });
  const texts = [
    { '/new/kitchen/': at(3), '/new/pots/': at(3) },
    { '/new/kitchen/': at(30), '/new/pots/': at(4) },
  ];
  expect(found('scullery ladle', { names, texts })).toEqual(['/new/pots/', '/new/kitchen/']);
});

test('names give a guess only when one page is well ahead', () => {
  expect(likeliest(ranking('where the samovar lives')).entry.address).toBe('/old/samovar/');
  const twins = namesOf([page('/new/a/', 'Teapot'), page('/new/b/', 'Teapot')]);
  expect(likeliest(ranking('teapot', { names: twins }))).toBeUndefined();
});

test('chatter does not take a question from its subject', () => {
  const names = namesOf([...LISTINGS, page('/new/confusion/', 'Confusion')]);
  expect(found('hi folks, totally confused by fermentation', { names })[0]).toBe('/new/fermentation/');
  expect(found('confused', { names })).toEqual(['/new/confusion/']);
});

test('an excerpt is the sentence with most of the question, and a title alone gets the summary', () => {
  const names = namesOf();
  names.learn('ladle hangs', 'new');
  const long = `${'Sweep well. '.repeat(40)}`;
  const sections = [
    ['', '', [], 1],
    ['floor', 'The floor', ['A ladle may fall here.'], 1],
    ['wall', 'The wall', [`${long}Each ladle hangs on a hook. ${long}`], 1],
  ];
  const entry = names.entries.find(({ title }) => title === 'Kitchen');
  const termsOf = (query, texts) => ranking(query, { names, texts }).terms;
  const terms = termsOf('where do kitchen ladles hang?', [
    {},
    { '/new/kitchen/': [0, 1, 1] },
    { '/new/kitchen/': [0, 0, 1] },
  ]);
  const { anchor, text } = excerptOf(entry, sections, terms);
  expect([anchor, text.slice(0, 27)]).toEqual(['wall', 'Each ladle hangs on a hook.']);
  expect(text.length).toBeLessThanOrEqual(280);
  expect(marked('Each ladle hangs.', terms)).toEqual(['Each ', 'ladle', ' ', 'hangs', '.']);
  expect(excerptOf(entry, sections, termsOf('kitchen')).text).toBe('Where the kettle lives.');
});

test('players’ words go to the sections that they are listed under, and a wrong address is a mistake', () => {
  const at = (anchor) => ({ section: [anchor, '', [], 1], asked: [] });
  const pages = new Map(['/new/pots/', '/old/pots/'].map((address) => [address, [at(''), at('lids')]]));
  addAskedWords(pages, '# A note\n/*/pots/#lids\ncovers\n/old/pots/\npans');
  expect([...pages.values()].flat().map(({ asked }) => asked)).toEqual([[], ['covers'], ['pans'], ['covers']]);
  expect(() => addAskedWords(pages, '/new/pots/#lid\ncovers')).toThrow(/asked.txt.*Did you mean "\/new\/pots\/#lids"/s);
});

test.for([
  ['fire 6', '6'],
  ['force 5 man', '5'],
  ['spirit of air 12', '12'],
  ['my f8 fire spirit took 4 boxes', '8'],
  ['fire spirit 4 boxes', undefined],
  ['2 fire spirits', undefined],
  ['force 4 or force 6 fire spirit', undefined],
])('the Force in “%s” is %s', ([query, force]) => {
  expect(forceIn(query.split(' '))).toBe(force);
});
