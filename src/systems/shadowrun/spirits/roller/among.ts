// One roll at a time on a page that shows several spirits. The entry `pool-of` says whose it is.
import type { Entries } from '~/islands/fields.ts';
import type { ViewProps } from '~/islands/island.ts';
import type { EditionId } from '~/rules/shadowrun/edition.ts';
import { NO_ROLL, queryWhileSet, ROLL_ENTRIES, type Rolls } from './Tray.tsx';

export type RollingView = Pick<ViewProps, 'entries' | 'change' | 'link'>;

interface Roller {
  type: { edition: EditionId; title: string };
  force: number;
}

/** Ends an island's query with the roll that is open. */
export const rollQuery = (entries: Entries) =>
  entries.pool ? queryWhileSet(['pool-of', ...ROLL_ENTRIES], entries) : '';

/** Changes inputs that the pools hang on, and so closes the roll. */
export const closingRoll = (change: RollingView['change']) => (patch: Entries) => change({ ...NO_ROLL, ...patch });

export function rollsOf(id: string, { type, force }: Roller, { entries, change, link }: RollingView): Rolls {
  return {
    edition: type.edition,
    who: `${type.title}, Force ${force}`,
    entries: entries['pool-of'] === id ? entries : {},
    change: (patch) => change({ ...patch, 'pool-of': id }),
    link,
  };
}
