import type { Ally, AllyRules } from '~/rules/shadowrun/ally.ts';
import { titleOf } from './names.ts';

export type Facts = Record<string, string | number | false>;

interface SheetProps {
  name: string;
  rules: AllyRules;
  ally: Ally;
  /** Rows beyond those that every ally has. */
  facts: Facts;
}

const titles = (...lists: (readonly string[])[]) => lists.flat().map(titleOf).join(', ');

export function Sheet({ name, rules, ally, facts }: SheetProps) {
  const inhabits = ally.form === 'inhabitation';
  const extra = ally.extraForms
    ? `, with ${ally.extraForms} extra${inhabits ? ' if the merge gives a true form' : ''}`
    : '';
  const flies = ally.skills.some((skill) => /flight|flying/.test(skill));
  const rows: Facts = {
    Force: ally.force,
    Form: titleOf(ally.form) + extra,
    Attributes: `All ${ally.force}${inhabits ? ', but Inhabitation sets the physical ones' : ''}`,
    ...facts,
    Powers: titles(rules.startingPowers, [ally.form], ally.powers, ally.outsidePowers),
    Skills: titles(rules.startingSkills, ally.skills) + (flies ? '. Its form must be able to fly.' : ''),
    Spells: titles(ally.knownSpells, ally.unknownSpells),
  };
  return (
    <section class="ally-sheet">
      <p class="trail">
        <b>{name || 'Your ally'}</b>
        <span class="copy">
          <button type="button" onClick={() => print()}>
            Print
          </button>
        </span>
      </p>
      <dl class="facts">
        {Object.entries(rows).map(
          ([label, fact]) =>
            fact && (
              <div>
                <dt>{label}</dt>
                <dd>{fact}</dd>
              </div>
            ),
        )}
      </dl>
    </section>
  );
}
