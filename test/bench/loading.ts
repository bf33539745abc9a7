import { coldLoad } from './phone.ts';
import { beside } from './stats.ts';

const RUNS = 5;

/** Each of our addresses, and the page with its text on a peer's site. */
const PAGES = {
  rule: ['sr6/services/'],
  calculator: ['sr6/summoning/'],
  linkedCalculator: ['sr6/summoning/?force=9&magic=8&boost=explode&edge=4&stun-taken=3&need=3', 'sr6/summoning/'],
  linkedSpirit: ['sr6/spirits/air/?force=12&optional=fear,energy-aura:cold', 'sr6/spirits/air/'],
};

export async function loadingTimes(browser, sites) {
  const loads = [];
  // The sites take turns, so that a slow moment on the machine falls on all of them.
  for (let run = 0; run < RUNS; run++) {
    for (const [page, [ours, theirs = ours]] of Object.entries(PAGES)) {
      for (const [name, site] of Object.entries(sites))
        loads.push({ name, page, ...(await coldLoad(browser, site, name === 'Conjury' ? ours : theirs)) });
    }
  }
  const row = (page, read, goals = {}) => {
    const bySite = Object.groupBy(
      loads.filter((load) => load.page === page),
      ({ name }) => name,
    );
    return beside(Object.fromEntries(Object.entries(bySite).map(([name, some]) => [name, some.map(read)])), goals);
  };
  const numbers = ({ numbers: ours, paint }) => ours ?? paint;
  return {
    'Bytes, a rule': row('rule', ({ bytes }) => bytes, { Starlight: 0.25 }),
    'Bytes, a rule with its calculator live': row('calculator', ({ bytes }) => bytes, { Starlight: 0.5 }),
    'Bytes fetched ahead from that rule': row('calculator', ({ ahead }) => ahead),
    'Largest paint, a rule, ms': row('rule', ({ paint }) => paint, { Starlight: 0.65 }),
    'Largest paint, a rule with a calculator, ms': row('calculator', ({ paint }) => paint, { Starlight: 0.65 }),
    'A linked calculator’s numbers, or a peer’s paint, ms': row('linkedCalculator', numbers, { Starlight: 0.9 }),
    'A linked spirit’s numbers, or a peer’s paint, ms': row('linkedSpirit', numbers, { Starlight: 0.9 }),
  };
}
