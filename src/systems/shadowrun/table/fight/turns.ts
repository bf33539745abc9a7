// The changes that move a fight along. Dice are rolled before an edit is made, since it may be run twice.
import { Refusal } from '~/islands/fields.ts';
import { listed } from '~/islands/words.ts';
import { isOut, type Moment, nextRound, nextTurn, rollScore, scoreChange } from '~/rules/shadowrun/fight.ts';
import { afterRound, HURT_EACH_ROUND } from '~/rules/shadowrun/fighter.ts';
import { remove, stillThere } from '~/table/find.ts';
import type { Table } from '~/table/format.ts';
import type { Edit } from '~/table/steps.ts';
import { d6 } from '../../spirits/roller/rollable.ts';
import { statusWords } from '../status-words.ts';
import { allFighting, sharedDraft } from './held.ts';
import { type Lineup, lineupOf, type Member, runningFight } from './lineup.ts';

function store(table: Table, { round, pass, turn, entrants }: Moment): void {
  const fight = runningFight(table);
  const combatants = entrants.map(({ id, initiative, passes }) =>
    Object.assign(stillThere(fight.combatants, { id }), { initiative, passes }),
  );
  Object.assign(fight, { round, pass, turn, combatants });
}

export function momentWords({ rules, round, pass }: Lineup): string {
  return `${rules.round} ${round}${rules.passes === 'none' ? '' : `, pass ${pass}`}`;
}

function moveOn(table: Table, lineup: Lineup): string | undefined {
  const next = nextTurn(lineup.rules, lineup);
  if (!next) return undefined;
  store(table, next);
  return `${momentWords({ ...lineup, ...next })}. To act: ${stillThere(next.entrants, { id: next.turn }).title}.`;
}

/** Counts a spirit's statuses down, and says what the GM has to know of them. */
function endStatuses(member: Member): string[] {
  if (!member.held || isOut(member)) return [];
  const { spirit } = member.held;
  const [before, after] = [spirit.statuses, afterRound(spirit.statuses)];
  const words = (some: typeof before) => listed(some.map((status) => statusWords(spirit, status)));
  const hurting = before.filter(({ id }) => HURT_EACH_ROUND.includes(id));
  const ended = before.filter(({ id }) => after.every((status) => status.id !== id));
  const notes = [
    hurting.length > 0 && `${member.name} must now soak ${words(hurting)}.`,
    ended.length > 0 && `${member.name} is no longer ${words(ended)}.`,
  ];
  spirit.statuses = after;
  return notes.filter((note) => note !== false);
}

export function advance(table: Table): string {
  const lineup = lineupOf(table);
  const moved = moveOn(table, lineup);
  if (moved) return moved;
  if (!lineup.turn) throw new Refusal('Nobody can act. Roll or type an initiative first.');
  const notes = lineup.entrants.flatMap((member) => endStatuses(member));
  store(table, nextRound(lineup.rules, lineup));
  const fresh = lineupOf(table);
  const waiting = lineup.rules.rollsEachRound ? 'Everybody needs a new initiative.' : 'Nobody can act.';
  return [...notes, moveOn(table, fresh) ?? `${momentWords(fresh)}. ${waiting}`].join(' ');
}

export const needsRoll = (member: Member) => Boolean(member.fighter) && member.initiative === null && !isOut(member);

export function rolling(members: Member[], which: 'initiative' | 'astralInitiative'): Edit {
  const rolls = members.flatMap(({ id, name, fighter }) => {
    if (!fighter) return [];
    const initiative = fighter.spirit[which];
    const score = rollScore(fighter.spirit.type.edition, initiative, d6);
    return { id, name, score, passes: initiative.passes ?? null };
  });
  return (table) => {
    const { rules, pass, entrants } = lineupOf(table);
    const scores = rolls.map(({ id, name, score, passes }) => {
      Object.assign(stillThere(runningFight(table).combatants, { id }), { initiative: score, passes });
      return `${name} ${score + scoreChange(rules, pass, stillThere(entrants, { id }))}`;
    });
    const untyped = entrants.filter(({ fighter, gone, initiative }) => !fighter && !gone && initiative === null);
    const reminder = untyped.length > 0 ? ` Type a score for ${listed(untyped.map(({ name }) => name))}.` : '';
    return `Initiative: ${scores.join(', ')}.${reminder}`;
  };
}

/** `score` is as it stands now, with wounds, statuses and passes counted. */
export function setScore(table: Table, member: { id: string }, score: number | null): string {
  const { rules, pass, entrants } = lineupOf(table);
  const entrant = stillThere(entrants, member);
  const combatant = stillThere(runningFight(table).combatants, member);
  combatant.initiative = score === null ? null : score - scoreChange(rules, pass, entrant);
  return `${entrant.title}. Initiative: ${score ?? 'not given'}.`;
}

/** Nobody's spirit leaves the table too. If it was acting, the turn passes on. */
export function leave(table: Table, member: { id: string }): string {
  const { entrants, turn } = lineupOf(table);
  const { held, title } = stillThere(entrants, member);
  if (entrants.every(({ id, gone }) => gone || id === member.id)) return endFight(table);
  const fight = runningFight(table);
  stillThere(fight.combatants, member).initiative = null;
  const next = turn === member.id ? ` ${advance(table)}` : '';
  remove(fight.combatants, member);
  if (held && !held.owner) remove(sharedDraft(table).spirits, held.spirit);
  return `${title} is out of the fight.${next}`;
}

export function endFight(table: Table): string {
  const [shared, fighting] = [sharedDraft(table), allFighting(table)];
  for (const { spirit, owner } of fighting) if (!owner) remove(shared.spirits, spirit);
  shared.fight = null;
  const kept = fighting.some(({ owner }) => owner) ? ' A character’s spirits stay on their roster.' : '';
  return `The fight is over.${kept}`;
}
