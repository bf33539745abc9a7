import { Outputs } from '~/islands/Output.tsx';
import { type ExtendedTest, extendedOdds } from '~/rules/shadowrun/extended.ts';
import { chanceResult, exactResult } from '../frame/results.ts';
import { OUT_OF_REACH, timeResult } from '../shadowrun/extended.ts';

/** The odds of writing or changing a formula. Its dice are rolled in the extended test calculator, at `roller`. */
export function FormulaTest({ test, roller }: { test: ExtendedTest; roller: string }) {
  const { success, rolls } = extendedOdds(test);
  const query = `pool=${test.dice}&threshold=${test.threshold}&limit=${test.limit ?? 0}&steady=${Number(test.steady)}`;
  return (
    <>
      <Outputs
        results={[
          exactResult('threshold', 'Formula needs', test.threshold, `${test.threshold} hits`),
          chanceResult('success', 'Formula written', success),
          timeResult('days', 'Days, if written', rolls),
        ]}
      />
      <p class="note">
        {success < OUT_OF_REACH && <b>Out of reach for this pool: try a metaplanar quest. </b>}
        <a href={`${roller}?${query}&mode=roll`}>Roll the formula test</a>
      </p>
    </>
  );
}
