import { load } from '~/browser/load.ts';
import { activeIn } from '../find.ts';
import type { Table } from '../format.ts';
import type { Character } from '../game.ts';
import { act, games, store } from '../session.ts';

/** A sample that is here already stays as it has been played. */
function seatSample(table: Table, sample: Character): string {
  const [before, here] = [activeIn(table), table.characters.find(({ id }) => id === sample.id)];
  if (!here) table.characters.push(structuredClone(sample));
  table.active = sample.id;
  const done = here ? `${here.name} is already on your table.` : `Added ${sample.name}.`;
  return before && before.id !== sample.id ? `${done} ${before.name} is kept, under Active character.` : done;
}

/** Takes the sample that the address asks for. The request leaves the address, so that a reload or Back can't repeat it. */
export async function takeSample(): Promise<void> {
  const system = new URLSearchParams(location.search).get('sample') ?? '';
  const fetchSample = games.find(({ systems }) => systems.includes(system))?.sample;
  const sample = fetchSample && store.read().table && (await load(fetchSample, 'The sample character'));
  if (!sample) return;
  history.replaceState(history.state, '', location.pathname);
  act((table) => seatSample(table, sample));
}
