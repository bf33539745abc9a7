import { list } from '~/islands/controls/list.ts';
import { type Entries, readValues } from '~/islands/fields.ts';
import type { SpiritChoices } from '~/rules/shadowrun/picks.ts';
import { type Spirit, type SpiritType, spiritOf } from '~/rules/shadowrun/spirit.ts';
import { forceField } from '../../force.ts';
import { readPicks } from '../pick-links.ts';
import { checkPicks, PICK_LABELS } from '../pick-refusal.ts';

export const spiritFields = {
  force: forceField(4),
  optional: list({ label: PICK_LABELS.optional }),
  choices: list({ label: PICK_LABELS.choices }),
};

/** The Force and picks that a link names. Throws a Refusal for a Force that is not allowed. */
export function readChoices(entries: Entries): SpiritChoices {
  const { force } = readValues(spiritFields, entries);
  return { force, optional: readPicks(entries.optional), choices: readPicks(entries.choices) };
}

/** The spirit that a link names. Throws a Refusal for anything wrong in it. */
export function summoned(type: SpiritType, entries: Entries): Spirit {
  const choices = readChoices(entries);
  checkPicks(type, choices);
  return spiritOf(type, choices);
}
