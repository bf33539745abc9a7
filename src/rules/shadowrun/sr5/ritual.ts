import { atLeast, gather } from '../../dice/distribution.ts';
import { type Conjurer, type Contest, contestOdds, servicesByDrainValue } from '../contest.ts';
import { drainOdds, type HarmOdds, harmOdds, takeDrain } from '../drain.ts';
import type { Harm } from '../monitors.ts';
import { allyBinding, summoning } from './conjuring.ts';

/** Conjuring an ally. The conjurer's `skill` is Summoning. */
export interface Ritual {
  conjurer: Conjurer;
  bindingSkill: number;
  force: number;
}

export interface RitualOdds extends HarmOdds {
  /** The spirit comes, and the conjurer is still awake to bind it. */
  summoned: number;
  success: number;
}

export const ritualSummoning = ({ conjurer, force }: Ritual) => summoning(conjurer, force);

/** The binding, with the wounds that the summoning left. A knock-out leaves none (ruling sr5/monitors). */
export function ritualBinding({ conjurer, bindingSkill, force }: Ritual, harm: Harm): Contest | undefined {
  const { stunTaken, physicalTaken, knockout } = harm;
  return knockout ? undefined : allyBinding({ ...conjurer, skill: bindingSkill, stunTaken, physicalTaken }, force);
}

/** The weights of the boxes taken, for the attempts that win and for those that lose. */
function boxesByResult(contest: Contest) {
  const [won, lost]: [number[], number[]] = [[], []];
  servicesByDrainValue(contest).forEach(([failure = 0, ...wins], drainValue) => {
    const success = wins.reduce((sum, weight) => sum + weight, 0);
    drainOdds(contest, drainValue).boxes.forEach((weight, boxes) => {
      gather(won, boxes, weight * success);
      gather(lost, boxes, weight * failure);
    });
  });
  return { won, lost };
}

/** Both Drains are of one type, as one Force decides it, so their harm is that of their sum. */
export function ritualOdds(ritual: Ritual): RitualOdds {
  const first = ritualSummoning(ritual);
  const { won, lost } = boxesByResult(first);
  const total = [...lost];
  const testsPassed = [lost.reduce((sum, weight) => sum + weight)];
  won.forEach((weight, boxes) => {
    const binding = ritualBinding(ritual, takeDrain(first, boxes));
    const second = binding ? contestOdds(binding) : { boxes: [1], success: 0 };
    second.boxes.forEach((share, more) => {
      gather(total, boxes + more, weight * share);
    });
    gather(testsPassed, binding ? 1 : 0, weight * (1 - second.success));
    gather(testsPassed, 2, weight * second.success);
  });
  return {
    ...harmOdds(total, (boxes) => takeDrain(first, boxes)),
    summoned: atLeast(testsPassed, 1),
    success: atLeast(testsPassed, 2),
  };
}
