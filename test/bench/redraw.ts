import { pagesIn } from '../browser/sites.ts';
import { newPhone } from './phone.ts';
import { median, percentile } from './stats.ts';
import { largeTable, usualTable } from './tables.ts';

const TURNS = 24;
const FRAME_MS = 16;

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
  [/attack/, 'force=30&pool=60&dv=40'],
  [/./, SHADOWRUN],
];

/** Runs in the page: moves each of the first three inputs that can move, and moves it back. */
function inputsToMove() {
  const set = (control, value) => () => {
    control.value = value;
    control.dispatchEvent(new Event(control.options ? 'change' : 'input', { bubbles: true }));
  };
  window.moves = [...document.querySelectorAll('.stepper input:not([name=need], [name=chance]), .inputs select')]
    .map((one) => [one, one.options ? one.options[one.selectedIndex ? 0 : 1].value : one.value - 1])
    .filter(([one, other]) => one.options || other > 0)
    .slice(0, 3)
    .flatMap(([one, other]) => [set(one, other), set(one, one.value)]);
}

/** Runs in the page: taps each of these in turn. */
function buttonsToTap(selectors) {
  window.moves = selectors.map((selector) => () => document.querySelector(selector).click());
}

/** Runs in the page: from the event to the end of layout, a few frames apart. */
async function timeMoves(turns) {
  const times = [];
  for (let turn = 0; turn < turns; turn++) {
    await new Promise((idle) => requestAnimationFrame(() => setTimeout(idle, 50)));
    const start = performance.now();
    window.moves[turn % window.moves.length]();
    await Promise.resolve();
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

async function time(browser, site, { address, taps, stored }) {
  const page = await newPhone(browser, site.url, stored);
  await page.goto(site.url + address, { waitUntil: 'networkidle' });
  await page.evaluate(taps ? buttonsToTap : inputsToMove, taps);
  const times = await page.evaluate(timeMoves, TURNS);
  await page.close();
  return times;
}

function tableActions(table) {
  const on = (active, ...taps) => ({ address: 'table/', taps, stored: { 'conjury-table': table(active) } });
  const undo = '#table > .status button';
  return [
    on('ash', '[aria-label="Raise Will taxed"]', undo),
    on('wren', '[aria-label="Raise Stun taken"]', '[aria-label="Lower Stun taken"]'),
    on('vex', '.scene [data-in-a-row]:nth-child(3)', undo),
    on('vex', '.tracker .primary'),
  ];
}

function actionsIn(folder) {
  const tools = [...pagesIn(folder).filter((page) => /^tools\/./.test(page)), 'compare/'];
  const atLimits = (address) => ({ address: `${address}?${LIMITS.find(([pattern]) => pattern.test(address))[1]}` });
  const rolling = (id) => ({ address: `tools/${id}/?mode=roll`, taps: ['.frame .primary'] });
  const spirits = ['sr6/spirits/air/', 'sr5/spirits/man/', 'sr4/spirits/fire/'];
  return {
    'A calculator’s input': tools.map((address) => ({ address })),
    'The same at its limits': tools.map(atLimits),
    'A calculator’s roll': ['sr6-summon', 'sr5-bind', 'sr4-attack-spirit', 'bw-cast', 'pdq-summon'].map(rolling),
    'A spirit’s Force or damage': spirits.map((address) => ({ address })),
    'A tap on a spirit’s pool': spirits.map((page) => ({ address: `${page}?pool=defence`, taps: ['.attacks .pool'] })),
    'The table and the fight': tableActions(usualTable),
    'The same with 5,000 log entries': tableActions(largeTable),
  };
}

export async function redrawTimes(browser, { Conjury: site }) {
  const rows = {};
  for (const [kind, actions] of Object.entries(actionsIn(site.folder))) {
    const byAction = [];
    for (const action of actions) byAction.push({ ...action, times: await time(browser, site, action) });
    const all = byAction.flatMap(({ times }) => times);
    const slow = byAction
      .filter(({ times }) => median(times) > FRAME_MS)
      .toSorted((a, b) => median(b.times) - median(a.times));
    const named = slow.map(({ address, times }) => `${address.split('?')[0]} ${Math.round(median(times))}`);
    console.log(`${kind}: ${slow.length} of ${byAction.length} medians miss a frame. ${named.join(', ')}`);
    rows[kind] = {
      redraws: all.length,
      median: median(all),
      '95%': percentile(all, 0.95),
      slowest: percentile(all, 1),
      'within 16': `${Math.round((100 * all.filter((ms) => ms <= FRAME_MS).length) / all.length)}%`,
    };
  }
  return rows;
}
