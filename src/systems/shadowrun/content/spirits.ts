import type { CollectionEntry } from 'astro:content';
import { linkTo, nameOf } from '~/content/addresses.ts';
import { pagesOf } from '~/content/entries.ts';
import type { EditionId } from '~/rules/shadowrun/edition.ts';
import type { Power } from '~/rules/shadowrun/power.ts';
import type { SpiritType } from '~/rules/shadowrun/spirit.ts';
import type { Tile } from '../spirits/Tiles.tsx';
import { editionOf } from './editions.ts';
import { spiritTypeOf } from './spirit-type.ts';

/** In the order of the systems, so that the first is the site's main one. */
export async function editionsWithSpirits(): Promise<EditionId[]> {
  const editions = (await pagesOf('spirits')).map(editionOf);
  return (await pagesOf('systems')).flatMap(({ id }) => editions.find((edition) => edition === id) ?? []);
}

/** An edition's types, for pages that show several spirits in brief and so do without what each power does. */
export async function spiritTypesOf(edition: EditionId): Promise<SpiritType[]> {
  const brief = (powers: Power[]) => powers.map((power) => ({ ...power, summary: '', use: '' }));
  const types = await Promise.all((await pagesOf('spirits', edition)).map(spiritTypeOf));
  return types.map((type) => ({ ...type, powers: brief(type.powers), optional: brief(type.optional) }));
}

/** An edition's types with only what decides their attacks, for pages that compare them. */
export async function fightersOf(edition: EditionId): Promise<SpiritType[]> {
  const bare = (powers: Power[]) => powers.map((power) => ({ ...power, link: '', doubt: undefined, figures: [] }));
  const types = await spiritTypesOf(edition);
  return types.map((type) => ({ ...type, movement: '', powers: bare(type.powers), optional: bare(type.optional) }));
}

/** The types that more than one edition has, the oldest edition first. */
export async function kindsOfSpirit(): Promise<Record<string, SpiritType[]>> {
  const kinds: Record<string, SpiritType[]> = {};
  for (const edition of (await editionsWithSpirits()).reverse()) {
    const entries = await pagesOf('spirits', edition);
    for (const type of await fightersOf(edition)) {
      const [other] = entries.find((entry) => nameOf(entry) === type.id)?.data.counterparts ?? [];
      const kind = other ? nameOf({ id: other }) : type.id;
      kinds[kind] = [...(kinds[kind] ?? []), type];
    }
  }
  return Object.fromEntries(Object.entries(kinds).filter(([, types]) => types.length > 1));
}

/** The little that a calculator needs to know of an edition's types, by their ids. */
export interface SpiritNames {
  names: Record<string, string>;
  extraServices: Record<string, number>;
}

export async function spiritNamesOf(edition: EditionId): Promise<SpiritNames> {
  const spirits = await pagesOf('spirits', edition);
  return {
    names: Object.fromEntries(spirits.map((spirit) => [nameOf(spirit), spirit.data.name])),
    extraServices: Object.fromEntries(
      spirits.filter(({ data }) => data.extraServices).map((spirit) => [nameOf(spirit), spirit.data.extraServices]),
    ),
  };
}

/** The types that have a power or may take it, with their lists cut down to that power. */
export async function typesWith(power: CollectionEntry<'powers'>): Promise<SpiritType[]> {
  const only = (powers: Power[]) => powers.filter(({ id }) => id === nameOf(power));
  return (await spiritTypesOf(editionOf(power)))
    .map((type) => ({ ...type, powers: only(type.powers), optional: only(type.optional) }))
    .filter(({ powers, optional }) => powers.length + optional.length > 0);
}

export async function tilesOf(edition: EditionId): Promise<Tile[]> {
  const spirits = await pagesOf('spirits', edition);
  return spirits.map((spirit) => ({ name: spirit.data.name, sigil: spirit.data.sigil, link: linkTo(spirit) }));
}
