import { choice } from '~/islands/controls/choice.tsx';
import { list, splitList } from '~/islands/controls/list.ts';
import { type Entries, type Field, Refusal, readValues } from '~/islands/fields.ts';
import { listed, slug } from '~/islands/words.ts';
import { type Spirit, type SpiritType, spiritOf } from '~/rules/shadowrun/spirit.ts';
import { type Merit, rankedBy } from '~/rules/shadowrun/spirit-ranks.ts';
import { whoCan } from '~/rules/shadowrun/who-can.ts';
import { forceField } from '../../force.ts';

export interface ListedPower {
  id: string;
  title: string;
  link: string;
}

export interface JobData {
  types: SpiritType[];
  /** Those that limit which types may be summoned. */
  traditions: { id: string; name: string; spiritTypes: string[] }[];
  powers: ListedPower[];
}

export const MERITS: Record<Merit, string> = {
  initiative: 'Initiative',
  attack: 'Best attack',
  defence: 'Defence',
  soak: 'Soak',
};

export interface JobFields extends Record<string, Field<unknown>> {
  force: Field<number>;
  sort: Field<Merit | 'type'>;
}

export function jobFields({ traditions }: JobData): JobFields {
  const choices = { any: 'Any tradition', ...Object.fromEntries(traditions.map(({ id, name }) => [id, name])) };
  return {
    force: forceField(4),
    sort: choice<Merit | 'type'>({ label: 'Sort by', choices: { type: 'Type', ...MERITS } }),
    ...(traditions.length > 0 && { tradition: choice<string>({ label: 'Tradition', choices }) }),
    powers: list({ label: 'Powers' }),
  };
}

/** A type that can have all the wanted powers. */
export interface Fit {
  type: SpiritType;
  /** The wanted powers that it must take as optional ones. */
  picks: string[];
  lowestForce: number;
  /** Opens it with those picks, at the chosen Force or the lowest that allows them. */
  link: string;
}

export interface Job {
  force: number;
  sort: Merit | 'type';
  /** The name of the chosen tradition. */
  tradition?: string;
  /** Those that the tradition can summon. */
  types: SpiritType[];
  fits: Fit[];
  /** Those that fit at this Force, in order. */
  rows: { spirit: Spirit; link: string }[];
  /** Opens the list of fits, or says that there is none. */
  verdict: string;
}

export const idsOf = (powers: readonly { id: string }[]) => powers.map(({ id }) => id);

const powersNamed = (entries: Entries) => splitList(entries.powers ?? '').map(slug);

export function wantedPowers({ powers }: JobData, entries: Entries): ListedPower[] {
  return powers.filter(({ id }) => powersNamed(entries).includes(id));
}

/** Throws a Refusal for an input that is wrong. */
export function jobFor(data: JobData, entries: Entries): Job {
  const { force, sort, tradition: chosen } = readValues(jobFields(data), entries);
  const unknown = powersNamed(entries).find((name) => !idsOf(data.powers).includes(name));
  if (unknown) throw new Refusal(`Powers: no spirit has “${unknown.slice(0, 40)}”. Pick another power.`, 'powers');
  const tradition = data.traditions.find(({ id }) => id === chosen);
  const types = data.types.filter(({ id }) => tradition?.spiritTypes.includes(id) ?? true);
  const wanted = wantedPowers(data, entries);
  const lists = types.map((type) => ({ type, powers: idsOf(type.powers), optional: idsOf(type.optional) }));
  const fits = whoCan(lists, idsOf(wanted)).map(({ spirit: { type }, picks, lowestForce }) => {
    const link = `${type.link}?force=${Math.max(force, lowestForce)}${picks.length > 0 ? `&optional=${picks}` : ''}`;
    return { type, picks, lowestForce, link };
  });
  const fitOf = (type: SpiritType) => fits.find((fit) => fit.type === type && fit.lowestForce <= force);
  const spirits = types.flatMap((type) => {
    const optional = fitOf(type)?.picks.map((id) => ({ id, choice: '' }));
    return optional ? spiritOf(type, { force, optional, choices: [] }) : [];
  });
  const ordered = sort === 'type' ? spirits : rankedBy(sort, spirits);
  const rows = ordered.map((spirit) => ({ spirit, link: fitOf(spirit.type)?.link ?? '' }));
  const titles = listed(wanted.map(({ title }) => title));
  const verdict =
    fits.length > 0 ? `${titles}: ` : `No one spirit${tradition ? ' of this tradition' : ''} can have ${titles}.`;
  return { force, sort, tradition: tradition?.name, types, fits, rows, verdict };
}
