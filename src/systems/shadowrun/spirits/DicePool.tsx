import { diceCount } from '~/islands/words.ts';
import type { PlacedPool } from './roller/pools.ts';
import { type Rolls, rollsOnTap } from './roller/Tray.tsx';

interface Props {
  pool: PlacedPool;
  /** Without it the pool is only words, as for a disrupted spirit. */
  rolls?: Rolls;
}

/** Every pool that a spirit rolls is drawn here. */
export function DicePool({ pool, rolls }: Props) {
  const { dice, limit, label, wounds } = pool;
  const capped = limit === undefined ? '' : `, limit ${limit}`;
  const words = [<b>{diceCount(dice)}</b>, capped];
  const look = wounds ? 'pool wounded' : 'pool';
  if (!rolls) return <span class={look}>{words}</span>;
  return (
    <button
      type="button"
      class={look}
      aria-label={`Roll ${label}: ${diceCount(dice)}${capped}`}
      {...rollsOnTap(pool, rolls)}
    >
      {words}
    </button>
  );
}
