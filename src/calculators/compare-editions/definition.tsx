import { whole } from '~/islands/controls/whole.tsx';
import { forceField } from '~/islands/controls/whole-force.ts';
import type { Values } from '~/islands/fields.ts';
import type { Result } from '~/islands/Output.tsx';
import { mean } from '~/rules/dice/distribution.ts';
import { type Contest, type ContestOdds, contestOdds } from '~/rules/shadowrun/contest.ts';
import * as sr4 from '~/rules/shadowrun/sr4/conjuring.ts';
import * as sr5 from '~/rules/shadowrun/sr5/conjuring.ts';
import * as sr6 from '~/rules/shadowrun/sr6/conjuring.ts';
import { framed } from '../frame/Frame.tsx';
import { chanceResult, meanResult } from '../frame/results.ts';
import { checkMonitors, conjurerFields, conjurerFrom, owedField } from '../shadowrun/conjurer.ts';
import { checkEdge, edgeFields } from '../shadowrun/edge.ts';
import { checkForce } from '../shadowrun/force-cap.ts';

const EDGE = 'Edge, for SR6 only';

const fields = {
  force: forceField(6),
  ...conjurerFields('Conjuring'),
  owed: owedField,
  limit: whole({ label: 'SR5 Astral limit', min: 1, max: 30, example: 7 }),
  boost: { ...edgeFields.boost, fold: EDGE },
  edge: { ...edgeFields.edge, fold: EDGE },
};

const EDITIONS = ['SR4', 'SR5', 'SR6'];

type Row = [name: string, label: string, result: typeof chanceResult, read: (odds: ContestOdds) => number];

const SUCCESS: Row = ['success', 'Success', chanceResult, (odds) => odds.success];

const ROWS: Row[] = [
  ['services', 'Avg. services', meanResult, (odds) => mean(odds.services)],
  ['drain', 'Avg. Drain', meanResult, (odds) => odds.drain],
  ['physical', 'Physical', chanceResult, (odds) => odds.physical],
  ['knockout', 'Knock-out', chanceResult, (odds) => odds.knockout],
  ['glitch', 'Glitch', chanceResult, (odds) => odds.glitch],
];

/** A row's result in each edition. An edition without odds gets a dash. */
const across = (prefix: string, [name, , result, read]: Row, odds: (ContestOdds | undefined)[]): Result[] =>
  EDITIONS.map((edition, index) => {
    const [id, own] = [`${edition.toLowerCase()}-${prefix}${name}`, odds[index]];
    return own ? result(id, edition, read(own)) : { name: id, label: edition, text: '–' };
  });

function oddsOf(values: Values<typeof fields>) {
  const { force, owed, magic } = values;
  const conjurer = conjurerFrom(values);
  const within = (cap: number, contest: Contest) => (force <= cap ? contestOdds(contest) : undefined);
  return {
    summoning: [
      within(sr4.forceCap(magic), sr4.summoning(conjurer, force)),
      within(sr5.forceCap(magic), sr5.summoning(conjurer, force)),
      contestOdds(sr6.summoning(conjurer, force, 0, values)),
    ],
    banishing: [
      contestOdds(sr4.banishing(conjurer, force, owed)),
      contestOdds(sr5.banishing(conjurer, force, owed, values.limit)),
      contestOdds(sr6.banishing(conjurer, force, owed, values)),
    ],
  };
}

function Rows({
  title,
  prefix,
  rows,
  odds,
}: {
  title: string;
  prefix: string;
  rows: Row[];
  odds: (ContestOdds | undefined)[];
}) {
  return (
    <tbody>
      <tr>
        {[title, ...EDITIONS].map((heading) => (
          <th>{heading}</th>
        ))}
      </tr>
      {rows.map((row) => (
        <tr>
          <td>{row[1]}</td>
          {across(prefix, row, odds).map(({ name, value, text }) => (
            <td>
              <output name={name} data-value={value} aria-live="off">
                {text}
              </output>
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  );
}

export const compareEditions = () =>
  framed({
    id: 'compare-editions',
    fields,
    check(values) {
      checkMonitors(values);
      checkEdge(values);
      checkForce(values, sr6.forceCap);
    },
    odds(values) {
      const { summoning, banishing } = oddsOf(values);
      return {
        headline: summoning[0]
          ? `Your chance to summon a Force ${values.force} spirit in each edition.`
          : `Only SR6 lets Magic ${values.magic} summon Force ${values.force}.`,
        results: across('', SUCCESS, summoning),
        detail: (
          <div class="scroll" tabIndex={0}>
            <table>
              <Rows title="Summoning" prefix="" rows={ROWS} odds={summoning} />
              <Rows title="Banishing" prefix="banish-" rows={[SUCCESS, ...ROWS]} odds={banishing} />
            </table>
          </div>
        ),
      };
    },
  });
