// The rules on the number of spirits. No change to the spirits may pass one, but a table that is over one still opens.
import { Refusal } from '~/islands/fields.ts';
import { capitalise, listed } from '~/islands/words.ts';
import { excessOf, limitPassed, type SpiritLimit, shareOf, spiritLimits } from '~/rules/shadowrun/roster.ts';
import { remove } from '~/table/find.ts';
import type { Obstacle } from '~/table/game.ts';
import { editionOf, type Shadowrunner } from './character.ts';
import type { RosterSpirit } from './spirit.ts';
import { undisrupted } from './spirit-types.ts';

/** It may add spirits, and set the fields of one. */
type Change = (who: Shadowrunner) => unknown;

const charismaOf = ({ traits, tradition }: Shadowrunner) =>
  traits.charisma ?? (tradition?.drainAttribute === 'Charisma' ? traits['drain-attribute'] : null);

export const limitsOf = (who: Shadowrunner): SpiritLimit[] =>
  spiritLimits(editionOf(who), { magic: who.traits.magic, charisma: charismaOf(who) }, undisrupted(who.spirits));

function stated(who: Shadowrunner, { on, held, most }: SpiritLimit, has: string): string {
  const rule = {
    force: `Magic ${who.traits.magic} allows ${most} Force of active spirits`,
    unbound: `A conjurer may hold only ${most} unbound spirit at a time`,
    bound: `Charisma ${charismaOf(who)} limits bound spirits to ${most}`,
  }[on];
  return `${rule}, and ${who.name} ${has} ${held}.`;
}

/** Each rule that the character breaks. */
export function brokenLimits(who: Shadowrunner): string[] {
  return limitsOf(who)
    .filter(excessOf)
    .map((limit) => stated(who, limit, 'has'));
}

const called = ({ nickname, type, force }: RosterSpirit) =>
  `${nickname || capitalise(type) || 'the spirit'} (Force ${force})`;

/** `others` are the spirits that take up the limit already. */
function wayOut(limit: SpiritLimit, others: readonly RosterSpirit[]): string {
  const [excess, names] = [excessOf(limit), others.map(called)];
  const shares = others.map((spirit) => shareOf(limit.on, spirit));
  if (shares.reduce((sum, share) => sum + share, 0) < excess) return 'No dismissal would make room.';
  if (shares.every((share) => share >= excess)) return `To make room, dismiss ${listed(names, 'disjunction')}.`;
  return `To make room, dismiss ${excess}${limit.on === 'force' ? ' Force or more' : ''} out of ${listed(names)}.`;
}

/** The limit that a change would pass, and the spirits that could make room for it. It is tried on a copy. */
export function lackOfRoom(who: Shadowrunner, change: Change): Obstacle<Shadowrunner> | undefined {
  const tried = { ...who, spirits: who.spirits.map((spirit) => ({ ...spirit })) };
  change(tried);
  const limit = limitPassed(limitsOf(who), limitsOf(tried));
  if (!limit) return undefined;
  const share = (spirit?: RosterSpirit) => spirit && shareOf(limit.on, spirit);
  const isUnchanged = (spirit: RosterSpirit) => share(spirit) === share(tried.spirits[who.spirits.indexOf(spirit)]);
  const others = undisrupted(who.spirits).filter((spirit) => share(spirit) && isUnchanged(spirit));
  return {
    text: `${stated(who, limit, 'would have')} ${wayOut(limit, others)}`,
    remedies: others.map((spirit) => ({
      label: `Dismiss ${called(spirit)}`,
      edit({ spirits }) {
        remove(spirits, spirit);
        return `Dismissed ${called(spirit)}.`;
      },
    })),
  };
}

/** Throws a Refusal if the change would pass a limit. */
export function checkRoom(who: Shadowrunner, change: Change): void {
  const lack = lackOfRoom(who, change);
  if (lack) throw new Refusal(lack.text);
}

/** Makes the change, or throws a Refusal. */
export function withinLimits(who: Shadowrunner, change: Change): void {
  checkRoom(who, change);
  change(who);
}
