import { type Fields, Refusal } from '~/islands/fields.ts';
import { count, diceCount } from '~/islands/words.ts';
import type { D6 } from '~/rules/dice/roll.ts';
import { defensePool, immunityAgainst, soakPool } from '~/rules/shadowrun/attack-on-spirit.ts';
import { needing } from '../../define.ts';
import { type AttackValues, attackFields } from './fields.ts';
import { fightOf, monitorOf } from './fight.ts';
import { oddsReport } from './odds.ts';

/** "Can I hurt it?" for the edition whose stat blocks it is given. `dv` is the worked example's. */
export const attackCalculator = (dv: number, weapon: Fields = {}) =>
  needing(['statBlocks'], ({ statBlocks }) => ({
    fields: attackFields(statBlocks, dv, weapon),
    traits: {},
    check(values: AttackValues) {
      const size = monitorOf(fightOf(statBlocks, values).target.spirit);
      if (values.taken < size) return;
      throw new Refusal(`Boxes it has taken must be from 0 to ${size - 1}: at ${size} it is disrupted.`, 'taken');
    },
    pools(values: AttackValues) {
      const { pool, attack, target } = fightOf(statBlocks, values);
      const { automaticHits } = immunityAgainst(attack, target);
      const [defense, soak] = [defensePool(attack, target), soakPool(attack, target)];
      const automatic = automaticHits > 0 ? ` and ${count(automaticHits, 'automatic hit')}` : '';
      return `You roll ${diceCount(pool.dice)} against ${defense.dice}. It soaks with ${diceCount(soak.dice)}${automatic}.`;
    },
    subject: (values: AttackValues) => `${fightOf(statBlocks, values).target.spirit.type.name}, Force ${values.force}`,
    odds: (values: AttackValues) => oddsReport(values.force, (force) => fightOf(statBlocks, { ...values, force })),
    async loadPlay() {
      const { playReport } = await import('./play.ts');
      return (values: AttackValues, d6?: D6) => playReport(fightOf(statBlocks, values), values, d6);
    },
  }));
