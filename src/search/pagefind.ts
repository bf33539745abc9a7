import { BASE } from '~/browser/base.ts';
import type { AskPagefind, Hit } from './full-text.ts';

export interface Asking {
  turn: number;
  asked: Parameters<AskPagefind>;
}

export type Answer = { turn: number; hits: Hit[] } | 'failed';

/** Runs Pagefind until `signal` ends it. After any of its files has failed, so does every search. */
export function startPagefind(signal: AbortSignal): AskPagefind {
  // The worker would ask for these two a round trip apart, and after its own script. They start for the cache at once.
  for (const file of ['pagefind.js', 'wasm.unknown.pagefind']) {
    fetch(`${BASE}/pagefind/${file}`, { signal })
      .then((response) => response.blob())
      .catch(() => undefined);
  }
  const worker = new Worker(new URL('./pagefind-worker.ts', import.meta.url), { type: 'module' });
  const waiting: ((hits: Hit[]) => void)[] = [];
  const failure = new Promise<never>((_, reject) => {
    const fail = () => {
      worker.terminate();
      reject(new Error('Pagefind could not load.'));
    };
    signal.addEventListener('abort', fail);
    worker.onerror = fail;
    worker.onmessage = ({ data }: MessageEvent<Answer>) =>
      data === 'failed' ? fail() : waiting[data.turn]?.(data.hits);
  });
  // It may fail before anything is asked, and then the first question reports it.
  failure.catch(() => undefined);
  return (...asked) => {
    worker.postMessage({ turn: waiting.length, asked } satisfies Asking);
    return Promise.race([failure, new Promise<Hit[]>((resolve) => waiting.push(resolve))]);
  };
}
