import { setTimeout as sleep } from 'node:timers/promises';
import { newPhone, quiet } from './phone.ts';
import { beside } from './stats.ts';

const IN_VIEW_MS = 1000;
const PRESS_MS = 100;

/** Links in the text of our rules, which the peers have too. */
const LINKS = [
  ['sr6/services/', 'sr6/summoning/'],
  ['sr6/summoning/', 'sr6/drain/'],
  ['sr5/binding/', 'sr5/services/'],
  ['sr4/services/', 'sr4/binding/'],
  ['sr6/fighting-spirits/', 'sr6/powers/astral-form/'],
  ['sr6/banishing/', 'sr6/drain/'],
  ['bw/start-here/', 'bw/summoning-a-spell/'],
];

/** Runs in the page: notes when the link is released, and when a new title is drawn without a new document. */
function watchTitle() {
  const now = () => performance.timeOrigin + performance.now();
  addEventListener('pointerup', () => localStorage.setItem('released', now()), true);
  const title = () => document.querySelector('h1')?.textContent;
  const old = title();
  const look = () =>
    title() && title() !== old
      ? setTimeout(() => Object.assign(window, { drawnAt: now() }))
      : requestAnimationFrame(look);
  look();
}

/** Runs in the next page. */
function sinceRelease() {
  const [paint] = performance.getEntriesByName('first-contentful-paint');
  return (window.drawnAt ?? performance.timeOrigin + paint.startTime) - localStorage.getItem('released');
}

async function press(link) {
  const touchPoints = await link.evaluate((element) => {
    const [{ x, y, width, height }] = element.getClientRects();
    return [{ x: x + width / 2, y: y + height / 2 }];
  });
  const screen = await link.page().context().newCDPSession(link.page());
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await sleep(PRESS_MS);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function follow(browser, site, [from, to]) {
  const page = await newPhone(browser, site.url);
  await page.goto(site.url + from);
  await quiet(site);
  const link = page.locator(`main :is(p, li, td) a[href^="/${to}"]:not(.trail a)`).first();
  await link.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await page.evaluate(watchTitle);
  await sleep(IN_VIEW_MS);
  await press(link);
  await sleep(2000);
  const time = await page.evaluate(sinceRelease);
  await page.close();
  return time;
}

export async function nextPageTimes(browser, sites) {
  const times = Object.fromEntries(Object.keys(sites).map((name) => [name, []]));
  for (const link of LINKS)
    for (const [name, site] of Object.entries(sites)) times[name].push(await follow(browser, site, link));
  return { 'Releasing a link to the next page’s title, ms': beside(times, { VitePress: 1, Starlight: 0.5 }) };
}
