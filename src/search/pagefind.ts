export interface Found {
  link: string;
  title: string;
  summary: string;
  system: string;
  label: string;
}

interface Pagefind {
  options(options: { baseUrl: string }): Promise<void>;
  search(query: string): Promise<{ results: { data(): Promise<{ url: string; meta: Omit<Found, 'link'> }> }[] }>;
}

const MOST_RESULTS = 10;
const BASE = import.meta.env.BASE_URL.replace(/\/?$/, '/');

export async function loadPagefind(): Promise<Pagefind> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ `${BASE}pagefind/pagefind.js`);
  await pagefind.options({ baseUrl: BASE });
  return pagefind;
}

export async function findPages(query: string): Promise<Found[]> {
  const { results } = await (await loadPagefind()).search(query);
  const pages = await Promise.all(results.slice(0, MOST_RESULTS).map((result) => result.data()));
  return pages.map(({ url, meta }) => ({ ...meta, link: url }));
}
