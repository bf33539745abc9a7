// The stored and exported format, which docs/table.md describes. What a player has stored must open in every
// later release: to change this, raise VERSION, migrate in `readTable`, and keep the old sample as a test.
import * as v from 'valibot';

export const FORMAT = 'conjury-table';
export const VERSION = 1;
export const LONGEST_NAME = 80;
export const LONGEST_NOTE = 500;

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const name = v.pipe(text(LONGEST_NAME), v.nonEmpty('A name can’t be empty'));
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
/** A calculator's inputs, as in the query of its link. */
const query = text(8000);
const attribute = whole(1, 20);
const skill = whole(0, 20);
const tally = whole(0, 999);
const rank = v.picklist([-2, 0, 2, 4, 6]);
const shade = v.picklist(['black', 'grey', 'white']);

const allDifferent = (keys: string[]) => new Set(keys).size === keys.length;

function listOf<Item extends v.GenericSchema<{ id: string }>>(item: Item) {
  return v.pipe(
    v.array(item),
    v.check((items) => allDifferent(items.map((one) => one.id)), 'Two entries have the same id'),
  );
}

const shadowrunner = v.strictObject({
  id,
  name,
  system: v.picklist(['sr6', 'sr5', 'sr4']),
  traits: v.strictObject({
    magic: whole(0, 20),
    skill,
    banishing: skill,
    binding: skill,
    willpower: attribute,
    'drain-attribute': attribute,
    body: attribute,
    edge: skill,
    'stun-taken': tally,
    'physical-taken': tally,
  }),
  spirits: listOf(
    v.strictObject({
      id,
      type: text(LONGEST_NAME),
      force: whole(1, 30),
      services: tally,
      damage: tally,
      optional: query,
      choices: query,
      sunrise: v.boolean(),
      sunset: v.boolean(),
    }),
  ),
  allies: listOf(v.strictObject({ id, name, inputs: query })),
});

const pdqMage = v.strictObject({
  id,
  name,
  system: v.literal('pdq'),
  traits: v.strictObject({ 'type-rank': rank, spell: rank, summoning: rank, banishing: rank, drain: tally }),
  spirits: listOf(v.strictObject({ id, rank, services: tally, qualities: text(LONGEST_NOTE) })),
});

const sorcerer = v.strictObject({
  id,
  name,
  system: v.literal('bw'),
  traits: v.strictObject({
    skill: attribute,
    shade,
    conduit: v.picklist(['plain', 'none', 'powerful']),
    gift: v.picklist(['sacrifice', 'faith', 'hermitage', 'heritage']),
    perception: attribute,
    'perception-shade': shade,
    will: attribute,
    'will-shade': shade,
    forte: attribute,
    'forte-shade': shade,
    'will-tax': tally,
    'forte-tax': tally,
  }),
  matrices: listOf(v.strictObject({ id, name, slots: whole(1, 3) })),
  spells: listOf(
    v.strictObject({
      id,
      name,
      ob: whole(1, 20),
      obKind: v.picklist(['fixed', 'stat', 'range']),
      elements: v.pipe(v.array(id), v.maxLength(2)),
      ritual: v.boolean(),
      sustainable: v.boolean(),
      /** After a Broken Marriage, until amends are made. */
      estranged: v.boolean(),
      /** `matrix` is empty for a spell hung in the mind. */
      hung: v.nullable(v.strictObject({ matrix: text(40), inputs: query })),
      sustained: v.nullable(v.picklist(['mind', 'sustainer'])),
    }),
  ),
});

const logEntry = v.strictObject({
  id,
  time: v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.check((time) => !Number.isNaN(Date.parse(time)), 'Not a date'),
  ),
  who: name,
  text: text(2000),
  /** Relative to the site, so that a file can never smuggle in a link to anywhere else. */
  link: v.pipe(query, v.regex(/^tools\/[a-z0-9-]+\/(\?|$)/)),
});

export const tableSchema = v.strictObject({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  /** Counts the saves, so that undo never acts on a table that has changed behind it. */
  revision: whole(0, Number.MAX_SAFE_INTEGER),
  /** The id of the character who fills in the calculators, or empty. */
  active: text(40),
  characters: listOf(v.variant('system', [shadowrunner, pdqMage, sorcerer])),
  log: listOf(logEntry),
});

export type Table = v.InferOutput<typeof tableSchema>;
export type Character = Table['characters'][number];
export type Shadowrunner = v.InferOutput<typeof shadowrunner>;
export type PdqMage = v.InferOutput<typeof pdqMage>;
export type Sorcerer = v.InferOutput<typeof sorcerer>;
export type LogEntry = v.InferOutput<typeof logEntry>;

export const emptyTable = (): Table => ({
  format: FORMAT,
  version: VERSION,
  revision: 0,
  active: '',
  characters: [],
  log: [],
});

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), '');
