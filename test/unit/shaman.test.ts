import { describe, expect, test, vi } from 'vitest';
import { run } from '../../src/calculators/run.ts';
import { EDITIONS } from '../../src/rules/shadowrun/editions.ts';
import { optionalAllowance } from '../../src/rules/shadowrun/picks.ts';
import { extraPowersOf, passTime } from '../../src/rules/shadowrun/roster.ts';
import { game } from '../../src/systems/shadowrun/table/game.ts';
import { brokenLimits, lackOfRoom, limitsOf } from '../../src/systems/shadowrun/table/limits.ts';
import { newSpirit } from '../../src/systems/shadowrun/table/spirit.ts';
import { sameType } from '../../src/systems/shadowrun/table/spirit-types.ts';
import { describeStanding } from '../../src/systems/shadowrun/table/standing.ts';
import { calculators } from './tools.ts';

const bound = (tasks = {}) => ({ tasks: Object.entries(tasks).map(([id, points]) => ({ id, points })) });

const spirit = (edition, more) => newSpirit({ edition, type: 'air', force: 4, services: 2, ...more });

function conjurer(system, ...spirits) {
  return { ...game.create({ id: 'me', name: 'Wren', system }), spirits: spirits.map((more) => spirit(system, more)) };
}

test.each([
  ['Man', 'man', true],
  [' spirit of MAN ', 'man', true],
  ['Fire Spirit', 'fire', true],
  ['a beast-spirit', 'beasts', true],
  ['Spirits of the Air', 'air', true],
  ['Fire and water', 'fire', false],
  ['Guardian', 'guidance', false],
  ['Spirit', 'air', false],
])('“%s” is the type %s: %s', (typed, id, same) => expect(sameType(typed, id)).toBe(same));

describe('how long a spirit stays', () => {
  const twilightsSeen = (edition, more) => {
    let spirits = [spirit(edition, more)];
    return ['sunrise', 'sunset', 'sunrise', 'sunset'].filter((twilight) => {
      spirits = passTime(EDITIONS[edition], spirits, twilight);
      return spirits.length > 0;
    }).length;
  };

  test.each([
    ['sr5', {}, 0, 'next sunrise or sunset'],
    ['sr5', { bound: bound() }, 4, 'until its services run out'],
    ['sr4', { bound: bound() }, 4, 'until its services run out'],
    ['sr4', { bound: bound(), services: 0 }, 0, 'services have run out'],
    ['sr6', { bound: bound({ autonomy: 2 }) }, 1, 'with Autonomy. Leaves after one sunrise and one sunset'],
    ['sr6', { bound: bound({ 'extended-time': 2 }) }, 4, 'stays for a week.'],
    ['sr6', { bound: bound({ 'summoned-fettering': 2 }) }, 4, 'twice its usual time'],
    ['sr6', { bound: bound({ 'extended-time': 3, 'summoned-fettering': 2 }) }, 4, '28 days, doubled'],
  ])('%s %j outlasts %i of four twilights', (edition, more, seen, words) => {
    expect(twilightsSeen(edition, more)).toBe(seen);
    expect(describeStanding(spirit(edition, more))).toContain(words);
  });
});

test('each Additional Power allows one more pick, up to those on offer', () => {
  const extra = extraPowersOf(spirit('sr6', { bound: bound({ 'additional-power': 2 }) }));
  expect([optionalAllowance(4, 6, extra), optionalAllowance(4, 2, extra)]).toEqual([3, 2]);
});

