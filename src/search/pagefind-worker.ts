// Pagefind runs in a worker of ours, because ending one is the only way to call off its requests and start it afresh.
import { BASE } from '../browser/base.ts';
import type { Answer, Asking } from './pagefind.ts';
import { askByIndex } from './pagefind-indexes.ts';

const answer = (message: Answer) => postMessage(message);
const fail = () => answer('failed');
// When a part of its index won't load, Pagefind only logs that, and answers as if the words were on no page.
console.error = fail;
addEventListener('unhandledrejection', (event) => event.preventDefault());

const ask = askByIndex(import(/* @vite-ignore */ `${BASE}/pagefind/pagefind.js`), `${BASE}/pagefind/`);

addEventListener('message', ({ data: { turn, asked } }: MessageEvent<Asking>) =>
  ask(...asked).then((hits) => answer({ turn, hits }), fail),
);
