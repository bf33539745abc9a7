// A stored spirit names its type. The stat block behind that name is content, which is fetched when it is needed.
import { tidy } from '~/islands/fields.ts';
import { monitorBase } from '~/rules/shadowrun/numbers.ts';
import { extraPowersOf, standingOf } from '~/rules/shadowrun/roster.ts';
import { type Spirit, type SpiritType, spiritOf } from '~/rules/shadowrun/spirit.ts';
import { fetchContent } from '~/table/content.ts';
import type { Shadowrunner } from './character.ts';
import type { TableContent } from './content.ts';
import type { RosterSpirit } from './spirit.ts';

const loaded: Record<string, TableContent | undefined> = {};

export async function loadContent(edition: string): Promise<TableContent> {
  loaded[edition] ??= await fetchContent<TableContent>(edition);
  return loaded[edition];
}

export const loadedContent = (edition: string) => loaded[edition];

/** Where each status is explained, by its name. */
export const statusLinksIn = (edition: string) =>
  Object.fromEntries(loaded[edition]?.statuses.map(({ name, link }) => [name, link]) ?? []);

const stem = (words: string) => tidy(words).replace(/\b(an?|the|of|spirits?)\b|s\b|[^\p{L}\d]/gu, '');

/** "Man", "spirit of man" and "Man Spirit" are all one type. */
export const sameType = (one: string, other: string) => stem(one) === stem(other);

export function typeNamed(types: readonly SpiritType[], words: string): SpiritType | undefined {
  return types.find(({ id, name, title }) => [id, name, title].some((known) => sameType(known, words)));
}

/** Its picks, with the room for more that its binding has bought. */
export const chosen = (spirit: RosterSpirit) => ({ ...spirit, extraPowers: extraPowersOf(spirit) });

/** Undefined for a spirit of no known type. */
export function statBlockOf(spirit: RosterSpirit): Spirit | undefined {
  const type = typeNamed(loaded[spirit.edition]?.types ?? [], spirit.type);
  return type && spiritOf(type, chosen(spirit), spirit.damage);
}

/** Every monitor is larger than this, so a spirit that is less hurt needs no stat block to tell. */
const isBadlyHurt = ({ damage }: RosterSpirit) => damage.stun + damage.physical > monitorBase;

/** Fetches the stat blocks that tell whether these are disrupted. Undefined if none is missing. */
export function missingTypes(spirits: readonly RosterSpirit[]): (() => Promise<TableContent>) | undefined {
  const unsure = spirits.find((spirit) => isBadlyHurt(spirit) && !loaded[spirit.edition]);
  return unsure && (() => loadContent(unsure.edition));
}

export const undisrupted = (spirits: readonly RosterSpirit[]) =>
  spirits.filter((spirit) => !isBadlyHurt(spirit) || standingOf(spirit, statBlockOf(spirit)?.monitors) !== 'disrupted');

/** The types of the character's tradition. The site's own list of them counts over a stored copy. */
export function summonableBy({ tradition }: Shadowrunner, { types, traditions }: TableContent): SpiritType[] {
  const ids = (traditions.find(({ id }) => id === tradition?.id) ?? tradition)?.spiritTypes;
  return ids?.length ? types.filter(({ id }) => ids.includes(id)) : types;
}
