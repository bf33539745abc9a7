import type { Detail, Report } from '~/calculators/report.ts';
import { chanceResult, exactResult, listResults, meanResult } from '~/calculators/results.ts';
import { count, percent } from '~/islands/words.ts';
import { mean } from '~/rules/dice/distribution.ts';
import { attackOdds, immunityAgainst } from '~/rules/shadowrun/attack-on-spirit.ts';
import { isDisrupted } from '~/rules/shadowrun/spirit-damage.ts';
import { HIGHEST_FORCE } from '../../force.ts';
import { type Fight, monitorOf } from './fight.ts';

const oddsOf = ({ pool, attack, target }: Fight) => attackOdds(pool, attack, target);

function immunityInWords({ attack, target }: Fight): string {
  if (attack.bypass) return 'Its Immunity does not apply. Add any bonus for an allergen to the Damage Value yourself.';
  const { harmless } = immunityAgainst(attack, target);
  if (harmless === 0) return 'Your AP leaves nothing of its Immunity.';
  const needed = harmless + 1 - attack.dv;
  const verdict = needed > 0 ? `so you need at least ${count(needed, 'net hit')}` : 'and yours is always higher';
  return `Its Immunity stops a modified Damage Value of ${harmless} or less, ${verdict}.`;
}

function everyForce(current: number, fightAt: (force: number) => Fight): Detail {
  const fights = Array.from({ length: HIGHEST_FORCE }, (_, index) => fightAt(index + 1)).filter(
    ({ target }) => !isDisrupted(target.spirit, target.damage),
  );
  const rows = fights.map(oddsOf);
  return {
    kind: 'chart',
    title: 'Every Force. Tap one to try it.',
    axis: 'Force',
    columns: fights.map(({ target }) => target.spirit.force),
    picks: { name: 'force', current },
    panels: [
      {
        unit: 'chance',
        series: [
          { name: 'Hit', look: 'pale', values: rows.map(({ hit }) => hit) },
          { name: 'Hurt', look: 'solid', values: rows.map(({ hurt }) => hurt) },
          { name: 'Disrupted', look: 'dashed', values: rows.map(({ disrupted }) => disrupted) },
        ],
      },
      { unit: 'mean', series: [{ name: 'Avg. boxes', look: 'pale', values: rows.map(({ boxes }) => mean(boxes)) }] },
    ],
  };
}

export function oddsReport(force: number, fightAt: (force: number) => Fight): Report {
  const fight = fightAt(force);
  const { spirit, damage } = fight.target;
  const { hit, hurt, disrupted, boxes } = oddsOf(fight);
  const rating = spirit.defenseRatings?.[fight.attack.bypass ? 'magic' : 'normal'];
  return {
    headline: `You hurt a Force ${force} ${spirit.type.title.toLowerCase()} ${percent(hurt)} of the time.`,
    results: [
      chanceResult('hit', 'Hit', hit),
      chanceResult('hurt', 'Hurt', hurt),
      meanResult('damage', 'Avg. boxes', mean(boxes)),
      chanceResult('disrupted', 'Disrupted', disrupted),
    ],
    advice: { text: immunityInWords(fight) },
    details: [
      everyForce(force, fightAt),
      listResults(
        exactResult('boxes-left', 'Boxes to disrupt it', monitorOf(spirit) - damage.physical),
        ...(rating === undefined ? [] : [exactResult('defense-rating', 'Its Defense Rating', rating)]),
      ),
    ],
  };
}
