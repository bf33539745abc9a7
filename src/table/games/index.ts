import { type Entries, Refusal } from '~/islands/fields.ts';
import { type Character, newId, type Table } from '../format.ts';
import { burningWheel } from './burning-wheel.ts';
import type { Attempt, Game } from './game.ts';
import { pdq } from './pdq.ts';
import { shadowrun } from './shadowrun.ts';

const GAMES = { sr6: shadowrun, sr5: shadowrun, sr4: shadowrun, pdq, bw: burningWheel };

export const gameOf = <Who extends Character>(who: Who) => GAMES[who.system] as unknown as Game<Who>;

export function inputsFor(who: Character, tool: string): Entries {
  return Object.fromEntries(Object.entries(gameOf(who).fill(who, tool)).map(([name, value]) => [name, String(value)]));
}

/** Finds something in the table as it is now, which another tab may have changed since this one drew it. */
export function stillThere<Item extends { id: string }>(items: Item[], { id }: { id: string }): Item {
  const found = items.find((item) => item.id === id);
  if (!found) throw new Refusal('That was removed in another tab. Nothing was changed.');
  return found;
}

export function recordAttempt(
  table: Table,
  character: Character,
  attempt: Attempt,
  text: string,
  query: string,
): string {
  const who = stillThere(table.characters, character);
  gameOf(who).record(who, attempt);
  table.log.push({
    id: newId(),
    time: new Date().toISOString(),
    who: who.name,
    text,
    link: `tools/${attempt.tool}/?${query}`,
  });
  return text;
}

/** Every result that a calculator has drawn inside `root`. */
export function resultsIn(root: Element): Attempt['results'] {
  const outputs = [...root.querySelectorAll<HTMLOutputElement>('output[data-value]')];
  return Object.fromEntries(outputs.map(({ name, dataset }) => [name, Number(dataset.value)]));
}
