import { Outputs, type Result } from '~/islands/Output.tsx';
import { capitalise, count } from '~/islands/words.ts';
import { mean } from '~/rules/dice/distribution.ts';
import type { D6 } from '~/rules/dice/roll.ts';
import { type Contest, type ContestOdds, type Outcome, resolveContest } from '~/rules/shadowrun/contest.ts';
import { drainPool } from '~/rules/shadowrun/drain.ts';
import type { PoolRoll } from '~/rules/shadowrun/pool.ts';
import type { Report } from '../frame/calculator.ts';
import { chanceResult, eventResult, exactResult, meanResult } from '../frame/results.ts';
import { type Step, Steps } from '../frame/Steps.tsx';
import { harmOddsResults, harmResults, harmSentence, harmSteps } from './harm.ts';
import { DICE_KEY, type Entered, rollStep, takeRoll } from './rolls.ts';

/** How many of a contest's results stay in view: success, services and Drain. */
const PINNED = 3;

export function report(headline: string, results: Result[], detail: Report['detail']): Report {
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
  servicesLabel?: string;
  more: Result[];
  chart: Report['detail'];
}

export function contestOddsReport(
  contest: Contest,
  odds: ContestOdds,
  { headline, successLabel, servicesLabel = 'Avg. services', more, chart }: OddsOptions,
): Report {
  const results = [
    chanceResult('success', successLabel, odds.success),
    meanResult('services', servicesLabel, mean(odds.services)),
    ...harmOddsResults(contest, odds),
    chanceResult('glitch', 'Glitch', odds.glitch),
    exactResult('dice', 'Dice', contest.pool.dice, `${contest.pool.dice} vs ${contest.spiritPool.dice}`),
    ...more,
  ];
  return report(headline, results, chart);
}

/** Rolls or reads both sides of the test. `prize` is what a net hit is worth, where that is worth saying. */
export function rollOpposed(contest: Contest, values: Entered, d6?: D6, prize?: string) {
  const own = takeRoll(contest.pool, 'hits', values, d6);
  const spirit = takeRoll(contest.spiritPool, 'spirit-hits', values, d6);
  const net = own.hits - spirit.hits;
  const margin =
    net > 0 ? count(net, 'net hit') + (prize ? `, worth ${count(contest.services(net), prize)}` : '') : 'no net hits';
  const steps = [
    rollStep('Your roll', contest.pool, own),
    rollStep('The spirit’s roll', contest.spiritPool, spirit),
    { title: 'Compare', text: `${own.hits} against ${spirit.hits}: ${margin}.` },
  ];
  return { own, spirit, steps };
}

/** The test, then its Drain. */
export function rollContest(contest: Contest, values: Entered, d6?: D6, prize?: string) {
  const { own, spirit, steps } = rollOpposed(contest, values, d6, prize);
  const resistance = drainPool(contest.magician);
  const resisted = takeRoll(resistance, 'drain-hits', values, d6);
  const outcome = resolveContest(contest, own.hits, spirit.hits, resisted.hits);
  steps.push(
    rollStep('Resist Drain', resistance, resisted),
    ...harmSteps(contest, outcome.drainValue, resisted.hits, outcome.harm),
  );
  return { own, outcome, steps };
}

export const glitchCry = ({ glitch, critical }: PoolRoll) =>
  glitch ? (critical ? 'Critical glitch! ' : 'Glitch! ') : '';

/** One attempt's report, whose steps end with what became of the spirit. */
export function playedReport(headline: string, results: Result[], steps: Step[], verdict: string): Report {
  return report(
    headline,
    results,
    <Steps steps={[...steps, { title: 'Outcome', text: verdict }]} diceKey={DICE_KEY} />,
  );
}

/** Plays one attempt. `verdict` says what became of the spirit. */
export function playContest(
  contest: Contest,
  values: Entered,
  d6: D6 | undefined,
  verdict: (outcome: Outcome, own: PoolRoll) => string,
  prize = 'service',
): Report {
  const { own, outcome, steps } = rollContest(contest, values, d6, prize);
  const said = verdict(outcome, own);
  const results = [
    eventResult('success', 'Success', outcome.success),
    exactResult('services', `${capitalise(prize)}s`, outcome.services),
    ...harmResults(contest, outcome.harm),
    eventResult('glitch', 'Glitch', own.glitch),
  ];
  return playedReport(`${glitchCry(own)}${said} ${harmSentence(outcome.harm)}`, results, steps, said);
}
