import { type AllyRules, type BillLine, forceKarma, type Purchase } from './ally.ts';

/** `points` are of any rating but Force, such as Edge. */
export type Addition = Purchase | 'points';

/** An edition's Ritual of Change, which goes by the Force before it (ruling sr6/force-during-change). */
export interface ChangeRules {
  ally: AllyRules;
  formulaPerForce: number;
  reagentsPerForce: number;
  /** The Karma for one of anything but Force. */
  price(item: Addition, force: number): number;
}

export function ritualOfChange(rules: ChangeRules, force: number, additions: Partial<Record<Addition, number>>) {
  const bill: BillLine<Addition>[] = (Object.entries(additions) as [Addition, number][])
    .filter(([, count]) => count > 0)
    .map(([item, count]) => ({
      item,
      count,
      karma: item === 'force' ? forceKarma(rules.ally, force, count).later : count * rules.price(item, force),
    }));
  return { bill, threshold: force * rules.formulaPerForce, reagents: force * rules.reagentsPerForce };
}
