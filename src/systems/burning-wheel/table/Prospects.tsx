import { useMemo } from 'preact/hooks';
import type { Entries } from '~/islands/fields.ts';
import type { Casting } from './casting.ts';

/** A spell's chance, dice and times, as it is hung or about to be. */
export function Prospects({ casting, entries }: { casting: Casting; entries: Entries }) {
  const chance = useMemo(() => casting.chance(entries), [JSON.stringify(entries)]);
  return (
    <>
      {chance && <b>You cast it {chance.text} of the time. </b>}
      {casting.describe(entries).text}
    </>
  );
}
