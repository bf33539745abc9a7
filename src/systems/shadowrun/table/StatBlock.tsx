import { useState } from 'preact/hooks';
import type { Entries } from '~/islands/fields.ts';
import { pickFault } from '~/rules/shadowrun/pick-faults.ts';
import type { Spirit } from '~/rules/shadowrun/spirit.ts';
import { isDisrupted } from '~/rules/shadowrun/spirit-damage.ts';
import { Fold } from '~/table/controls/forms.tsx';
import { useUniqueId } from '~/table/controls/use-unique-id.ts';
import { PowersInBrief } from '../spirits/PowersInBrief.tsx';
import { pickRefusal } from '../spirits/pick-refusal.ts';
import { poolNamed } from '../spirits/roller/pools.ts';
import type { Rolls } from '../spirits/roller/Tray.tsx';
import { Attacks } from '../spirits/stat-block/Attacks.tsx';
import { Defenses } from '../spirits/stat-block/Defenses.tsx';
import { powerLink } from '../spirits/stat-block/power-link.ts';
import { OtherStats, Stats } from '../spirits/stat-block/Stats.tsx';
import type { RosterSpirit } from './spirit.ts';
import { chosen, statusLinksIn } from './spirit-types.ts';

/** A roll changes nothing, so it is not stored. Its dice stand only while its pool does. */
function useRolls(block: Spirit, who: string): Rolls {
  const poolIn = ({ pool }: Entries) => JSON.stringify(pool && poolNamed(block, pool));
  const [held, setHeld] = useState<{ entries: Entries; pool?: string }>({ entries: {} });
  const entries = held.pool === poolIn(held.entries) ? held.entries : { ...held.entries, roll: '' };
  const change = (patch: Entries) => {
    const next = { ...entries, ...patch };
    setHeld({ entries: next, pool: poolIn(next) });
  };
  const { edition, link } = block.type;
  return { edition, who, entries, change, link: `${link}?force=${block.force}`, prefix: useUniqueId() };
}

export function StatBlock({ block, spirit, title }: { block: Spirit; spirit: RosterSpirit; title: string }) {
  const fault = pickFault(block.type, chosen(spirit));
  const [own, hasStatuses] = [useRolls(block, title), spirit.statuses.length > 0];
  const rolls = hasStatuses || isDisrupted(block, spirit.damage) ? undefined : own;
  const statuses = statusLinksIn(spirit.edition);
  const linked = block.powers.map((power) => ({ ...power, link: powerLink(block, power) }));
  const powers = (optional: boolean) => (
    <PowersInBrief
      spirit={block}
      powers={linked.filter((power) => power.optional === optional)}
      rolls={rolls}
      withoutAttacks
    />
  );
  return (
    <>
      {fault && <p class="broken">{pickRefusal(fault).message}</p>}
      <Stats spirit={block} rolls={rolls} />
      {powers(true)}
      <Fold title="Its attacks and defence">
        <Attacks attacks={block.attacks} statuses={statuses} rolls={rolls} />
        <Defenses spirit={block} rolls={rolls} />
      </Fold>
      <Fold title="Its other powers and skills">
        {powers(false)}
        <OtherStats spirit={block} />
      </Fold>
    </>
  );
}
