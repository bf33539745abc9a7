import { oddsAtEveryForce } from '../../src/rules/shadowrun/choose-force.ts';
import { summoning } from '../../src/rules/shadowrun/sr6/conjuring.ts';
import { median, round } from './stats.ts';

const usual = {
  magic: 6,
  skill: 8,
  bonus: 0,
  willpower: 6,
  drainAttribute: 6,
  body: 4,
  stunTaken: 0,
  physicalTaken: 0,
};
const largest = { ...usual, magic: 20, skill: 20, bonus: 20, willpower: 20, drainAttribute: 20 };

function time(work, goal) {
  const times = Array.from({ length: 101 }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return { 'first call': round(times[0]), median: median(times), goal };
}

const sweep = (highest, who, boost) => () =>
  oddsAtEveryForce(highest, (force) => summoning(who, force, 0, { boost, edge: 20 }));

export function coreTimes() {
  return {
    'Force 1 to 18, 14 dice, 12 Drain dice': time(sweep(18, usual, 'none'), 3),
    'Force 1 to 30, 60 dice rerolled, 40 Drain dice': time(sweep(30, largest, 'reroll'), '–'),
    'Force 1 to 30, 80 exploding dice, 40 Drain dice': time(sweep(30, largest, 'explode'), '–'),
  };
}
