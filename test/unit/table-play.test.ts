import { describe, expect, test } from 'vitest';
import { run } from '../../src/calculators/run.ts';
import { EDITIONS } from '../../src/rules/shadowrun/editions.ts';
import { passTime } from '../../src/rules/shadowrun/roster.ts';
import { tallyStun } from '../../src/rules/shadowrun/stun-tally.ts';
import { createCasting, sustainingInputs } from '../../src/systems/burning-wheel/table/casting.ts';
import { checkCanHang, checkCanSustain } from '../../src/systems/burning-wheel/table/spells.ts';
import { SYSTEMS } from '../../src/systems/index.ts';
import { brokenLimits } from '../../src/systems/shadowrun/table/limits.ts';
import { follow } from '../../src/table/bar/follow.ts';
import { emptyTable } from '../../src/table/format.ts';
import { gameOf } from '../../src/table/game.ts';
import { applying, inputsFrom, wordsOf } from '../../src/table/outcome.ts';
import { games, opened, reader, version1, version2 } from './table.ts';
import { calculators, content } from './tools.ts';

/** A sample's character, alone at a table. */
function seated(id, sample = version1) {
  const table = opened({ ...sample, active: id, log: [] });
  const who = table.characters.find((character) => character.id === id);
  const game = gameOf(games, who.system);
  const fills = (tool, entries = {}) => inputsFrom(game, who, calculators[tool], entries);
  const outcome = (tool, given) => {
    const entries = { ...fills(tool, given), mode: 'dice', ...given };
    const calculator = calculators[tool];
    return { game, who, id: tool, title: tool, calculator, entries, answer: run(calculator, entries) };
  };
  /** Plays My dice on a real calculator, applies it, and gives the button's words. */
  const play = (tool, given) => {
    const played = outcome(tool, given);
    const words = wordsOf(played);
    applying(played)(table);
    opened(table);
    return words;
  };
  return { table, who, fills, outcome, play };
}

test('a new character of every system passes the format', () => {
  const characters = SYSTEMS.flatMap(({ ids }) => ids).map((system) =>
    gameOf(games, system).create({ id: system, name: 'New', system }),
  );
  expect(() => reader.check({ ...emptyTable(), characters })).not.toThrow();
  expect(characters).toHaveLength(5);
});

