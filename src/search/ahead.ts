import { fetchIndex } from './fetch-index.ts';

/** The addresses that are worth fetching before the reader opens search. The build lists them, since it names the script. */
export const searchFilesAhead = (): Promise<string[]> =>
  fetchIndex<string[]>('ahead', { priority: 'low' }).catch(() => []);
