import { Outputs, type Result } from '~/islands/Output.tsx';
import { count } from '~/islands/words.ts';
import { mean } from '~/rules/dice/distribution.ts';
import type { D6 } from '~/rules/dice/roll.ts';
import { type Contest, type ContestOdds, type Outcome, resolveContest } from '~/rules/shadowrun/contest.ts';
import { drainPool } from '~/rules/shadowrun/drain.ts';
import type { Report } from '../frame/calculator.ts';
import { chanceResult, eventResult, exactResult, meanResult } from '../frame/results.ts';
import { Steps } from '../frame/Steps.tsx';
import { harmOddsResults, harmResults, harmSentence, harmSteps } from './harm.ts';
import { DICE_KEY, type Entered, rollStep, takeRoll } from './rolls.ts';

/** How many of a contest's results stay in view: success, services and Drain. */
const PINNED = 3;

function report(headline: string, results: Result[], detail: Report['detail']): Report {
  return {
    headline,
    results: results.slice(0, PINNED),
    detail: (
      <>
        <Outputs results={results.slice(PINNED)} />
        {detail}
      </>
    ),
  };
}

interface OddsOptions {
  headline: string;
  successLabel: string;
  more: Result[];
  chart: Report['detail'];
}

export function contestOddsReport(
  contest: Contest,
  odds: ContestOdds,
  { headline, successLabel, more, chart }: OddsOptions,
): Report {
  const results = [
    chanceResult('success', successLabel, odds.success),
    meanResult('services', 'Avg. services', mean(odds.services)),
    ...harmOddsResults(odds),
    chanceResult('glitch', 'Glitch', odds.glitch),
    exactResult('dice', 'Dice', contest.pool.dice, `${contest.pool.dice} vs ${contest.spiritPool.dice}`),
    ...more,
  ];
  return report(headline, results, chart);
}

/** Plays one attempt. `verdict` says what became of the spirit. */
export function playContest(
  contest: Contest,
  values: Entered,
  d6: D6 | undefined,
  verdict: (outcome: Outcome) => string,
): Report {
  const resistance = drainPool(contest.magician);
  const own = takeRoll(contest.pool, 'hits', values, d6);
  const spirit = takeRoll(contest.spiritPool, 'spirit-hits', values, d6);
  const resisted = takeRoll(resistance, 'drain-hits', values, d6);
  const outcome = resolveContest(contest, own.hits, spirit.hits, resisted.hits);
  const net =
    outcome.netHits > 0
      ? `${count(outcome.netHits, 'net hit')}, worth ${count(outcome.won, 'service')}`
      : 'no net hits';
  const steps = [
    rollStep('Your roll', contest.pool, own),
    rollStep('The spirit’s roll', contest.spiritPool, spirit),
    { title: 'Compare', text: `${own.hits} against ${spirit.hits}: ${net}.` },
    rollStep('Resist Drain', resistance, resisted),
    ...harmSteps(contest.magician, outcome.drainValue, resisted.hits, outcome.harm),
    { title: 'Outcome', text: verdict(outcome) },
  ];
  const glitch = own.glitch ? (own.critical ? 'Critical glitch! ' : 'Glitch! ') : '';
  const results = [
    eventResult('success', 'Success', outcome.success),
    exactResult('services', 'Services', outcome.services),
    ...harmResults(outcome.harm),
    eventResult('glitch', 'Glitch', own.glitch),
  ];
  return report(
    `${glitch}${verdict(outcome)} ${harmSentence(outcome.harm)}`,
    results,
    <Steps steps={steps} diceKey={DICE_KEY} />,
  );
}
