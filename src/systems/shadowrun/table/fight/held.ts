// Where the spirits of a fight are kept: on a character's roster, or among nobody's.
import { Refusal } from '~/islands/fields.ts';
import type { EditionId } from '~/rules/shadowrun/edition.ts';
import { EDITIONS } from '~/rules/shadowrun/editions.ts';
import type { SpiritType } from '~/rules/shadowrun/spirit.ts';
import { remove, stillThere } from '~/table/find.ts';
import type { Table } from '~/table/format.ts';
import type { Shadowrunner } from '../character.ts';
import { lackOfRoom, withinLimits } from '../limits.ts';
import { type Combatant, GAME, type Shared } from '../shared.ts';
import type { RosterSpirit } from '../spirit.ts';

export interface Held {
  spirit: RosterSpirit;
  owner?: Shadowrunner;
}

const sharedIn = (table: Table) => table.shared[GAME] as Shared | undefined;

export const fightIn = (table: Table) => sharedIn(table)?.fight ?? undefined;

export function sharedDraft(table: Table): Shared {
  table.shared[GAME] ??= { spirits: [], fight: null };
  return table.shared[GAME] as Shared;
}

export const runnersIn = ({ characters }: Table) =>
  characters.filter((who): who is Shadowrunner => who.system in EDITIONS);

export function allHeld(table: Table): Held[] {
  return [
    ...runnersIn(table).flatMap((owner) => owner.spirits.map((spirit) => ({ spirit, owner }))),
    ...(sharedIn(table)?.spirits ?? []).map((spirit) => ({ spirit })),
  ];
}

const standsFor = (combatant: Combatant, { spirit, owner }: Held) =>
  combatant.kind === 'spirit' && combatant.spirit === spirit.id && combatant.owner === (owner?.id ?? '');

export const heldBy = (table: Table, combatant: Combatant) => allHeld(table).find((held) => standsFor(combatant, held));

export const isFighting = (table: Table, held: Held) =>
  Boolean(fightIn(table)?.combatants.some((combatant) => standsFor(combatant, held)));

export const allFighting = (table: Table) => allHeld(table).filter((held) => isFighting(table, held));

export const editionOfFight = (table: Table): EditionId | undefined => allFighting(table)[0]?.spirit.edition;

/** The spirit of a combatant, in the table as it is now. */
export function heldNow(table: Table, combatant: { id: string }): Held {
  const held = heldBy(table, stillThere(fightIn(table)?.combatants ?? [], combatant));
  if (!held) throw new Refusal('That spirit is no longer on your table. Nothing was changed.');
  return held;
}

export function enter(table: Table, combatant: Combatant): void {
  const shared = sharedDraft(table);
  shared.fight ??= { round: 1, pass: 1, turn: '', combatants: [] };
  shared.fight.combatants.push(combatant);
}

/** `id` is the new combatant's. */
export function join(table: Table, held: Held, id: string): void {
  const [running, { spirit, owner }] = [editionOfFight(table), held];
  if (running && running !== spirit.edition) {
    const [theirs, its] = [running, spirit.edition].map((edition) => EDITIONS[edition].label);
    throw new Refusal(`Your table has an ${theirs} fight. End it before you add an ${its} spirit.`);
  }
  if (isFighting(table, held)) throw new Refusal('That spirit is already in the fight.');
  enter(table, { id, kind: 'spirit', owner: owner?.id ?? '', spirit: spirit.id, initiative: null, passes: null });
}

/** A spirit on a roster owes at least the service of this fight. */
const enlisting =
  (spirit: RosterSpirit) =>
  ({ spirits }: Shadowrunner) =>
    spirits.push({ ...spirit, services: Math.max(spirit.services, 1) });

/** Nobody's spirits have no limit. */
function keep(table: Table, spirit: RosterSpirit, owner?: Shadowrunner): void {
  if (owner) withinLimits(owner, enlisting(spirit));
  else sharedDraft(table).spirits.push({ ...spirit });
}

/** A second spirit of one type and Force is told apart by a letter, as in Fire B. */
function nicknameFor(table: Table, { id, name }: SpiritType, force: number): string {
  const twins = allFighting(table).filter(({ spirit }) => spirit.type === id && spirit.force === force);
  const names = ['', ...[...'BCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `${name} ${letter}`)];
  return names.find((free) => twins.every(({ spirit }) => spirit.nickname !== free)) ?? '';
}

/** Adds a new spirit to the table and to the fight, where its combatant has the same id. It is nobody's if `taker` has no room. */
export function arrive(table: Table, type: SpiritType, spirit: RosterSpirit, taker?: Shadowrunner): string {
  const lack = taker && lackOfRoom(taker, enlisting(spirit));
  const owner = lack ? undefined : taker;
  const nickname = nicknameFor(table, type, spirit.force);
  join(table, { spirit, owner }, spirit.id);
  keep(table, { ...spirit, nickname }, owner);
  const whose = owner ? ` It is ${owner.name}’s, and owes 1 service.` : '';
  return `${nickname || type.name}, Force ${spirit.force}, joins the fight${lack ? ` as nobody’s. ${lack.text}` : `.${whose}`}`;
}

/** Moves a combatant's spirit to a character's roster, or with an empty id to nobody's. */
export function handOver(table: Table, combatant: { id: string }, ownerId: string): string {
  const { spirit, owner: before } = heldNow(table, combatant);
  const owner = ownerId ? stillThere(runnersIn(table), { id: ownerId }) : undefined;
  remove((before ?? sharedDraft(table)).spirits, spirit);
  keep(table, spirit, owner);
  Object.assign(stillThere(fightIn(table)?.combatants ?? [], combatant), { owner: ownerId });
  return `It is now ${owner?.name ?? 'nobody'}’s.`;
}
