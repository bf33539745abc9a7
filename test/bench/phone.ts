export const PHONE = { viewport: { width: 390, height: 844 } };

export async function slowDown(page) {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

/** A page of a browser with an empty cache, and the CPU slowed 4×. `stored` is what its localStorage starts with. */
export async function newPhone(browser, url, stored = {}) {
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
  const page = await browser.newPage({ ...PHONE, storageState });
  await slowDown(page);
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
  await page.goto(site.url + address, { waitUntil: 'networkidle' });
  const paints = await page.evaluate(readPaints);
  await page.close();
  const sum = (isAhead) => site.sent.reduce((total, { bytes, ahead }) => total + (ahead === isAhead ? bytes : 0), 0);
  return { ...paints, bytes: sum(false), ahead: sum(true) };
}
