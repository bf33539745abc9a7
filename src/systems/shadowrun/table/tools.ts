import { BASE } from '~/browser/base.ts';
import type { Entries } from '~/islands/fields.ts';
import type { EditionId } from '~/rules/shadowrun/edition.ts';

/** The calculators that an edition's panel links to, by id, and what they take. */
interface Tools {
  summon: string;
  bind: string;
  /** The inputs for binding a bound spirit again. Absent where no rule allows that. */
  rebind?: Entries;
  banish: string;
  rest: string;
  attack: string;
  drain?: string;
  allyRitual?: string;
  allyBuilder?: string;
  takesFoci?: boolean;
  hasLimits?: boolean;
  hasExpertise?: boolean;
}

const everyEdition = (id: EditionId) => ({
  summon: `${id}-summon`,
  bind: `${id}-bind`,
  banish: `${id}-banish`,
  rest: `${id}-recover`,
  attack: `${id}-attack-spirit`,
});

export const TOOLS: Record<EditionId, Tools> = {
  sr6: { ...everyEdition('sr6'), drain: 'sr6-drain', allyBuilder: 'sr6-ally', hasExpertise: true },
  sr5: {
    ...everyEdition('sr5'),
    rebind: {},
    allyBuilder: 'sr5-ally',
    allyRitual: 'sr5-ally-ritual',
    takesFoci: true,
    hasLimits: true,
  },
  sr4: { ...everyEdition('sr4'), rebind: { rebind: '1' }, takesFoci: true },
};

export const toolLink = (id: string, entries: Entries) => `${BASE}/tools/${id}/?${new URLSearchParams(entries)}`;
