import type { SizedFile } from '~/browser/fetch-ahead.ts';
import { fetchIndex } from './fetch-index.ts';

/** The files that are worth fetching before the reader opens search. The build lists them, since it names the script. */
export const searchFilesAhead = (request: RequestInit) => fetchIndex<SizedFile[]>('ahead', request).catch(() => []);
