// The parts of a table that compares spirits, whose pools roll.
import type { Spirit } from '~/rules/shadowrun/spirit.ts';
import { bestAttack, type Merit } from '~/rules/shadowrun/spirit-ranks.ts';
import type { Cell } from './merit-words.ts';
import { PoolButton } from './PoolButton.tsx';
import { attackPool, defensePools, initiativePools, type Placed } from './roller/pools.ts';
import { isOpen, type Rolls, Tray } from './roller/Tray.tsx';

export function meritPools(spirit: Spirit): Record<Merit, Placed | undefined> {
  const { ranged, shielded } = defensePools(spirit);
  return {
    initiative: initiativePools(spirit)[0],
    attack: attackPool(bestAttack(spirit)),
    defence: ranged,
    soak: shielded,
  };
}

interface Rolled {
  pool?: Placed;
  rolls: Rolls;
}

export function CellText({ cell: [figure, detail], pool, rolls }: Rolled & { cell: Cell }) {
  const words = (
    <>
      <b>{figure}</b> <small>{detail}</small>
    </>
  );
  return pool ? (
    <PoolButton pool={pool} rolls={rolls} words={`${figure} ${detail ?? ''}`.trim()}>
      {words}
    </PoolButton>
  ) : (
    words
  );
}

/** Where the dice land for the cells of the row above. */
export function TrayRow({ cells }: { cells: readonly Rolled[] }) {
  const open = cells.find(({ pool, rolls }) => pool && isOpen(pool, rolls));
  return open ? (
    <tr>
      <td class="landing" colSpan={cells.length + 1}>
        <Tray key={open.rolls.who + open.rolls.edition} pools={[open.pool]} rolls={open.rolls} />
      </td>
    </tr>
  ) : null;
}
