import { useLayoutEffect, useState } from 'preact/hooks';
import { load } from '~/browser/load.ts';

const arriving = new Set<Promise<unknown>>();

/** Waits until every part that is being loaded, and any that those load in turn, has been drawn or has failed. */
export async function allLoaded(): Promise<void> {
  for (const part of arriving) await part;
}

/** Undefined until what belongs to `key` has loaded. If that fails or hangs, the page says so, naming it by `what`. */
export function useLoaded<Part>(key: string, loading: () => Promise<Part>, what: string): Part | undefined {
  const [parts, setParts] = useState<Record<string, Part | undefined>>({});
  useLayoutEffect(() => {
    if (parts[key]) return;
    arriving.add(load(loading, what).then((part) => setParts((loaded) => ({ ...loaded, [key]: part }))));
  }, [key]);
  return parts[key];
}
