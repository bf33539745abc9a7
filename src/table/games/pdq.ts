import { newId, type PdqMage } from '../format.ts';
import type { Attempt, Game } from './game.ts';

const bringsSpirit = ({ tool, results }: Attempt) => tool === 'pdq-summon' && results.success === 1;

export const pdq: Game<PdqMage> = {
  fill: ({ traits }, tool) => ({
    'type-rank': traits['type-rank'],
    rank: { 'pdq-summon': traits.summoning, 'pdq-banish': traits.banishing }[tool] ?? traits.spell,
  }),
  isOut: () => false,
  action(_, attempt) {
    const drain = attempt.results.drain ? `Take ${attempt.results.drain} Drain` : '';
    if (bringsSpirit(attempt)) return drain ? `${drain} and add the spirit` : 'Add the spirit';
    return drain || 'Log this roll';
  },
  record(who, attempt) {
    who.traits.drain += attempt.results.drain ?? 0;
    if (!bringsSpirit(attempt)) return;
    const rank = Number(attempt.inputs['spirit-rank']) as PdqMage['traits']['spell'];
    who.spirits.push({ id: newId(), rank, services: attempt.results.services ?? 0, qualities: '' });
  },
};
