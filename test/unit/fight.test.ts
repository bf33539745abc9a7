import { beforeAll, describe, expect, test, vi } from 'vitest';
import { FIGHT_RULES, nextRound, nextTurn, orderOf, rollScore, scoreOf } from '../../src/rules/shadowrun/fight.ts';
import { afterRound, circumstancesFor, statusChange, takeAttack } from '../../src/rules/shadowrun/fighter.ts';
import { spiritOf } from '../../src/rules/shadowrun/spirit.ts';
import { powerLink } from '../../src/systems/shadowrun/spirits/stat-block/power-link.ts';
import { arrive, enter, handOver } from '../../src/systems/shadowrun/table/fight/held.ts';
import { lineupOf } from '../../src/systems/shadowrun/table/fight/lineup.ts';
import { advance, endFight, leave, rolling, setScore } from '../../src/systems/shadowrun/table/fight/turns.ts';
import { game } from '../../src/systems/shadowrun/table/game.ts';
import { newSpirit } from '../../src/systems/shadowrun/table/spirit.ts';
import { loadContent } from '../../src/systems/shadowrun/table/spirit-types.ts';
import { emptyTable } from '../../src/table/format.ts';
import { editing, undoing } from '../../src/table/steps.ts';
import { statBlocks } from './stat-blocks.ts';
import { reader } from './table.ts';

const INITIATIVE = { sr6: { dice: 2 }, sr5: { dice: 2 }, sr4: { passes: 2 } };

/** Each type with an initiative of twice its Force. */
const typesOf = (edition) =>
  statBlocks[edition].map((type) => ({ ...type, initiative: { perForce: 2, add: 0, ...INITIATIVE[edition] } }));

const typeOf = (edition, id) => typesOf(edition).find((type) => type.id === id);

function fighter(edition, { type = 'earth', physical = 0, stun = 0, statuses = [] } = {}) {
  const damage = { physical, stun };
  const spirit = spiritOf(typeOf(edition, type), { force: 6, optional: [], choices: [] }, damage);
  return { spirit, damage, statuses: statuses.map((id) => ({ id })) };
}

const entrant = (id, initiative, more) => ({ id, initiative, passes: null, ...more });

const start = (...entrants) => ({ round: 1, pass: 1, turn: '', entrants });

/** The rest of a round, as each actor's id and pass. */
function goes(edition, moment) {
  const next = nextTurn(FIGHT_RULES[edition], moment);
  return next ? [next.turn + next.pass, ...goes(edition, next)] : [];
}

const changed = (moment, id, change) => ({
  ...moment,
  entrants: moment.entrants.map((one) => (one.id === id ? { ...one, ...change } : one)),
});

