import { type Entries, orRefusal, Refusal } from '~/islands/fields.ts';
import { pickFault } from '~/rules/shadowrun/pick-faults.ts';
import { choiceFor } from '~/rules/shadowrun/picks.ts';
import type { Power } from '~/rules/shadowrun/power.ts';
import { type Spirit, type SpiritType, spiritOf } from '~/rules/shadowrun/spirit.ts';
import { isDisrupted } from '~/rules/shadowrun/spirit-damage.ts';
import { readDamage } from './damage.ts';
import { pickRefusal } from './pick-refusal.ts';
import { poolNamed } from './roller/pools.ts';
import { readChoices } from './stat-block/summoned.ts';

/** What a spirit's page makes of its entries. */
export interface Outcome {
  spirit?: Spirit;
  /** The boxes on the monitor that takes Physical damage. */
  taken?: number;
  disrupted?: boolean;
  refusal?: Refusal;
  /** The picks that the player must choose among, when there are too many for the Force. */
  toDrop?: Power[];
}

function summon(type: SpiritType, entries: Entries): Outcome {
  const choices = readChoices(entries);
  const damage = readDamage(type, entries);
  const fault = pickFault(type, choices);
  const refusal = fault && pickRefusal(fault);
  if (fault && fault.kind !== 'too-many') return { refusal };
  // Until the player says which to keep, the stat block has none of them.
  const spirit = spiritOf(type, fault ? { ...choices, optional: [] } : choices, damage);
  if (entries.pool?.trim() && !poolNamed(spirit, entries.pool)) {
    throw new Refusal(`Pool must be one that this spirit has, not “${entries.pool.slice(0, 40)}”.`, 'pool');
  }
  const toDrop = fault && type.optional.filter(({ id }) => choiceFor(choices.optional, id) !== undefined);
  return { spirit, taken: damage.physical, disrupted: isDisrupted(spirit, damage), refusal, toDrop };
}

export function outcomeOf(type: SpiritType, entries: Entries): Outcome {
  const outcome = orRefusal(() => summon(type, entries));
  return outcome instanceof Refusal ? { refusal: outcome } : outcome;
}

/** A roll stands only while its pool does. */
export function rollAfter(type: SpiritType, entries: Entries, patch: Entries): Entries {
  if (!entries.roll) return {};
  const [before, after] = [entries, { ...entries, ...patch }].map((state) => {
    const { spirit } = outcomeOf(type, state);
    return JSON.stringify(spirit && poolNamed(spirit, state.pool));
  });
  return before === after ? {} : { roll: '' };
}
