import { chanceResult, meanResult } from '~/calculators/results.ts';
import { whole } from '~/islands/controls/whole.tsx';
import type { Values } from '~/islands/fields.ts';
import type { Result } from '~/islands/Output.tsx';
import { diceCount } from '~/islands/words.ts';
import { mean } from '~/rules/dice/distribution.ts';
import { type Contest, type ContestOdds, conjuringDice, contestOdds } from '~/rules/shadowrun/contest.ts';
import type { Edge } from '~/rules/shadowrun/pool.ts';
import * as sr4 from '~/rules/shadowrun/sr4/conjuring.ts';
import * as sr5 from '~/rules/shadowrun/sr5/conjuring.ts';
import { binding as sr6Binding } from '~/rules/shadowrun/sr6/binding.ts';
import * as sr6 from '~/rules/shadowrun/sr6/conjuring.ts';
import { calculator, needing } from '../define.ts';
import { forceField } from '../force.ts';
import { checkMonitors, conjurerFields, conjurerFrom, MAGICIAN_TRAITS, owedField } from './contest/conjurer.ts';
import { checkEdge, edgeFields } from './contest/edge.ts';
import { checkForce } from './contest/force-cap.ts';
import { resistance } from './contest/harm.ts';

const fields = {
  force: forceField(6),
  ...conjurerFields('Conjuring'),
  owed: owedField,
  limit: whole({ label: 'SR5 Astral limit', min: 1, max: 30, example: 7 }),
};

const EDITIONS = ['SR4', 'SR5', 'SR6'];

type Row = [name: string, label: string, result: typeof chanceResult, read: (odds: ContestOdds) => number];

const SUCCESS: Row = ['success', 'Success', chanceResult, (odds) => odds.success];

const ROWS: Row[] = [
  ['services', 'Avg. services', meanResult, (odds) => mean(odds.services)],
  ['drain', 'Avg. Drain', meanResult, (odds) => odds.drain],
  ['physical', 'Physical', chanceResult, (odds) => odds.physical],
  ['knockout', 'Knock-out', chanceResult, (odds) => odds.knockout],
  ['death', 'Death', chanceResult, (odds) => odds.death],
  ['glitch', 'Glitch', chanceResult, (odds) => odds.glitch],
];

/** A row's result in each edition. An edition without odds gets a dash. */
const across = (prefix: string, [name, , result, read]: Row, odds: (ContestOdds | undefined)[]): Result[] =>
  EDITIONS.map((edition, index) => {
    const [id, own] = [`${edition.toLowerCase()}-${prefix}${name}`, odds[index]];
    return own ? result(id, edition, read(own)) : { name: id, label: edition, text: '–' };
  });

function oddsOf(values: Values<typeof fields> & Edge) {
  const { force, owed, magic } = values;
  const conjurer = conjurerFrom(values);
  const within = (cap: number, contest: Contest) => (force <= cap ? contestOdds(contest) : undefined);
  return {
    summoning: [
      within(sr4.forceCap(magic), sr4.summoning(conjurer, force)),
      within(sr5.forceCap(magic), sr5.summoning(conjurer, force)),
      contestOdds(sr6.summoning(conjurer, force, 0, values)),
    ],
    binding: [
      within(sr4.forceCap(magic), sr4.binding(conjurer, force)),
      within(sr5.forceCap(magic), sr5.binding(conjurer, force)),
      contestOdds(sr6Binding(conjurer, force, 0, values)),
    ],
    banishing: [
      contestOdds(sr4.banishing(conjurer, force, owed)),
      contestOdds(sr5.banishing(conjurer, force, owed, values.limit)),
      contestOdds(sr6.banishing(conjurer, force, owed, values)),
    ],
  };
}

const section = (title: string, prefix: string, rows: Row[], odds: (ContestOdds | undefined)[]) => ({
  head: [title, ...EDITIONS],
  rows: rows.map((row) => ({ label: row[1], cells: across(prefix, row, odds) })),
});

export default needing(['edge'], ({ edge }) =>
  calculator({
    fields: { ...fields, ...edgeFields(edge, 'Edge, for SR6 only') },
    traits: { ...MAGICIAN_TRAITS, skill: 'summoning', edge: 'edge', limit: 'astral-limit' },
    pools: (values) =>
      `You roll ${diceCount(conjuringDice(conjurerFrom(values)))} before Edge, and ${resistance(sr6.sr6Drain(conjurerFrom(values)))}.`,
    check(values) {
      checkMonitors(values);
      checkEdge(values, edge);
      checkForce(values, sr6.forceCap);
    },
    odds(values) {
      const { summoning, binding, banishing } = oddsOf(values);
      return {
        headline: summoning[0]
          ? `Your chance to summon a Force ${values.force} spirit in each edition.`
          : `Only SR6 lets Magic ${values.magic} summon Force ${values.force}.`,
        results: across('', SUCCESS, summoning),
        details: [
          {
            kind: 'table',
            sections: [
              section('Summoning', '', ROWS, summoning),
              section('Binding', 'bind-', [SUCCESS, ...ROWS], binding),
              section('Banishing', 'banish-', [SUCCESS, ...ROWS], banishing),
            ],
          },
          {
            kind: 'note',
            words: [
              'A binding’s services are those that it adds. In SR6 they are Task Points, which can also buy other things.',
            ],
          },
        ],
      };
    },
  }),
);
