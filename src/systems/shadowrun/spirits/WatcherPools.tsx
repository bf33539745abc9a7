import type { Island } from '~/islands/island.ts';
import { DicePool } from './DicePool.tsx';
import { PoolButton } from './PoolButton.tsx';
import { rollQuery, rollsOf } from './roller/among.ts';
import type { Placed, PlacedPool } from './roller/pools.ts';
import { Tray } from './roller/Tray.tsx';

export interface WatcherData {
  initiative: Placed & { initiative: { score: number } };
  search: PlacedPool;
}

const WATCHER = { type: { edition: 'sr4', title: 'Watcher' }, force: 1 } as const;

/** What an SR4 watcher rolls. Its Force is fixed, so there is nothing to enter. */
export function watcherPools({ initiative, search }: WatcherData): Island {
  const { score } = initiative.initiative;
  return {
    query: (entries) => rollQuery(entries).slice(1),
    View({ live, ...view }) {
      const rolls = rollsOf('watcher', WATCHER, view);
      return (
        <fieldset disabled={!live}>
          <p>
            Roll its Astral Initiative{' '}
            <PoolButton pool={initiative} rolls={rolls} words={String(score)}>
              <b>{score}</b>
            </PoolButton>{' '}
            or its Search <DicePool pool={search} rolls={rolls} />
          </p>
          <Tray pools={[initiative, search]} rolls={rolls} />
        </fieldset>
      );
    },
  };
}
