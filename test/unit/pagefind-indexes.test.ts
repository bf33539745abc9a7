import { expect, onTestFinished, test, vi } from 'vitest';
import { askByIndex } from '../../src/search/pagefind-indexes.ts';

test('two systems that are asked at once start their Pagefinds one after the other', async () => {
  vi.stubGlobal('fetch', fetch);
  onTestFinished(() => vi.unstubAllGlobals());
  const events = [];
  function createInstance({ metaCacheTag: system }) {
    events.push(`${system} starts`);
    const ready = new Promise((done) => setTimeout(done)).then(() => events.push(`${system} is ready`));
    return { search: () => ready.then(() => ({ results: [{ id: system, score: 1, words: [] }] })) };
  }
  const ask = askByIndex(Promise.resolve({ createInstance }), '/');
  const answers = await Promise.all(['sr5', 'bw'].map((system) => ask(system, { entry: {}, files: [] }, 'drain')));
  expect(answers.map(([{ id }]) => id)).toEqual(['sr5', 'bw']);
  expect(events).toEqual(['sr5 starts', 'sr5 is ready', 'bw starts', 'bw is ready']);
});
