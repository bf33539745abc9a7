import type { AskPagefind, Hit } from './full-text.ts';

interface Instance {
  search(word: string | null, options?: object): Promise<{ results: Hit[] }>;
}

export interface Pagefind {
  createInstance(options: object): Instance;
}

/**
 * Asks Pagefind about one system at a time. It would find an index's files one after another, and can't be told which
 * index of a folder to take. So this takes over `fetch`, to hand it files that are already on their way.
 */
export function askByIndex(pagefind: Promise<Pagefind>, basePath: string): AskPagefind {
  const fromHost = fetch;
  const started = new Map<unknown, Promise<Response>>();
  globalThis.fetch = (url, options) => started.get(url) ?? fromHost(url, options);
  const instances = new Map<string, Promise<Instance>>();

  /** Instances share their WebAssembly. Two that start at once each load it, and one loses its memory to the other. */
  async function startAfter(earlier: Promise<Instance>[], system: string): Promise<Instance> {
    const [{ createInstance }] = await Promise.all([pagefind, ...earlier]);
    const instance = createInstance({ basePath, metaCacheTag: system });
    // It has started once it has answered.
    await instance.search(null);
    return instance;
  }

  return async (system, { entry, files }, word) => {
    let instance = instances.get(system);
    if (!instance) {
      started.set(`${basePath}pagefind-entry.json?ts=${system}`, Promise.resolve(new Response(JSON.stringify(entry))));
      for (const file of files) started.set(basePath + file, fromHost(basePath + file));
      instance = startAfter([...instances.values()], system);
      instances.set(system, instance);
    }
    const { results } = await (await instance).search(word, word === null ? { sort: { place: 'asc' } } : {});
    return results.map(({ id, score, words }) => ({ id, score, words }));
  };
}