describe('the order of a fight', () => {
  test('in SR6 everyone with a score acts once, and keeps it', () => {
    const moment = start(entrant('a', 9), entrant('b', null), entrant('c', 25), entrant('d', -1));
    expect(goes('sr6', moment)).toEqual(['c1', 'a1', 'd1']);
    expect(nextRound(FIGHT_RULES.sr6, moment)).toEqual({ ...moment, round: 2 });
  });

  test('in SR5 a pass takes 10, and a score of 0 gives no go', () => {
    const moment = start(entrant('a', 10), entrant('b', 21), entrant('c', 11), entrant('d', 0));
    expect(goes('sr5', moment)).toEqual(['b1', 'c1', 'a1', 'b2', 'c2', 'b3']);
    expect(scoreOf(FIGHT_RULES.sr5, 3, entrant('b', 21))).toBe(1);
  });

  test('in SR4 a spirit has two passes, and anyone else one unless given more', () => {
    const moment = start(
      entrant('a', 30),
      entrant('b', 12, { fighter: fighter('sr4') }),
      entrant('c', 5, { passes: 3 }),
    );
    expect(goes('sr4', moment)).toEqual(['a1', 'b1', 'c1', 'b2', 'c2', 'c3']);
  });

  test.each(['sr5', 'sr4'])('%s rolls afresh each turn', (edition) => {
    const moment = start(entrant('a', 9, { passes: 3 }), entrant('b', 9, { passes: 3, fighter: fighter(edition) }));
    expect(nextRound(FIGHT_RULES[edition], { ...moment, pass: 3, turn: 'b' })).toMatchObject({
      ...{ round: 2, pass: 1, turn: '' },
      entrants: [
        { initiative: null, passes: 3 },
        { initiative: null, passes: null },
      ],
    });
  });

  test.each([
    ['sr6', { physical: 6 }, 20],
    ['sr6', { statuses: ['dazed', 'zapped'] }, 14],
    ['sr5', { physical: 6, stun: 5 }, 17],
    ['sr4', { physical: 2, stun: 3 }, 19],
  ])('%s: a 20 with %j stands at %i', (edition, state, score) => {
    expect(scoreOf(FIGHT_RULES[edition], 1, entrant('a', 20, { fighter: fighter(edition, state) }))).toBe(score);
  });

  test.each([
    ['sr6', 12 + 10],
    ['sr5', 12 + 10 - 2],
    ['sr4', 12 + 10 - 2],
  ])('%s: wounds count once in a roll of all fives', (edition, score) => {
    const hurt = fighter(edition, { physical: 6 });
    const rolled = rollScore(edition, hurt.spirit.initiative, () => 5);
    expect(scoreOf(FIGHT_RULES[edition], 1, entrant('a', rolled, { fighter: hurt }))).toBe(score);
  });

  test('a score that changes gives no second go, and takes none away', () => {
    const rules = FIGHT_RULES.sr6;
    const first = nextTurn(rules, start(entrant('a', 20), entrant('b', 15), entrant('c', 10), entrant('d', 5)));
    const second = nextTurn(rules, first);
    expect(goes('sr6', changed(second, 'a', { initiative: 12 }))).toEqual(['c1', 'd1']);
    expect(goes('sr6', changed(second, 'b', { initiative: 1 }))).toEqual(['c1', 'd1']);
    expect(goes('sr6', changed(second, 'd', { initiative: 30 }))).toEqual(['d1', 'c1']);
  });

  test('a disrupted spirit keeps its place, and is passed over', () => {
    const moment = start(entrant('a', 5), entrant('b', 30, { fighter: fighter('sr5', { stun: 11 }) }));
    expect(goes('sr5', moment)).toEqual(['a1']);
    expect(orderOf(FIGHT_RULES.sr5, moment).map(({ id }) => id)).toEqual(['b', 'a']);
  });

  test('a tie goes to whoever is no spirit, and then to the higher Reaction', () => {
    const spirits = ['earth', 'fire', 'air'].map((type) => entrant(type, 9, { fighter: fighter('sr6', { type }) }));
    const moment = start(...spirits, entrant('x', 9), entrant('y', 9));
    expect(goes('sr6', moment)).toEqual(['x1', 'y1', 'air1', 'fire1', 'earth1']);
  });
});

describe('a spirit under attack', () => {
  const gun = { dv: 9, damageType: 'physical' };
  const rolled = { defense: null, soak: null };

  test.each([
    ['sr6', 0, 11, 10, 8],
    ['sr5', -2, 11, 20, 9],
    ['sr4', -2, 8, 20, 14],
  ])('%s: dice that all miss leave only its Immunity', (edition, ap, defense, soak, boxes) => {
    const blow = takeAttack(fighter(edition), { ...gun, ap }, { attack: 5, ...rolled }, () => 2);
    expect([blow.defense.roll.dice.length, blow.soak.roll.dice.length, blow.boxes]).toEqual([defense, soak, boxes]);
  });

  test('hits that are given are not rolled, and nothing is soaked that Immunity stops', () => {
    const d6 = vi.fn();
    const blow = takeAttack(fighter('sr6'), { ...gun, dv: 4 }, { attack: 5, defense: 3, soak: null }, d6);
    expect(blow).toMatchObject({ hit: true, stopped: true, boxes: 0, soak: undefined });
    expect(d6).not.toHaveBeenCalled();
  });

  test('wounds and statuses change the dice that it resists with', () => {
    const hurt = fighter('sr6', { physical: 3, statuses: ['prone', 'wet'] });
    const dice = (more) => {
      const { defense, soak } = takeAttack(hurt, { ...gun, ...more }, { attack: 5, ...rolled }, () => 2);
      return [defense.roll.dice.length, soak.roll.dice.length];
    };
    expect(dice({})).toEqual([8, 10]);
    expect(dice({ distant: true, conducted: true })).toEqual([12, 4]);
    expect(circumstancesFor(hurt, ['defense'])).toEqual(['distant']);
    expect(['melee', 'ranged'].map((use) => statusChange(hurt, use, {}))).toEqual([-4, 0]);
  });

  test('a round counts timed statuses down, and weakens poison', () => {
    const status = (id, rating, roundsLeft) => ({ id, rating, roundsLeft });
    const held = [status('zapped', null, 1), status('burning', 2, 2), status('poisoned', 2, null)];
    expect(afterRound(held)).toEqual([status('burning', 2, 1), status('poisoned', 1, null)]);
    expect(afterRound(afterRound(held))).toEqual([]);
  });
});

test('a power is looked up with the numbers of the spirit that has it', () => {
  const { spirit } = fighter('sr6');
  expect(powerLink(spirit, { link: '/sr6/powers/guard/' })).toBe('/sr6/powers/guard/?force=6&spirit=earth');
});

