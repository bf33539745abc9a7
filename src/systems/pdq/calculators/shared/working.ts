import type { Report } from '~/calculators/report.ts';
import { chanceResult, eventResult, exactResult, meanResult } from '~/calculators/results.ts';
import { twoDiceField } from '~/calculators/two-dice.ts';
import { Refusal, type Values } from '~/islands/fields.ts';
import type { Result } from '~/islands/Output.tsx';
import { capitalise, count } from '~/islands/words.ts';
import { atLeast, mean } from '~/rules/dice/distribution.ts';
import type { D6 } from '~/rules/dice/roll.ts';
import type { Effect } from '~/rules/pdq/effects.ts';
import {
  type Check,
  passes,
  resolveWorking,
  successesOf,
  type Worked,
  type Working,
  workingOdds,
} from '~/rules/pdq/magic.ts';
import { spendField } from './fields.tsx';
import { DICE_KEY, drainEffects, drainSentence, takeRoll } from './reports.ts';

export const rolledFields = {
  'my-roll': twoDiceField('My 2d6', 9),
  'gm-roll': twoDiceField('GM’s 2d6', 9),
  spend: spendField,
};

/** What successes buy, when they are not spent on Drain. */
type Gain = 'effect' | 'services';

export function oddsResults(working: Working, gain: Gain): [Result, Result, Result] {
  return [
    chanceResult('success', 'Success', atLeast(workingOdds(working, 'success'), 1)),
    meanResult(gain, `Avg. ${gain}`, mean(workingOdds(working, gain))),
    meanResult('drain', 'Avg. Drain', mean(workingOdds(working, 'drain'))),
  ];
}

function takeCheck(title: string, check: Check, entered: number, d6?: D6) {
  const { total, dice, sum } = takeRoll(check.modifier, entered, d6);
  const result = passes(check, total) ? count(successesOf(check, total), 'success', 'successes') : 'a failure';
  return { total, step: { title, text: `${sum} against TN ${check.target}: ${result}.`, dice } };
}

interface Play {
  working: Working;
  gain: Gain;
  verdict(worked: Worked): string;
  more?: Result[];
  /** What it brings besides Drain. */
  brings?(worked: Worked): Effect[];
}

/** Plays one spell or summoning, and offers each way to split its successes. */
export function playWorking(
  { working, gain, verdict, more = [], brings }: Play,
  values: Values<typeof rolledFields>,
  d6?: D6,
): Report<Effect> {
  const mine = takeCheck('Your roll', working.player, values['my-roll'], d6);
  const gm = takeCheck('The GM’s roll for Drain', working.gm, values['gm-roll'], d6);
  const spending = (spend?: number) => resolveWorking(working, mine.total, gm.total, spend);
  const worked = spending(values.spend === '' ? undefined : values.spend);
  if (worked.spent > worked.spendable) {
    throw new Refusal(`${spendField.label} must be from 0 to ${worked.spendable} for these dice.`, 'spend');
  }
  const headline = `${verdict(worked)} ${drainSentence(worked.drain)}`;
  const free = worked[gain] - worked.effect;
  const onTop = free > 0 ? `, on top of the ${free} that passing gives` : '';
  const split = `${worked.spent} spent on Drain, ${worked.effect} kept for ${gain}${onTop}.`;
  const steps = [mine.step, gm.step, ...(worked.success ? [{ title: 'Your successes', text: split }] : [])];
  const options = Array.from({ length: worked.spendable + 1 }, (_, spend) => spending(spend)).map((option) => ({
    text: `Cancel ${option.spent}: Drain ${option.drain}, ${gain} ${option[gain]}`,
    patch: { spend: String(option.spent) },
    chosen: option.spent === worked.spent,
  }));
  return {
    headline,
    results: [
      eventResult('success', 'Success', worked.success),
      exactResult(gain, capitalise(gain), worked[gain]),
      exactResult('drain', 'Drain', worked.drain),
      ...more,
    ],
    details: worked.spendable > 0 ? [{ kind: 'options', name: 'split', legend: 'Split your successes', options }] : [],
    steps: [...steps, { title: 'Outcome', text: headline }],
    diceKey: DICE_KEY,
    effects: [...drainEffects(worked.drain), ...(brings?.(worked) ?? [])],
  };
}
