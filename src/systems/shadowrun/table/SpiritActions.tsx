import { BASE } from '~/browser/base.ts';
import type { Entries } from '~/islands/fields.ts';
import { standingOf } from '~/rules/shadowrun/roster.ts';
import type { Spirit } from '~/rules/shadowrun/spirit.ts';
import { boxesOn, spiritWounds } from '~/rules/shadowrun/spirit-damage.ts';
import { stillThere } from '~/table/find.ts';
import { canTry } from './Actions.tsx';
import type { Shadowrunner } from './character.ts';
import { lackOfRoom } from './limits.ts';
import type { RosterSpirit } from './spirit.ts';
import { TOOLS, toolLink } from './tools.ts';

/** The calculator knows only the monitor that a weapon marks, so wounds on another go in as a modifier. */
function hurtInputs({ monitors }: Spirit, { damage }: RosterSpirit): Entries {
  const marked = monitors.find(({ takes }) => takes.includes('physical'));
  const otherWounds = spiritWounds({ monitors: monitors.filter((monitor) => monitor !== marked) }, damage);
  return { taken: String(marked ? boxesOn(marked, damage) : 0), 'defense-bonus': String(-otherWounds) };
}

/** Links to the rules and calculators that are about one spirit, filled in with it. */
export function SpiritActions({ who, spirit, block }: { who: Shadowrunner; spirit: RosterSpirit; block?: Spirit }) {
  const standing = standingOf(spirit, block?.monitors);
  if (standing === 'disrupted') return null;
  const { bind, rebind, attack } = TOOLS[spirit.edition];
  const about = { mode: 'roll', ...(block && { spirit: block.type.id }), force: String(spirit.force) };
  const binding = canTry(who, 'binding') && standing !== 'done' && (spirit.bound ? rebind : {});
  const lack =
    binding &&
    !spirit.bound &&
    lackOfRoom(who, ({ spirits }) => Object.assign(stillThere(spirits, spirit), { bound: { tasks: [] } }));
  return (
    <>
      <p class="links">
        {binding && (
          <a href={toolLink(bind, { ...about, held: spirit.id, ...binding })}>{spirit.bound ? 'Bind again' : 'Bind'}</a>
        )}
        {/* The calculator knows no statuses. */}
        {block && spirit.statuses.length === 0 && (
          <a href={toolLink(attack, { ...about, ...hurtInputs(block, spirit) })}>It is attacked</a>
        )}
        <a href={`${BASE}/${spirit.edition}/services/`}>What costs a service?</a>
      </p>
      {lack && <p class="note">There is no room to bind it. {lack.text}</p>}
    </>
  );
}