describe('a fight on the table', () => {
  beforeAll(async () => {
    for (const edition of Object.keys(statBlocks)) {
      vi.stubGlobal('fetch', async () => Response.json({ types: typesOf(edition), statuses: [] }));
      await loadContent(edition);
    }
    vi.unstubAllGlobals();
  });

  const arrival = (edition, id, owned) => (table) => {
    const spirit = newSpirit({ id, edition, type: 'fire', force: 4, services: 0 });
    return arrive(table, typeOf(edition, 'fire'), spirit, owned && table.characters[0]);
  };

  /** Runs edits as the store does, and holds each result to the format. */
  function play(...edits) {
    const table = { ...emptyTable(), characters: [game.create({ id: 'me', name: 'Wren', system: 'sr5' })] };
    const taken = edits.reduce(
      ({ saved }, edit, place) => {
        const next = editing(edit, `step-${place}`)(saved);
        reader.check(next.saved.table);
        return next;
      },
      { saved: { table, local: { undo: [] } } },
    );
    return { ...taken, table: taken.saved.table, shared: taken.saved.table.shared.shadowrun };
  }

  const score = (id, value) => (table) => setScore(table, { id }, value);
  const two = [arrival('sr5', 'a', true), arrival('sr5', 'b'), score('a', 8), score('b', 15)];

  test('twins are told apart, and another edition’s spirit is refused', () => {
    expect(lineupOf(play(...two).table).entrants.map(({ name }) => name)).toEqual(['fire', 'fire B']);
    expect(() => play(...two, arrival('sr6', 'c'))).toThrow('Your table has an SR5 fight.');
  });

  test('a score typed in a later pass is the score as it stands', () => {
    const { shared } = play(...two, advance, advance, advance, score('a', 3));
    expect(shared.fight).toMatchObject({ pass: 2, turn: 'b', combatants: [{ id: 'b' }, { id: 'a', initiative: 13 }] });
  });

  test('a roll is the same when its step is taken again', () => {
    const random = vi.spyOn(Math, 'random').mockReturnValue(0.99);
    const roll = rolling(lineupOf(play(...two).table).entrants, 'initiative');
    random.mockReturnValue(0);
    expect(play(...two, roll).label).toBe('Initiative: fire 20, fire B 20.');
    random.mockRestore();
  });

  test('a roll names those whose score must still be typed', () => {
    const ganger = (table) =>
      String(enter(table, { id: 'g', kind: 'other', name: 'G', initiative: null, passes: null }));
    const roll = (table) => rolling(lineupOf(table).entrants, 'initiative')(table);
    expect(play(...two, ganger, roll).label).toMatch(/\. Type a score for G\.$/);
    expect(play(...two, ganger, score('g', 9), roll).label).not.toContain('Type');
  });

  test('the turn passes on when the one who is acting leaves, and undo brings it all back', () => {
    const { saved, shared } = play(...two, advance, (table) => leave(table, { id: 'b' }));
    expect(shared).toMatchObject({ spirits: [], fight: { turn: 'a', combatants: [{ id: 'a' }] } });
    expect(undoing('step-5')(saved).saved.table).toEqual(play(...two, advance).table);
  });

  test('a spirit that its owner dismisses in its own turn is passed over', () => {
    const dismiss = (table) => String(table.characters[0].spirits.pop().id);
    const ganger = (table) => String(enter(table, { id: 'g', kind: 'other', name: 'G', initiative: 2, passes: null }));
    expect(play(...two, ganger, advance, advance, dismiss, advance).shared.fight.turn).toBe('g');
  });

  test('its end takes nobody’s spirits, and leaves a character’s', () => {
    const ended = play(...two, endFight);
    expect(ended.shared).toEqual({ spirits: [], fight: null });
    expect(ended.table.characters[0].spirits).toMatchObject([{ id: 'a', services: 1 }]);
    const give = (id, owner) => (table) => handOver(table, { id }, owner);
    const given = play(...two, give('a', ''), give('b', 'me'), endFight);
    expect(given.table.characters[0].spirits.map(({ id }) => id)).toEqual(['b']);
  });

  test('a spirit that its owner has no room for is nobody’s, and can’t be handed to them', () => {
    const third = (table) =>
      arrive(
        table,
        typeOf('sr5', 'air'),
        newSpirit({ id: 'c', edition: 'sr5', type: 'air', force: 3, services: 0 }),
        table.characters[0],
      );
    const { table, shared } = play(...two, third);
    expect([table.characters[0].spirits, shared.spirits].map((held) => held.map(({ id }) => id))).toEqual([
      ['a'],
      ['b', 'c'],
    ]);
    expect(() => play(...two, (draft) => handOver(draft, { id: 'b' }, 'me'))).toThrow('dismiss Fire (Force 4)');
  });
});
