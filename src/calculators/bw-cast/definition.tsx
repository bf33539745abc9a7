import { Refusal } from '~/islands/fields.ts';
import { Outputs } from '~/islands/Output.tsx';
import { count, diceCount, percent } from '~/islands/words.ts';
import { castOutcome, hoursToHang, mostLynchpins, releaseTime, testOb } from '~/rules/burning-wheel/casting.ts';
import type { Gift } from '~/rules/burning-wheel/gifts.ts';
import { successOdds } from '~/rules/burning-wheel/pool.ts';
import { chanceThat } from '~/rules/dice/distribution.ts';
import { checkStats, failureTaxFrom, playTax, taxReport } from '../burning-wheel/tax.ts';
import { DICE_KEY, limit, takeTest } from '../burning-wheel/tests.ts';
import { Chart, type Series } from '../frame/Chart.tsx';
import { framed } from '../frame/Frame.tsx';
import { chanceResult, eventResult, exactResult } from '../frame/results.ts';
import { Steps } from '../frame/Steps.tsx';
import { type CastValues, castFields, castingFrom, poolFrom } from './fields.ts';

export interface Gifts {
  names: Record<Gift, string>;
  /** Each Gift's own way to fail. */
  failures: Record<Gift, string>;
  /** The address that the Burning Wheel rules sit under. */
  rules: string;
}

/** What is fixed once the spell is hung, before any die falls. */
function hung(values: CastValues) {
  const casting = castingFrom(values);
  const pool = poolFrom(values);
  const ob = testOb(casting, values.conduit);
  const release = releaseTime(casting);
  const tax = failureTaxFrom(values);
  const pinned = [
    exactResult('test-ob', 'Test Ob', ob),
    exactResult('hours', 'Hours', hoursToHang(casting)),
    exactResult('release', 'Actions', release),
  ];
  const more = [exactResult('dice', 'Dice', pool.dice), exactResult('tax-ob', 'Tax Ob', tax.ob)];
  return { pool, ob, release, tax, pinned, more };
}

export function bwCast({ names, failures, rules }: Gifts) {
  const fields = castFields(names);
  const choices = (gift: Gift) => (
    <p>
      <b>A failure</b> with the Gift of {names[gift]} means{' '}
      <a href={`${rules}failed-castings/`}>Tax, Broken Marriage</a> or{' '}
      <a href={`${rules}gifts/${gift}/#special-failure`}>{failures[gift]}</a>.
    </p>
  );

  return framed({
    id: 'bw-cast',
    fields,
    check(values) {
      limit(fields, values, 'lynchpins', mostLynchpins(castingFrom(values)), 'a release takes at least 1 action');
      checkStats(values);
      if (values['shared-element'] && values.gift !== 'hermitage') {
        throw new Refusal(`Hermit’s shared element needs the Gift of ${names.hermitage}.`, 'shared-element', 'gift');
      }
    },
    odds(values, change) {
      const { situational } = values;
      const { pool, ob, release, tax, pinned, more } = hung(values);
      const most = mostLynchpins(castingFrom(values));
      const rows = Array.from({ length: most + 1 }, (_, lynchpins) => hung({ ...values, lynchpins }));
      const odds = successOdds(pool, ob + most + situational);
      const cast = (at: number) => chanceThat(odds, (rolled) => castOutcome(rolled, at, situational) !== 'failed');
      const ends = (how: string, at: number) =>
        chanceThat(odds, (rolled) => castOutcome(rolled, at, situational) === how);
      const series = (name: string, look: Series['look'], of: (row: (typeof rows)[number]) => number) => ({
        name,
        look,
        values: rows.map(of),
      });
      const taxed = taxReport(tax);
      const hits = situational ? `, and hit ${percent(ends('hit', ob))}` : '';
      return {
        headline: `With ${diceCount(pool.dice)} you cast it ${percent(cast(ob))} of the time${hits}. It takes ${count(release, 'action')} to release.`,
        results: [chanceResult('success', 'Cast', cast(ob)), ...pinned],
        detail: (
          <>
            <Outputs
              results={
                situational
                  ? [
                      ...more,
                      chanceResult('hit', 'Cast and hit', ends('hit', ob)),
                      chanceResult('missed', 'Cast but missed', ends('missed', ob)),
                    ]
                  : more
              }
            />
            <Chart
              title="What each lynchpin buys and costs"
              axis="Pins"
              columns={rows.map((_, lynchpins) => lynchpins)}
              current={values.lynchpins}
              onPick={(lynchpins) => change({ lynchpins: String(lynchpins) })}
              panels={[
                { format: percent, series: [series('Cast', 'pale', (row) => cast(row.ob))] },
                {
                  format: String,
                  series: [
                    series('Actions', 'pale', (row) => row.release),
                    series('Tax Ob', 'dashed', (row) => row.tax.ob),
                  ],
                },
              ]}
            />
            {choices(values.gift)}
            <p>These figures are for a casting that has failed. {taxed.headline}</p>
            <Outputs results={taxed.results} />
          </>
        ),
      };
    },
    play(values, d6) {
      const test = hung(values);
      const { successes, step } = takeTest('Conjuration', test, fields, values, 'hits', d6);
      const outcome = castOutcome(successes, test.ob, values.situational);
      const failed = outcome === 'failed';
      const margin = Math.max(0, successes - test.ob - values.situational);
      // The Tax dice fall whatever the choice, so that changing it leaves the roll as it was.
      const tax = failed ? playTax(test.tax, values, values['tax-forte'], d6) : undefined;
      const taxed = values.failure === 'tax' ? tax : undefined;
      const otherwise =
        values.failure === 'gift'
          ? `You face ${failures[values.gift]}.`
          : 'Broken Marriage: it works one last time, then the spirit leaves you.';
      const verdict = {
        hit: `The spell is cast, with a margin of ${margin}.`,
        missed: 'The spell is cast, but misses. There is no Tax.',
        failed: 'The casting fails.',
      }[outcome];
      const outcomeStep = { title: 'Outcome', text: verdict };
      const after = taxed?.steps ?? (failed ? [{ title: 'Instead of Tax', text: otherwise }] : []);
      return {
        headline: failed ? `${verdict} ${taxed?.headline ?? otherwise}` : verdict,
        results: [eventResult('success', 'Cast', !failed), ...test.pinned],
        detail: (
          <>
            <Outputs
              results={[
                ...test.more,
                eventResult('hit', 'Hit', outcome === 'hit'),
                ...(taxed?.results ?? [exactResult('margin', 'Margin', margin)]),
              ]}
            />
            <Steps steps={[step, outcomeStep, ...after]} diceKey={DICE_KEY} />
            {failed && choices(values.gift)}
          </>
        ),
      };
    },
  });
}
