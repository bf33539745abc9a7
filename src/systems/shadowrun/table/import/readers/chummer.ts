// What Chummer's saves and exports have in common, from SR4's to Chummer5a's.

import { tidy } from '~/islands/fields.ts';
import { count } from '~/islands/words.ts';
import type { Job } from '~/rules/shadowrun/edition.ts';
import { JOBS } from '~/rules/shadowrun/jobs.ts';
import { focusJob, type Rated, type Sheet, type SheetFocus, type SheetMentor, type SheetTradition } from '../sheet.ts';
import { all, find, flag, is, number, type Tree, text, within } from '../tree.ts';

const CODES: Record<string, Rated> = {
  BOD: 'body',
  AGI: 'agility',
  REA: 'reaction',
  STR: 'strength',
  CHA: 'charisma',
  INT: 'intuition',
  LOG: 'logic',
  WIL: 'willpower',
  EDG: 'edge',
  MAG: 'magic',
};

const SPELL_CATEGORIES = ['combat', 'detection', 'health', 'illusion', 'manipulation'];

/** An export translates names, and keeps the English beside them. */
export const english = (tree: Tree, name = 'name') => text(tree, `${name}_english`, name);

export function attributesIn(character: Tree, total: string): Sheet['attributes'] {
  const attributes = all(character, 'attributes/attribute');
  const coded = (code: string) => attributes.find((one) => english(one).toUpperCase() === code);
  return Object.fromEntries(Object.entries(CODES).map(([code, name]) => [name, number(coded(code), total)]));
}

/** `drain` is as in "{WIL} + {CHA}". Any sum but Willpower and one attribute is left for the player. */
export function traditionOf(name: string, drain: string, holder: Tree): SheetTradition | undefined {
  const codes = drain.toUpperCase().replace(/[{}\s]/g, '');
  const [, after, before] = /^(?:WIL\+(\w{3})|(\w{3})\+WIL)$/.exec(codes) ?? [];
  const spirits = SPELL_CATEGORIES.map((category) => [category, english(holder, `spirit${category}`)]);
  if (!name) return undefined;
  return {
    name,
    drainAttribute: CODES[after ?? before ?? ''],
    spirits: Object.fromEntries(spirits.filter(([, kind]) => kind)),
  };
}

/** Chummer has no expertise, and a specialization's name says which spirits it is for. */
export function specializationsNamed(namesFor: (job: Job) => string[]): Sheet['specializations'] {
  return JOBS.flatMap((job) =>
    namesFor(job)
      .filter(Boolean)
      .map((name) => ({ job, name, subject: name, expertise: false })),
  );
}

export const mentorQuality = (character: Tree) =>
  all(character, 'qualities/quality').find((quality) => tidy(english(quality)) === 'mentor spirit');

/** A mentor whose dice the file does not fully record. */
export function namedMentor(character: Tree, bonuses: SheetMentor['bonuses'] = []): SheetMentor | undefined {
  const [mentor] = all(character, 'mentorspirits/mentorspirit');
  const quality = mentorQuality(character);
  if (!mentor && !quality) return undefined;
  return { name: english(mentor) || english(quality, 'extra') || 'Mentor spirit', bonuses, complete: false };
}

function fociIn(character: Tree): { foci: SheetFocus[]; notes: string[] } {
  const bondedIds = all(character, 'foci/focus').map((focus) => text(focus, 'gearid') || undefined);
  const stacks = all(character, 'stackedfoci/stackedfocus').filter((stack) => flag(stack, 'bonded'));
  const stacked = stacks.flatMap((stack) => within(stack, 'gear'));
  const foci: SheetFocus[] = [];
  const notes: string[] = [];
  for (const gear of within(character, 'gear').filter((one) => tidy(english(one, 'category')) === 'foci')) {
    const name = english(gear);
    const job = focusJob(name);
    const rating = number(gear, 'rating') ?? 0;
    const bonded = flag(gear, 'bonded') || stacked.includes(gear) || bondedIds.includes(text(gear, 'guid'));
    if (!job) notes.push(`${name}, Force ${rating}: it does not help with conjuring.`);
    else if (!bonded) notes.push(`${name}, Force ${rating}: it is not bonded.`);
    else {
      const subject = job === 'power' ? '' : english(gear, 'extra') || undefined;
      foci.push({ name, job, rating, subject, active: !is(gear, 'equipped', 'false') });
    }
  }
  return { foci, notes };
}

function unusedIn(character: Tree): string[] {
  const reagents = within(character, 'gear').filter((gear) => tidy(english(gear)).startsWith('reagents'));
  const drams = reagents.reduce<number>((sum, gear) => sum + (Number.parseFloat(text(gear, 'qty')) || 0), 0);
  const grade = number(character, 'initiategrade');
  const fettered = find(character, 'spirits/spirit', 'fettered', 'true');
  return [
    drams > 0 && `Reagents (${count(drams, 'dram')}): the table does not count them.`,
    grade && `Initiate grade ${grade}, and any metamagics.`,
    fettered && `The fettering of ${text(fettered, 'crittername', 'name')}, who arrives as an ordinary spirit.`,
  ].filter((note) => typeof note === 'string');
}

/** The parts of a sheet that every Chummer writes alike. */
export function commonTo(character: Tree) {
  const { foci, notes } = fociIn(character);
  const spirits = all(character, 'spirits/spirit').filter((spirit) => !is(spirit, 'type', 'Sprite'));
  return {
    version: text(character, 'appversion'),
    streetName: text(character, 'alias'),
    realName: text(character, 'name'),
    magician: flag(character, 'magician') && !is(character, 'magenabled', 'false'),
    stunTaken: number(character, 'stuncmfilled'),
    physicalTaken: number(character, 'physicalcmfilled'),
    foci,
    spirits: spirits.map((spirit) => ({
      kind: english(spirit),
      nickname: text(spirit, 'crittername'),
      force: number(spirit, 'force') ?? 0,
      services: number(spirit, 'services') ?? 0,
      bound: flag(spirit, 'bound'),
    })),
    notes: [...notes, ...unusedIn(character)],
  } satisfies Partial<Sheet>;
}
