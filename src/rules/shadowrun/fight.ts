// Who acts when, in a fight with spirits in it.
import type { D6 } from '../dice/roll.ts';
import type { EditionId } from './edition.ts';
import type { Fighter } from './fighter.ts';
import type { Initiative } from './spirit.ts';
import { isDisrupted } from './spirit-damage.ts';
import { rollInitiative } from './spirit-roll.ts';
import { statusInitiative } from './sr6/statuses.ts';

/** How one edition orders a fight. */
export interface FightRules {
  /** Its word for one go of everybody. */
  round: string;
  /** What gives further passes: nothing, a score that is still above 0, or a number that each combatant has. */
  passes: 'none' | 'score' | 'fixed';
  /** What each pass takes off every score. */
  passCost: number;
  rollsEachRound: boolean;
}

export const FIGHT_RULES: Record<EditionId, FightRules> = {
  sr6: { round: 'Round', passes: 'none', passCost: 0, rollsEachRound: false },
  // Ruling sr5/initiative-passes.
  sr5: { round: 'Turn', passes: 'score', passCost: 10, rollsEachRound: true },
  sr4: { round: 'Turn', passes: 'fixed', passCost: 0, rollsEachRound: true },
};

export interface Entrant {
  id: string;
  /** As rolled, before wounds, statuses and passes. */
  initiative: number | null;
  /** Null for as many as it usually has. */
  passes: number | null;
  /** Absent for anyone whose numbers are not known. */
  fighter?: Fighter;
  /** It has left the fight. */
  gone?: boolean;
}

/** A fight at one moment. Those who stand before the one who is acting have had their go in this pass. */
export interface Moment<Who extends Entrant = Entrant> {
  round: number;
  pass: number;
  /** The id of whoever is acting. It is empty until the round starts. */
  turn: string;
  entrants: Who[];
}

/** What wounds, statuses and the passes so far add to a rolled score. */
export function scoreChange({ passCost }: FightRules, pass: number, { fighter }: Entrant): number {
  const own = fighter ? statusInitiative(fighter.statuses) - (fighter.spirit.initiative.wounds ?? 0) : 0;
  return own - passCost * Math.max(0, pass - 1);
}

export function scoreOf(rules: FightRules, pass: number, entrant: Entrant): number | null {
  return entrant.initiative === null ? null : entrant.initiative + scoreChange(rules, pass, entrant);
}

export const passesOf = ({ passes, fighter }: Entrant) => passes ?? fighter?.spirit.initiative.passes ?? 1;

export const isOut = ({ gone, fighter }: Entrant) =>
  Boolean(gone || (fighter && isDisrupted(fighter.spirit, fighter.damage)));

export function actsIn(rules: FightRules, pass: number, entrant: Entrant): boolean {
  const score = scoreOf(rules, pass, entrant);
  if (score === null || isOut(entrant)) return false;
  return { none: pass <= 1, score: score > 0, fixed: pass <= passesOf(entrant) }[rules.passes];
}

/** The highest score first, and those with none last. Ties follow ruling sr6/tied-initiative. */
function byScore<Who extends Entrant>(rules: FightRules, pass: number, entrants: Who[]): Who[] {
  const rank = (entrant: Entrant) => {
    const { reaction = Infinity, intuition = Infinity } = entrant.fighter?.spirit.attributes ?? {};
    return [scoreOf(rules, pass, entrant) ?? -Infinity, reaction, intuition];
  };
  const compare = (a: number[], b: number[]) => b.map((value, place) => value - (a[place] ?? 0)).find(Boolean) ?? 0;
  return entrants.toSorted((a, b) => compare(rank(a), rank(b)));
}

const haveHadTheirGo = ({ entrants, turn }: Moment) => entrants.findIndex(({ id }) => id === turn) + 1;

/** A score that changes moves only those who are still waiting (ruling sr6/changing-initiative). */
export function orderOf<Who extends Entrant>(rules: FightRules, moment: Moment<Who>): Who[] {
  const { entrants, pass } = moment;
  const done = haveHadTheirGo(moment);
  return [...entrants.slice(0, done), ...byScore(rules, pass, entrants.slice(done))];
}

function nextInPass<Who extends Entrant>(rules: FightRules, moment: Moment<Who>): Moment<Who> | undefined {
  const entrants = orderOf(rules, moment);
  const next = entrants.slice(haveHadTheirGo(moment)).find((entrant) => actsIn(rules, moment.pass, entrant));
  return next && { ...moment, entrants, turn: next.id };
}

/** The next go of this round. Undefined when nobody has one left. */
export function nextTurn<Who extends Entrant>(rules: FightRules, moment: Moment<Who>): Moment<Who> | undefined {
  return nextInPass(rules, moment) ?? nextInPass(rules, { ...moment, pass: moment.pass + 1, turn: '' });
}

/** The next round, before anybody acts. A spirit's passes go with its roll, since astral initiative gives more. */
export function nextRound<Who extends Entrant>(rules: FightRules, { round, entrants }: Moment<Who>): Moment<Who> {
  const unrolled = (entrant: Who) => ({
    ...entrant,
    initiative: null,
    passes: entrant.fighter ? null : entrant.passes,
  });
  return { round: round + 1, pass: 1, turn: '', entrants: rules.rollsEachRound ? entrants.map(unrolled) : entrants };
}

/** Rolls a score to keep. The wounds in it are put back, because `scoreOf` takes off those of the moment. */
export function rollScore(edition: EditionId, initiative: Initiative, d6: D6): number {
  return rollInitiative(edition, initiative, d6).score + (initiative.wounds ?? 0);
}
