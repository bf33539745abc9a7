import { atLeast, type Distribution, gather, through } from '../dice/distribution.ts';
import { boxesLeft, type Drain, drainPool, type HarmOdds, harmOdds, type Magician, takeDrain } from './drain.ts';
import { type Harm, takeDamage, woundPenalty } from './monitors.ts';
import { glitchChance, hitOdds, type Pool } from './pool.ts';

export interface Conjurer extends Magician {
  skill: number;
  /** Every other die, such as those of foci. */
  bonus: number;
}

/** An opposed test against a spirit, followed by Drain. Each rule that is one states only these differences. */
export interface Contest extends Drain {
  pool: Pool;
  spiritPool: Pool;
  /** The services that a win by `netHits` earns or removes. */
  services(netHits: number): number;
  /** The services that make the attempt a success. */
  goal: number;
  drainValue(spiritHits: number, netHits: number): number;
  knockoutCancels: boolean;
  /** The conjurer is the one defending, so equal hits count as a win. */
  winsTies?: boolean;
  /** The first net hit goes on binding the spirit, and is no service. */
  firstHitBinds?: boolean;
}

export interface Outcome {
  netHits: number;
  /** Services before the Drain has had its say. */
  won: number;
  drainValue: number;
  harm: Harm;
  services: number;
  success: boolean;
}

export interface ContestOdds extends HarmOdds {
  services: Distribution;
  success: number;
  glitch: number;
}

export function conjuringDice(conjurer: Conjurer): number {
  return Math.max(0, conjurer.magic + conjurer.skill + conjurer.bonus - woundPenalty(conjurer));
}

function servicesWon(contest: Contest, netHits: number): number {
  return netHits >= (contest.winsTies ? 0 : 1) ? contest.services(netHits) : 0;
}

function keepsServices(contest: Contest, harm: Harm): boolean {
  return !(contest.knockoutCancels && harm.knockout);
}

const servicesLeft = ({ firstHitBinds }: Contest, won: number) => Math.max(0, won - (firstHitBinds ? 1 : 0));

export function resolveContest(contest: Contest, hits: number, spiritHits: number, resisted: number): Outcome {
  const netHits = hits - spiritHits;
  const won = servicesWon(contest, netHits);
  const drainValue = contest.drainValue(spiritHits, netHits);
  const harm = takeDrain(contest, boxesLeft(drainValue, resisted), drainValue);
  const kept = keepsServices(contest, harm) ? won : 0;
  return { netHits, won, drainValue, harm, services: servicesLeft(contest, kept), success: kept >= contest.goal };
}

/**
 * The weights of the services won, for each Drain Value that can come up. The inner loops here and below are plain ones:
 * they run up to 200,000 times a redraw, and a callback is handed each weight as a new object.
 */
export function servicesByDrainValue(contest: Contest): number[][] {
  const joint: number[][] = [];
  const ownHits = hitOdds(contest.pool);
  hitOdds(contest.spiritPool).forEach((spiritWeight, spiritHits) => {
    for (let hits = 0; hits < ownHits.length; hits++) {
      const drainValue = contest.drainValue(spiritHits, hits - spiritHits);
      joint[drainValue] ??= [];
      gather(joint[drainValue], servicesWon(contest, hits - spiritHits), (ownHits[hits] ?? 0) * spiritWeight);
    }
  });
  return joint;
}

export function contestOdds(contest: Contest): ContestOdds {
  const resistance = hitOdds(drainPool(contest));
  const services: number[] = [];
  // By twice the boxes taken, and one more if they are Physical.
  const harms: number[] = [];
  servicesByDrainValue(contest).forEach((won, drainValue) => {
    const share = won.reduce((sum, weight) => sum + weight);
    let kept = 0;
    for (let resisted = 0; resisted < resistance.length; resisted++) {
      const weight = resistance[resisted] ?? 0;
      const harm = takeDrain(contest, boxesLeft(drainValue, resisted), drainValue);
      gather(harms, harm.boxes * 2 + Number(harm.physical), share * weight);
      if (keepsServices(contest, harm)) kept += weight;
      else gather(services, 0, share * weight);
    }
    for (let count = 0; count < won.length; count++) gather(services, count, (won[count] ?? 0) * kept);
  });
  return {
    ...harmOdds(harms, (code) => takeDamage(contest.edition, contest.magician, code >> 1, code % 2 === 1)),
    services: through(services, (won) => servicesLeft(contest, won)),
    success: atLeast(services, contest.goal),
    glitch: glitchChance(contest.pool),
  };
}
