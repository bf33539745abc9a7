import { median, round } from './stats.ts';

const LARGEST = 'magic=20&skill=20&bonus=20&willpower=20&drain-attribute=20&body=20';

/** Each row: a page, the input to change, and two values to change it between. */
const RUNS = {
  'sr6-summon': ['tools/sr6-summon/', 'skill', 5, 7],
  'sr6-summon, limits': [`tools/sr6-summon/?${LARGEST}&force=30&boost=explode&edge=20`, 'skill', 19, 20],
  'sr6-banish': ['tools/sr6-banish/', 'force', 5, 7],
  'sr6-banish, limits': [`tools/sr6-banish/?${LARGEST}&owed=30&boost=explode&edge=20`, 'force', 29, 30],
  'sr6-drain': ['tools/sr6-drain/', 'value', 5, 7],
  'sr6-drain, limits': [`tools/sr6-drain/?${LARGEST}`, 'value', 59, 60],
  'a spirit’s page': ['sr6/spirits/air/', 'force', 5, 7],
};

/** Runs in the page: from the input event to the end of layout, a frame apart. */
async function changeRepeatedly([name, ...values]) {
  const input = document.querySelector(`input[name="${name}"]`);
  const times = [];
  for (let turn = 0; turn < 21; turn++) {
    await new Promise((idle) => requestAnimationFrame(() => setTimeout(idle, 30)));
    const start = performance.now();
    input.value = values[turn % 2];
    input.dispatchEvent(new Event('input', { bubbles: true }));
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    if (!document.querySelector('output[data-value]')) throw new Error(`${location.href} shows no result.`);
  }
  return times;
}

export async function redrawTimes(browser, url) {
  const rows = {};
  for (const [label, [address, ...change]] of Object.entries(RUNS)) {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    const devtools = await page.context().newCDPSession(page);
    await page.goto(url + address);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const times = await page.evaluate(changeRepeatedly, change);
    rows[label] = {
      median: median(times),
      slowest: round(Math.max(...times)),
      goal: label.endsWith('limits') ? 100 : 16,
    };
    await page.close();
  }
  return rows;
}