describe('Shadowrun', () => {
  test('a summoning marks its Drain and adds the spirit, which feed the next roll', () => {
    const { who, table, play, fills } = seated('vex');
    const dice = { force: '4', hits: '6', 'spirit-hits': '4', 'drain-hits': '1', spirit: 'air', optional: 'fear' };
    expect(play('sr6-summon', dice)).toBe('Take 3 Stun and add the spirit');
    expect(who.spirits[1]).toMatchObject({ type: 'air', force: 4, services: 2, optional: [{ id: 'fear' }] });
    expect(fills('sr6-summon')).toMatchObject({ 'stun-taken': '6', 'active-force': '10', skill: '7' });
    expect(table.log).toMatchObject([{ text: expect.stringContaining('owing 2 services') }]);
  });

  test('an ally that breaks free costs a point of Magic', () => {
    const { who, play } = seated('vex');
    expect(play('sr6-break-free', { hits: '0', 'spirit-hits': '2', 'drain-hits': '9' })).toBe('Lose 1 Magic');
    expect(who.traits.magic).toBe(4);
  });

  test('SR5 Stun beyond the monitor is halved, whether it is Drain or tallied box by box', () => {
    const { who, play } = seated('wren', version2);
    Object.assign(who.traits, { 'stun-taken': 10, 'physical-taken': 0 });
    play('sr5-summon', { force: '4', hits: '0', 'spirit-hits': '3', 'drain-hits': '1', tradition: 'any' });
    expect(who.traits).toMatchObject({ 'stun-taken': 11, 'physical-taken': 2 });
    const full = { body: 3, willpower: 5, stunTaken: 11, physicalTaken: 0 };
    const oneMore = (boxes) => tallyStun(EDITIONS.sr5, boxes, boxes.stunTaken + 1);
    expect(tallyStun(EDITIONS.sr5, full, 15)).toEqual({ ...full, physicalTaken: 2 });
    expect(oneMore(oneMore(oneMore(oneMore(full))))).toEqual({ ...full, physicalTaken: 2 });
    expect(tallyStun(EDITIONS.sr4, full, 15)).toEqual({ ...full, physicalTaken: 4 });
  });

  test('somebody else’s numbers never leave a spirit with a conjurer who is knocked out', () => {
    const { who, play } = seated('vex');
    who.traits['stun-taken'] = 9;
    expect(() => play('sr6-summon', { 'stun-taken': '0', hits: '5', 'spirit-hits': '2' })).toThrow('would knock');
  });

  test('a conjurer who is out cold can rest, and can’t summon', () => {
    const { who, play } = seated('vex');
    who.traits['stun-taken'] = 10;
    expect(() => play('sr6-summon', { 'stun-taken': '0', hits: '5' })).toThrow('out cold');
    expect(play('sr6-recover', { mode: 'roll', roll: '5'.repeat(14) })).toBe('Recover 10 Stun');
    expect(who.traits['stun-taken']).toBe(0);
  });

  test('an outcome is refused once its character has changed, or is no longer active', () => {
    const { table, who, outcome } = seated('vex');
    const apply = applying(outcome('sr6-summon', { hits: '5' }));
    expect(() => apply({ ...table, active: 'old' })).toThrow('no longer active');
    who.traits['stun-taken'] = 9;
    expect(() => apply(table)).toThrow('just changed');
  });

  test('an SR6 spirit waits for sunrise and sunset, an SR4 one for either, and a bound one stays', () => {
    const after = (id, sample, ...twilights) => {
      const { who } = seated(id, sample);
      return twilights.reduce((left, twilight) => passTime(EDITIONS[who.system], left, twilight), who.spirits).length;
    };
    expect([after('vex', version1, 'sunrise'), after('vex', version1, 'sunset')]).toEqual([1, 0]);
    expect([after('old', version1, 'sunset'), after('wren', version2, 'sunset', 'sunrise')]).toEqual([0, 1]);
  });

  test('a spirit or a binding that would pass a limit is left out, and its Drain is still taken', () => {
    const { who, table, play } = seated('old');
    const { 'stun-taken': stun } = who.traits;
    expect(play('sr4-summon', { force: '3', hits: '2' })).toBe('Take 2 Stun and let the new spirit go');
    expect([who.spirits.length, who.traits['stun-taken'], table.log.length]).toEqual([1, stun + 2, 1]);
    who.traits.charisma = 1;
    play('sr4-bind', { force: '4', hits: '3', 'drain-hits': '2' });
    expect(play('sr4-summon', { force: '3', hits: '2', 'drain-hits': '2' })).toBe('Add the spirit');
    expect(play('sr4-bind', { force: '3', hits: '2', 'drain-hits': '1' })).toBe('Take 1 Stun and give up the binding');
    expect(who.spirits).toMatchObject([{ bound: { tasks: [] } }, { services: 2, bound: null }]);
  });

  test('a binding adds its services to the spirit, and a limit that is already broken is stated', () => {
    const { who, play } = seated('old');
    play('sr4-bind', { force: '4', hits: '3', 'drain-hits': '2' });
    expect(who.spirits[0]).toMatchObject({ services: 3, bound: { tasks: [] } });
    play('sr4-bind', { force: '3', hits: '1', 'drain-hits': '2' });
    expect(brokenLimits(who)).toEqual([]);
    who.traits.charisma = 1;
    expect(brokenLimits(who)).toEqual([expect.stringContaining('Charisma 1 limits bound spirits to 1')]);
  });

  test('each job takes its own skill, an unknown one fills nothing, and aids follow the type', () => {
    const skills = (id, tools) => tools.map((tool) => seated(id).fills(tool).skill);
    expect(skills('old', ['sr4-summon', 'sr4-banish', 'sr4-bind'])).toEqual(['5', '3', undefined]);
    expect(skills('vex', ['sr6-summon', 'sr6-banish', 'sr6-bind'])).toEqual(['7', '7', '7']);
    const { fills } = seated('wren', version2);
    const aids = { focus: '2', mentor: '2', specialization: '2', 'power-focus': '1' };
    expect(fills('sr5-summon', { spirit: 'air' })).toMatchObject(aids);
    expect(Object.keys(aids).filter((name) => name in fills('sr5-summon', { spirit: 'man' }))).toEqual(['power-focus']);
  });
});

test('a PDQ summoning adds its spirit', () => {
  const { who, play } = seated('quick');
  expect(play('pdq-summon', { mode: 'roll', roll: '6611', 'spirit-rank': '2' })).toBe('Add the spirit');
  expect(who.spirits[1]).toMatchObject({ rank: 2, services: 10 });
});

