import { setTimeout as sleep } from 'node:timers/promises';

/** A new window keeps both cores busy for a moment, which is no part of loading a page. */
const WINDOW_MS = 1000;
const QUIET_MS = 1000;

/** Waits until a host is asked for nothing more. A page may ask again after the browser has called it idle. */
export async function quiet(site) {
  for (let asked = -1; asked !== site.requests.length; await sleep(QUIET_MS)) asked = site.requests.length;
}

/** A page of a browser with an empty cache, and the CPU slowed 4×. `stored` is what its localStorage starts with. */
export async function newPhone(browser, url, stored = {}) {
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: localStorage[0] ? [{ origin: new URL(url).origin, localStorage }] : [] };
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, storageState });
  await sleep(WINDOW_MS);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return page;
}

/** Runs in the page from its start: notes the end of the first frame in which no island is waiting. */
function watchIslands() {
  const look = () =>
    document.querySelector('[data-island]') && !document.querySelector('[data-island][data-waiting]')
      ? setTimeout(() => Object.assign(window, { liveAt: performance.now() }))
      : requestAnimationFrame(look);
  look();
}

/** Runs in the page. */
function readPaints() {
  const entries = (type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  return {
    paint: entries('largest-contentful-paint').at(-1).startTime,
    shift: entries('layout-shift').reduce((sum, { value }) => sum + value, 0),
    numbers: window.liveAt,
  };
}

/** Opens an address of a slow host. Bytes are of bodies as sent, and those fetched ahead are counted apart. */
export async function coldLoad(browser, site, address, stored) {
  const page = await newPhone(browser, site.url, stored);
  await page.addInitScript(watchIslands);
  site.sent.length = 0;
  await page.goto(site.url + address);
  await quiet(site);
  const paints = await page.evaluate(readPaints);
  await page.close();
  const sum = (isAhead) => site.sent.reduce((total, { bytes, ahead }) => total + (ahead === isAhead ? bytes : 0), 0);
  return { ...paints, bytes: sum(false), ahead: sum(true) };
}
