import type { ComponentChildren } from 'preact';
import type { Placed } from './roller/pools.ts';
import { type Rolls, rollsOnTap } from './roller/Tray.tsx';

interface Props {
  pool: Placed;
  rolls: Rolls;
  /** What the button shows, in plain words. */
  words: string;
  children: ComponentChildren;
}

/** A figure that rolls its pool, among those of several spirits. */
export function PoolButton({ pool, rolls, words, children }: Props) {
  return (
    <button
      type="button"
      class="pool"
      aria-label={`Roll ${pool.label}: ${words}. ${rolls.who}`}
      {...rollsOnTap(pool, rolls)}
    >
      {children}
    </button>
  );
}
