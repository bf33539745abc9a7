import { useLayoutEffect, useState } from 'preact/hooks';
import { load } from '~/browser/load.ts';

/** Undefined until what belongs to `key` has loaded. If that fails or hangs, the page says so, naming it by `what`. */
export function useLoaded<Part>(key: string, loading: () => Promise<Part>, what: string): Part | undefined {
  const [parts, setParts] = useState<Record<string, Part | undefined>>({});
  useLayoutEffect(() => {
    if (parts[key]) return;
    load(() => loading().then((part) => setParts((loaded) => ({ ...loaded, [key]: part }))), what);
  }, [key]);
  return parts[key];
}
