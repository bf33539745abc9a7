import { Component } from 'preact';
import { keepInPlace } from '~/browser/keep-in-place.ts';
import { load } from '~/browser/load.ts';
import type { Entries } from '~/islands/fields.ts';
import { slug } from '~/islands/words.ts';
import type { Placed } from './pools.ts';
import type { Roller, RollerProps } from './Roller.tsx';
import { freshFaces } from './rollable.ts';

/** What a page that can roll its pools hands down to them. Its entry `pool` names the one that is open. */
export type Rolls = Pick<RollerProps, 'edition' | 'who' | 'entries' | 'change' | 'link' | 'prefix'>;

export const ROLL_ENTRIES = ['pool', 'roll', 'own-limit', 'against', 'against-limit'];

/** Ends a query with some entries, each only while it says something. */
export function queryWhileSet(names: readonly string[], entries: Entries): string {
  return names.map((name) => (entries[name] ? `&${name}=${encodeURIComponent(entries[name])}` : '')).join('');
}

export const NO_ROLL = Object.fromEntries(ROLL_ENTRIES.map((name) => [name, '']));

export const isOpen = ({ id }: Placed, { entries }: Rolls) => slug(entries.pool ?? '') === id;

let Loaded: typeof Roller | undefined;
let justTapped = false;

/** Makes a button roll a pool. */
export function rollsOnTap(pool: Placed, rolls: Rolls) {
  return {
    'aria-expanded': isOpen(pool, rolls),
    onClick({ detail, currentTarget }: MouseEvent) {
      if (detail > 1) return;
      justTapped = true;
      const patch = { ...(!isOpen(pool, rolls) && NO_ROLL), pool: pool.id, roll: freshFaces(pool) };
      keepInPlace(currentTarget as Element, () => rolls.change(patch));
    },
  };
}

class Opened extends Component<RollerProps> {
  override async componentDidMount() {
    Loaded ??= (await load(() => import('./styled.ts'), 'The dice roller'))?.Roller;
    this.forceUpdate();
  }

  override componentDidUpdate() {
    if (justTapped && Loaded) (this.base as Element).scrollIntoView({ block: 'nearest' });
    if (Loaded) justTapped = false;
  }

  render() {
    return Loaded ? <Loaded {...this.props} /> : <p class="note">Fetching the dice…</p>;
  }
}

/** Where the dice land for some pools: under the line that was tapped. */
export function Tray({ pools, rolls }: { pools: readonly (Placed | undefined)[]; rolls?: Rolls }) {
  const open = rolls && pools.find((pool) => pool && isOpen(pool, rolls));
  return open ? <Opened key={open.id} {...rolls} rollable={open} close={() => rolls.change(NO_ROLL)} /> : null;
}
