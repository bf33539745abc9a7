import { choice } from '~/islands/controls/choice.tsx';
import { whole } from '~/islands/controls/whole.tsx';
import { type Entries, type Field, Refusal, tidy } from '~/islands/fields.ts';
import { type Boost, type Edge, type LateBoost, rollsDice } from '~/rules/shadowrun/pool.ts';
import { DRAIN_ONES, entered } from './rolls.ts';

/** The boosts that an edition sells, by what they are called there. */
export interface EdgeMenu {
  early: Partial<Record<Boost, string>>;
  late: Partial<Record<LateBoost, string>>;
  /** The most times that each boost can be bought at once, where that is more than once. */
  repeats?: Partial<Record<LateBoost, number>>;
  /** One boost serves the test or its Drain, and not both. */
  oncePerAction?: boolean;
  /** Misses can't be rerolled after a glitch. */
  glitchBarsReroll?: boolean;
}

const AFTER = { modes: ['roll', 'dice'], afterRoll: true } as const;

/** The inputs for Edge that is spent on a roll after it has fallen. Their names start with `name`. */
function lateFields<Name extends string>(
  name: Name,
  label: string,
  late: EdgeMenu['late'],
  { repeats = {} }: EdgeMenu,
) {
  const follows = (holds: (boost: string, entries: Entries) => boolean) => ({
    ...AFTER,
    belongsTo: name,
    when: (entries: Entries) => holds(tidy(entries[name] ?? ''), entries),
  });
  const needsEdge = (boost: string, { edge }: Entries) => boost === 'push' && !Number(edge);
  return {
    [name]: choice<string>({ label, choices: { none: 'None', ...late }, ...AFTER }),
    [`${name}-count`]: whole({
      label: 'How many',
      min: 1,
      max: 20,
      example: 1,
      ...follows((boost) => boost in repeats),
    }),
    [`${name}-edge`]: whole({ label: 'My Edge attribute', min: 0, max: 20, ...follows(needsEdge) }),
    [`${name}-hits`]: entered('Hits on the new dice', { ...follows(rollsDice), modes: ['dice'] }),
  } as Record<Name, Field<string>> & Record<`${Name}-${'count' | 'edge' | 'hits'}`, Field<number>>;
}

/** A Drain roll has no opponent, and its 1s matter only where a glitch would bar the reroll. */
export function drainEdgeFields(menu: EdgeMenu) {
  const { 'reroll-hit': _, 'raise-one': __, calm, soften, ...late } = menu.late;
  return {
    ...lateFields('late-drain', 'Edge on the Drain roll', late, menu),
    'drain-ones': whole({
      label: DRAIN_ONES,
      min: 0,
      max: 200,
      ...AFTER,
      modes: ['dice'],
      belongsTo: 'late-drain',
      when: (entries) => Boolean(menu.glitchBarsReroll) && tidy(entries['late-drain'] ?? '') === 'reroll',
    }),
  };
}

export function edgeFields(menu: EdgeMenu, fold = 'Edge') {
  return {
    boost: choice({ label: 'Edge boost', fold, oneUse: true, choices: menu.early as Record<Boost, string> }),
    edge: whole({ label: 'Edge attribute', min: 0, max: 20, fold }),
  };
}

export const allEdgeFields = (menu: EdgeMenu) => ({
  ...edgeFields(menu),
  ...lateFields('late', 'Edge after the roll', menu.late, menu),
  ...drainEdgeFields(menu),
});

export type LateName = 'late' | 'late-drain';

export type EdgeValues = Partial<
  Edge & Record<LateName, string> & Record<`${LateName}-${'count' | 'edge' | 'hits'}`, number>
>;

export const isSet = (boost = 'none') => boost !== 'none';

export function checkEdge(values: EdgeValues, { oncePerAction }: Pick<EdgeMenu, 'oncePerAction'>): void {
  if (values.boost === 'explode' && values.edge === 0)
    throw new Refusal('Edge attribute must be from 1 to 20 to add it to the pool.', 'edge');
  const spent = (['boost', 'late', 'late-drain'] as const).filter((name) => isSet(values[name]));
  if (spent.filter((name) => oncePerAction || name !== 'late-drain').length > 1)
    throw new Refusal(
      `Edge can be spent only once on ${oncePerAction ? 'a test and its Drain' : 'a test'}. Set one boost to None.`,
      ...spent,
    );
}