describe('a binding', () => {
  const apply = (who, inputs) => {
    const entries = { mode: 'dice', force: '4', hits: '3', 'drain-hits': '2', ...inputs };
    return game.apply(who, run(calculators[`${who.system}-bind`], entries).effects, '');
  };

  test.each([
    [{ force: '5' }, {}, 'Force is 4, not 5'],
    [{ spirit: 'task' }, {}, 'type is air, not task'],
    [{ rebind: '1' }, {}, 'not bound yet'],
    [{}, { bound: bound() }, 'is bound, so tick'],
  ])('with %j is refused for a spirit that it was not rolled against', (inputs, more, words) => {
    expect(() => apply(conjurer('sr4', { id: 's', ...more }), { held: 's', ...inputs })).toThrow(words);
  });

  test('that names no spirit goes to one that fits it, or adds one of its type', () => {
    const who = conjurer('sr4', {}, { type: 'Task Spirit' }, { bound: bound() });
    apply(who, { spirit: 'task' });
    apply(who, { spirit: 'air', rebind: '1' });
    apply(who, { spirit: 'task' });
    expect(who.spirits.map(({ type, services, bound }) => [type, services, Boolean(bound)])).toEqual([
      ['air', 2, false],
      ['Task Spirit', 4, true],
      ['air', 5, true],
      ['task', 2, true],
    ]);
  });
});

describe('the limits on numbers', () => {
  test('stand against the change that would break them, and against no other', () => {
    const who = conjurer('sr5', {}, {});
    const adding = (more) => lackOfRoom(who, ({ spirits }) => spirits.push(spirit('sr5', more)));
    expect(adding({}).text).toContain('would have 3. To make room, dismiss 2 out of Air (Force 4) and Air (Force 4).');
    expect(adding({ bound: bound() })).toBeUndefined();
    expect(who.spirits).toHaveLength(2);
  });

  test.each([
    [7, undefined],
    [8, 'dismiss Air (Force 4) or Gust (Force 7).'],
    [12, 'dismiss 5 Force or more out of Air (Force 4) and Gust (Force 7).'],
    [19, 'No dismissal would make room.'],
  ])('in SR6 name the spirits that stand in the way of Force %i', (force, words) => {
    const who = conjurer('sr6', {}, { force: 7, nickname: 'Gust' }, { force: 9, bound: bound({ autonomy: 2 }) });
    const lack = lackOfRoom(who, ({ spirits }) => spirits.push(spirit('sr6', { force })));
    expect(lack?.text).toEqual(words && expect.stringContaining(words));
  });

  test('never offer to dismiss the spirit that is being bound, and let one be bound again', () => {
    const who = conjurer('sr5', { id: 'new' }, { id: 'old', type: 'man', bound: bound() });
    who.traits.charisma = 1;
    const binding = (held) => [calculators['sr5-bind'].aim({ held, spirit: 'any', force: 4 })];
    expect(game.obstacle(who, binding('old'))).toBeUndefined();
    const { remedies } = game.obstacle(who, binding('new'));
    expect(remedies.map(({ label }) => label)).toEqual(['Dismiss Man (Force 4)']);
    remedies[0].edit(who);
    expect(game.obstacle(who, binding('new'))).toBeUndefined();
  });

  test('take a shaman’s Charisma from their Drain attribute', () => {
    const who = conjurer('sr5');
    expect(limitsOf(who)[1].most).toBe(null);
    expect(limitsOf({ ...who, tradition: { drainAttribute: 'Charisma' } })[1].most).toBe(5);
  });

  test('leave out a disrupted spirit, whose stat block is fetched only if it is badly hurt', async () => {
    const who = conjurer('sr6', { force: 6 }, { force: 14 });
    expect([game.awaits(who), brokenLimits(who).length]).toEqual([undefined, 1]);
    const scaled = { perForce: 1, add: 0 };
    const names = 'body agility reaction strength willpower logic intuition charisma'.split(' ');
    const air = {
      ...{ edition: 'sr6', id: 'air', name: 'Air', title: 'Air', skills: [], powers: [], optional: [] },
      ...{ initiative: scaled, astralInitiative: scaled },
      attributes: Object.fromEntries(names.map((name) => [name, 0])),
    };
    vi.stubGlobal('fetch', async () => Response.json({ types: [air], traditions: [] }));
    who.spirits[0].damage = { stun: 4, physical: 6 };
    await game.awaits(who)();
    vi.unstubAllGlobals();
    expect([game.awaits(who), game.traits(who, {})['active-force']]).toEqual([undefined, 20]);
    who.spirits[0].damage.stun = 5;
    expect([brokenLimits(who), game.traits(who, {})['active-force']]).toEqual([[], 14]);
  });
});
