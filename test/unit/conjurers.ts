import * as fc from 'fast-check';

export const conjurer = {
  magic: 6,
  skill: 6,
  bonus: 0,
  willpower: 6,
  drainAttribute: 5,
  body: 4,
  stunTaken: 0,
  physicalTaken: 0,
  woundsLowerDrain: false,
};

const attribute = fc.integer({ min: 1, max: 7 });

export const conjurers = fc.record(
  {
    magic: attribute,
    skill: fc.nat(7),
    bonus: fc.integer({ min: -4, max: 4 }),
    willpower: attribute,
    drainAttribute: attribute,
    body: attribute,
    stunTaken: fc.nat(8),
    physicalTaken: fc.nat(8),
    woundsLowerDrain: fc.boolean(),
  },
  { noNullPrototype: true },
);

const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** Each number of hits on some dice, with its chance by the binomial formula. */
export function binomial(dice) {
  const size = Math.max(0, dice);
  return Array.from({ length: size + 1 }, (_, hits) => [hits, (choose(size, hits) * 2 ** (size - hits)) / 3 ** size]);
}

/** Walks every combination of the three rolls, marking damage one box at a time. It shares no code with the core. */
export function naiveOdds(who, { spiritDice, drainValue, services, goal = 1 }) {
  const wounds = Math.floor(who.stunTaken / 3) + Math.floor(who.physicalTaken / 3);
  const [stunSize, physicalSize] = [who.willpower, who.body].map((rating) => 8 + Math.round(rating / 2));
  const total = { success: 0, services: 0, drain: 0, physical: 0, knockout: 0, death: 0 };
  for (const [hits, a] of binomial(who.magic + who.skill + who.bonus - wounds)) {
    for (const [spiritHits, b] of binomial(spiritDice)) {
      for (const [resisted, c] of binomial(who.willpower + who.drainAttribute - (who.woundsLowerDrain ? wounds : 0))) {
        const drain = Math.max(0, drainValue(spiritHits) - resisted);
        const physical = drain > who.magic;
        let [stun, wound] = [who.stunTaken, who.physicalTaken];
        for (let box = 0; box < drain; box++) physical || stun === stunSize ? wound++ : stun++;
        const knockout = stun === stunSize || wound >= physicalSize;
        const won = hits > spiritHits ? services(hits - spiritHits, knockout) : 0;
        const outcome = {
          success: won >= goal,
          services: won,
          drain,
          physical,
          knockout,
          death: wound >= physicalSize + who.body * 2,
        };
        for (const name of Object.keys(total)) total[name] += a * b * c * outcome[name];
      }
    }
  }
  return total;
}
