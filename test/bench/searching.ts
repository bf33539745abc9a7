import { join } from 'node:path';
import { questionsIn } from '../support/search-in-node.ts';
import { buildCopy } from '../support/site-copy.ts';
import { serveStatic } from '../support/static-server.ts';
import { newPhone, quiet } from './phone.ts';
import { copies } from './scale.ts';
import { median, round } from './stats.ts';

const NAMES = ['banishing', 'guardian', 'concealment', 'true names', 'lynchpins'];
/** Every so many of the questions that have an answer, so that nobody picks them. */
const STRIDE = 9;

/** Each site's search box, its first result, and what is there once its results have settled. */
const SEARCH = {
  Conjury: ['search input', '#results a', '#results[aria-busy=false] a'],
  VitePress: ['#localsearch-input', '.results a.result', '.results a.result'],
};

/** Runs in the page: opens search, fills the box the moment that it exists, and notes each new first result. */
function timeSearch([[box, result, settled], query]) {
  return new Promise((done) => {
    const start = performance.now();
    const firsts = [];
    let typed = false;
    const poll = setInterval(() => {
      const input = document.querySelector(box);
      if (input && !typed) {
        typed = true;
        input.value = query;
        input.dispatchEvent(new Event('input', { bubbles: true }));
      }
      const link = document.querySelector(result);
      const address = link && link.pathname + link.hash.split(':~:')[0];
      const isSettled = document.querySelector(settled);
      if (link && address !== firsts.at(-1)?.address) {
        const first = { address };
        firsts.push(first);
        requestAnimationFrame(() => Object.assign(first, { at: performance.now() - start }));
      }
      if (!isSettled && performance.now() - start < 10_000) return;
      clearInterval(poll);
      requestAnimationFrame(() => done({ firsts, settled: performance.now() - start }));
    }, 4);
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'k', ctrlKey: true, bubbles: true }));
  });
}

/** Searches on a slow phone that has loaded one page of a system, and nothing before it. */
async function coldSearch(browser, site, name, { query, reading }) {
  const page = await newPhone(browser, site.url);
  await page.goto(`${site.url}${reading ?? 'sr6'}/start-here/`);
  await quiet(site);
  const times = await page.evaluate(timeSearch, [SEARCH[name], query]);
  await page.close();
  return times;
}

/** When a right page came first for good. Never, if the settled result is wrong. */
function rightSince({ firsts }, { first }) {
  const isRight = ({ address }) => first.includes(address) || first.includes(address.split('#')[0]);
  return firsts[firsts.findLastIndex((one) => !isRight(one)) + 1]?.at ?? Infinity;
}

async function serveDoubled(settings) {
  const { failed, log, folder } = await buildCopy('doubled', copies(1), settings);
  if (failed) throw new Error(log);
  return Object.assign(await serveStatic(join(folder, 'dist')), { slow: true });
}

/** `sites` has a static server for Conjury and for VitePress, each with `slow` set. */
export async function searchTimes(browser, sites) {
  const questions = questionsIn('unseen').filter(({ first }, place) => first.length > 0 && place % STRIDE === 0);
  const names = NAMES.map((query) => ({ query }));
  const doubled = await serveDoubled(sites.Conjury.settings);
  const runs = { names: [], doubled: [], questions: [] };
  for (const [kind, asked] of Object.entries({ names, doubled: names, questions })) {
    for (const question of asked) {
      // The sites take turns, so that a slow moment on the machine falls on both.
      const ours = await coldSearch(browser, kind === 'doubled' ? doubled : sites.Conjury, 'Conjury', question);
      runs[kind].push({ question, ours, theirs: await coldSearch(browser, sites.VitePress, 'VitePress', question) });
    }
  }
  await doubled.stop();
  const firstResult = ({ ours }) => ours.firsts[0]?.at ?? Infinity;
  // VitePress is timed to its first results, right or not.
  const row = (some, read, goal) => {
    const [Conjury, VitePress] = [read, ({ theirs }) => theirs.settled].map((of) => Math.round(median(some.map(of))));
    return { Conjury, VitePress, ratio: round(Conjury / VitePress), goal: `${goal}× VitePress` };
  };
  return {
    'Opening search to settled results for a pasted question, ms': row(runs.questions, ({ ours }) => ours.settled, 1),
    'Opening search to the right first result for a question, ms': row(
      runs.questions,
      ({ ours, question }) => rightSince(ours, question),
      0.5,
    ),
    'Opening search to the first result for a name, ms': row(runs.names, firstResult, 0.4),
    'The same with twice our rules and powers, and the peer as it was, ms': row(runs.doubled, firstResult, 0.4),
  };
}
