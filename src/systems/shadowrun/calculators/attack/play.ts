import type { Report, Step } from '~/calculators/report.ts';
import { eventResult, exactResult } from '~/calculators/results.ts';
import { boxCount, count } from '~/islands/words.ts';
import type { D6 } from '~/rules/dice/roll.ts';
import type { AttackOutcome } from '~/rules/shadowrun/attack-on-spirit.ts';
import { defensePool, immunityAgainst, resolveAttack, soakPool, strike } from '~/rules/shadowrun/attack-on-spirit.ts';
import type { Entered } from '../contest/rolls.ts';
import { HIT_KEY } from '../play/hit-key.ts';
import { rollStep, takeRoll } from '../play/rolls.ts';
import { type Fight, monitorOf } from './fight.ts';

function headlineOf({ hit, stopped, boxes, disrupted, prone }: AttackOutcome): string {
  if (!hit) return 'You miss.';
  if (stopped) return 'You hit, but its Immunity stops the attack.';
  if (boxes === 0) return 'You hit, but it soaks all of the damage.';
  return `You deal ${boxCount(boxes)}${disrupted ? ', and it is disrupted' : prone ? ', and it is Prone' : ''}.`;
}

function missStep(hits: number, defenseHits: number): Step {
  if (hits === 0) return { title: 'Miss', text: 'An attack needs at least one hit.' };
  return { title: 'Miss', text: hits === defenseHits ? 'A tie does no damage.' : 'The spirit has more hits than you.' };
}

function immunityStep({ attack, target }: Fight, { modifiedDv, stopped, toSoak }: AttackOutcome): Step {
  const title = 'Immunity';
  if (attack.bypass) return { title, text: 'It does not apply to magic, or to the spirit’s allergen.' };
  const { rating, automaticHits } = immunityAgainst(attack, target);
  const armor = `Its Hardened Armor is ${rating}${attack.ap ? ' after your AP' : ''}.`;
  if (stopped) return { title, text: `${armor} Your ${modifiedDv} is no higher, so it does nothing.` };
  const rest = automaticHits > 0 ? ` It leaves ${toSoak} after ${count(automaticHits, 'automatic hit')}.` : '';
  return { title, text: `${armor} Your ${modifiedDv} is higher, so it gets through.${rest}` };
}

function damageStep({ target }: Fight, { toSoak, boxes, damage }: AttackOutcome, soakHits: number): Step {
  const size = monitorOf(target.spirit);
  const marked = `The spirit has ${Math.min(size, damage.physical)} of its ${size} boxes filled.`;
  return { title: 'Damage', text: `${toSoak} less ${count(soakHits, 'hit')} leaves ${boxCount(boxes)}. ${marked}` };
}

/** One attack, step by step. The soak dice are rolled only if something gets through. */
export function playReport(fight: Fight, entered: Entered, d6?: D6): Report {
  const { pool, attack, target } = fight;
  const [dodging, soaking] = [defensePool(attack, target), soakPool(attack, target)];
  const mine = takeRoll(pool, 'hits', entered, d6);
  const its = takeRoll(dodging, 'spirit-hits', entered, d6);
  const soak = strike(attack, target, mine.hits, its.hits).toSoak > 0 && takeRoll(soaking, 'soak-hits', entered, d6);
  const outcome = resolveAttack(attack, target, { attack: mine.hits, defense: its.hits, soak: soak ? soak.hits : 0 });
  const { hit, netHits, modifiedDv, boxes, disrupted } = outcome;
  const sum = `${attack.dv} + ${count(netHits, 'net hit')} = ${modifiedDv}.${netHits === 0 ? ' A tie hits.' : ''}`;
  return {
    headline: headlineOf(outcome),
    results: [
      eventResult('hit', 'Hit', hit),
      eventResult('hurt', 'Hurt', boxes > 0),
      exactResult('damage', 'Boxes', boxes),
      eventResult('disrupted', 'Disrupted', disrupted),
    ],
    steps: [
      rollStep('You attack', pool, mine),
      rollStep('It defends', dodging, its),
      ...(hit
        ? [{ title: 'Modified Damage Value', text: sum }, immunityStep(fight, outcome)]
        : [missStep(mine.hits, its.hits)]),
      ...(soak ? [rollStep('It soaks', soaking, soak), damageStep(fight, outcome, soak.hits)] : []),
    ],
    diceKey: HIT_KEY,
  };
}