describe('Burning Wheel', () => {
  const castingWith = (face) => createCasting(content, () => (face - 0.5) / 6);

  test('a Broken Marriage casts the spell, which then can’t be hung again', () => {
    const { who, play } = seated('ash');
    who.spells[0].sustainable = true;
    play('bw-cast', { hung: 'p1', ob: '4', hits: '0', failure: 'marriage' });
    expect(who.spells[0]).toMatchObject({ hung: null, estranged: true, sustained: { in: 'mind', ob: 4 } });
    who.spells[0].sustained = null;
    expect(() => checkCanHang(who, who.spells[0], '')).toThrow('make amends');
  });

  test('a spell is sustained at the Ob that it was cast at', () => {
    const { table, who } = seated('ash');
    const [casting, veil] = [castingWith(5), who.spells[1]];
    Object.assign(veil, {
      sustained: null,
      hung: { matrix: '', casting: { ...casting.prepare(who, veil, {}), ob: 5 } },
    });
    casting.release(who, veil, {})(table);
    casting.testSustaining(who, veil, 'tax')(table);
    expect(who.traits['forte-tax']).toBe(1);
    expect(table.log[1].link).toContain('ob=5');
  });

  test('own dice for a sustained spell are against the Ob that it was cast at, and end that spell alone', () => {
    const { who, play } = seated('ash');
    const [ember, veil] = who.spells;
    ember.sustained = { in: 'mind', ob: ember.ob + 1 };
    expect(play('bw-sustain', { ...sustainingInputs(ember), test: 'hold', hits: '0' })).toBe('End Ember');
    expect([ember.sustained, veil.sustained.in]).toEqual([null, 'mind']);
    expect(sustainingInputs({ ...veil, sustained: { in: 'mind', ob: 7 } })).toEqual({ ob: '7', hung: veil.id });
  });

  test('a failed Will test ends the one sustained spell, and asks which of several', () => {
    const { who, play } = seated('ash');
    const failed = { test: 'hold', hits: '0' };
    who.spells[0].sustained = { in: 'mind', ob: 4 };
    expect(() => play('bw-sustain', failed)).toThrow('Choose the spell');
    expect(play('bw-sustain', { ...failed, hung: 'p1' })).toBe('End Ember');
    expect(play('bw-sustain', failed)).toBe('End Veil');
    expect(who.spells.map(({ sustained }) => sustained)).toEqual([null, null]);
  });

  test('the limits on hanging and sustaining', () => {
    const { who } = seated('ash');
    const [ember, veil] = who.spells;
    const free = { ...veil, sustained: null };
    expect(() => checkCanHang(who, ember, '')).toThrow('hung twice');
    expect(() => checkCanHang(who, veil, '')).toThrow('You are sustaining it');
    expect(() => checkCanHang(who, { ...free, ritual: true }, '')).toThrow('ritual');
    who.matrices[0].slots = 1;
    expect(() => checkCanHang(who, free, 'm1')).toThrow('no free slot');
    who.traits['will-tax'] = 3;
    expect(() => checkCanSustain(who, ember)).toThrow('no Will die to spare');
  });

  test('a release keeps the dice that it was hung with, and is taxed on today’s Will', () => {
    const { who } = seated('ash');
    who.traits.skill = 2;
    const inputs = { skill: '6', lynchpins: '1', will: '5', 'will-lost': '2' };
    expect(castingWith(1).releaseInputs(who, who.spells[0])).toMatchObject(inputs);
  });

  test('a failed release frees the slot and taxes, and passing out ends what the mind sustains', () => {
    const { table, who } = seated('ash');
    const release = castingWith(1).release(structuredClone(who), structuredClone(who.spells[0]), {});
    release(table);
    expect(who).toMatchObject({ traits: { 'will-tax': 4 }, spells: [{ hung: null }, { sustained: null }] });
    expect(() => release(table)).toThrow('Ember has just changed');
  });
});

describe('a calculator follows the character', () => {
  const calculator = calculators['sr6-summon'];
  const vex = { id: 'vex', own: { magic: '5', 'stun-taken': '0' } };
  const hurt = { id: 'vex', own: { magic: '5', 'stun-taken': '9' } };
  const filled = follow(calculator, {}, vex).patch;

  test('unless a link names their inputs', () => {
    expect(filled).toMatchObject(vex.own);
    expect(follow(calculator, filled, vex)).toEqual({});
    expect(follow(calculator, { magic: '2' }, vex)).toEqual({});
  });

  test('changing only what has changed', () => {
    const entries = { ...filled, magic: '4', mode: 'dice', hits: '3' };
    expect({ ...entries, ...follow(calculator, entries, hurt).patch }).toMatchObject({
      magic: '4',
      'stun-taken': '9',
      hits: '3',
    });
  });

  test('but never under dice that have fallen', () => {
    const rolled = { ...filled, mode: 'roll', roll: '123' };
    for (const now of [hurt, { ...vex, id: 'twin' }]) expect(follow(calculator, rolled, now)).toEqual({ stale: true });
  });

  test('and leaves nothing behind of the last one', () => {
    const entries = follow(calculator, {}, { id: 'adept', own: { specialization: '2' } }).patch;
    expect(follow(calculator, entries, vex).patch).toMatchObject({ specialization: '0' });
  });
});
