import { pagesIn } from '../browser/sites.ts';
import { median, round } from './stats.ts';

const CONJURER = 'magic=20&skill=20&bonus=20&willpower=20&drain-attribute=20&body=20&force=30';
const SHADOWRUN = `${CONJURER}&boost=explode&edge=20&owed=30&focus=20&power-focus=20&mentor=20&binder-magic=20&binding=20&spirit-edge=30&value=60`;
const WHEEL = 'skill=20&ob=20&conduit=none&bonus=20&persona=3&deed-doubles=1&deed-rerolls=1&fate=1&will=20&forte=20';
const EXTENDED = 'pool=60&sense-pool=60&threshold=300&method=design';

/** The query with the largest inputs, by the first pattern that fits. A calculator ignores the names that it lacks. */
const LIMITS = [
  [/bw-cast/, `${WHEEL}&careful=1&circination=1&lynchpins=19&heaven=1&extra-ob=20&situational=20&forks=10&help=10`],
  [/bw-/, `${WHEEL}&craft=20&craft-bonus=20&extraction=20&trait=priced&trait-cost=20`],
  [/pdq-/, 'rank=6&tn=2&owed=30'],
  [/enhance/, `${EXTENDED}&force=29&raise-force=1`],
  [/-ally\/|extended|true-name/, `${EXTENDED}&force=30`],
  [/./, SHADOWRUN],
];

/** Runs in the page: from the input event to the end of layout, a frame apart. It moves the first input that can move. */
async function changeRepeatedly() {
  const shows = () => document.querySelector('output[data-value]');
  const set = (control, value) => {
    control.value = value;
    control.dispatchEvent(new Event(control.options ? 'change' : 'input', { bubbles: true }));
  };
  const [control, values] = [
    ...document.querySelectorAll('.stepper input:not([name=need], [name=chance]), .inputs select'),
  ]
    .map((one) => [one, [one.options ? one.options[one.selectedIndex ? 0 : 1].value : one.value - 1, one.value]])
    .find(([one, [other]]) => one.options || other > 0);
  const times = [];
  for (let turn = 0; turn < 25; turn++) {
    await new Promise((idle) => requestAnimationFrame(() => setTimeout(idle, 30)));
    const start = performance.now();
    set(control, values[turn % 2]);
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    if (!shows()) throw new Error(`${location.href} shows no result.`);
  }
  return times;
}

async function time(browser, url) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  const devtools = await page.context().newCDPSession(page);
  await page.goto(url);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times = await page.evaluate(changeRepeatedly);
  await page.close();
  return times;
}

export async function redrawTimes(browser, url, folder) {
  const rows = {};
  for (const address of [...pagesIn(folder).filter((page) => /^tools\/./.test(page)), 'compare/', 'sr6/spirits/air/']) {
    const usual = await time(browser, url + address);
    const limits = await time(browser, `${url}${address}?${LIMITS.find(([pattern]) => pattern.test(address))[1]}`);
    rows[address] = {
      'usual (goal 16)': median(usual),
      'usual, slowest': round(Math.max(...usual)),
      'limits (goal 100)': median(limits),
      'limits, slowest': round(Math.max(...limits)),
    };
  }
  return rows;
}
