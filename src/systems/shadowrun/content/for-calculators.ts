import { nameOf } from '~/content/addresses.ts';
import { pagesOf } from '~/content/entries.ts';
import type { KnownPowers } from '~/rules/shadowrun/ally-faults.ts';
import type { EditionId } from '~/rules/shadowrun/edition.ts';
import type { SpiritType } from '~/rules/shadowrun/spirit.ts';
import { TASKS, type Task, type TaskId } from '~/rules/shadowrun/sr6/tasks.ts';
import type { ContentLoaders } from '../../system.ts';
import type { EdgeMenu } from '../calculators/contest/edge.ts';
import { EDGE_MENUS } from './edge-menus.ts';
import { type SpiritNames, spiritNamesOf, spiritTypesOf } from './spirits.ts';
import { traditionsOf } from './traditions.ts';

export interface TraditionChoice {
  name: string;
  drainAttribute: string;
  /** The ids of the types that it can summon. Absent where it can summon any. */
  types?: readonly string[];
}

export interface CalculatorContent {
  spirits: SpiritNames;
  traditions: Record<string, TraditionChoice>;
  powers: KnownPowers;
  /** The types without their powers, which no defence depends on. */
  statBlocks: SpiritType[];
  edge: EdgeMenu;
  tasks: Record<TaskId, Task>;
}

async function knownPowers(edition: string): Promise<KnownPowers> {
  const grants = (await pagesOf('spirits', edition)).flatMap(({ data }) => [...data.powers, ...data.optional]);
  const varied = new Set(grants.filter(({ variant, choose, ask }) => variant ?? choose ?? ask).map(({ id }) => id));
  // An entry with no type, such as Allergy, is a weakness.
  const powers = (await pagesOf('powers', edition)).filter(({ data }) => data.type);
  return Object.fromEntries(powers.map(nameOf).map((id) => [id, varied.has(id)]));
}

export const loaders: ContentLoaders<CalculatorContent> = {
  spirits: (edition) => spiritNamesOf(edition as EditionId),
  traditions: async (edition) =>
    Object.fromEntries(
      (await traditionsOf(edition as EditionId)).map(({ id, name, drainAttribute, spiritTypes: types }) => [
        id,
        { name, drainAttribute, types },
      ]),
    ),
  powers: knownPowers,
  statBlocks: async (edition) =>
    (await spiritTypesOf(edition as EditionId)).map((type) => ({
      ...type,
      sigil: '',
      movement: '',
      powers: [],
      optional: [],
    })),
  edge: async (edition) => EDGE_MENUS[edition as EditionId],
  tasks: async () => TASKS,
};
