// The table hangs, releases and sustains spells with the calculators themselves, so the two always agree.
import { BASE } from '~/browser/base.ts';
import type { Calculator } from '~/calculators/calculator.ts';
import { type Random, rollDice } from '~/calculators/changes.ts';
import { checkedValues, run } from '~/calculators/run.ts';
import { type Entries, orRefusal, Refusal, readValues } from '~/islands/fields.ts';
import type { Result } from '~/islands/Output.tsx';
import { count, diceCount } from '~/islands/words.ts';
import { hoursToHang, releaseTime, testOb } from '~/rules/burning-wheel/casting.ts';
import { sustainingOb } from '~/rules/burning-wheel/spell-list.ts';
import { characterIn, stillThere } from '~/table/find.ts';
import { entriesOf, type Kept, keep } from '~/table/kept-inputs.ts';
import { applying, inputsFrom } from '~/table/outcome.ts';
import type { Edit } from '~/table/steps.ts';
import cast from '../calculators/bw-cast.ts';
import sustain from '../calculators/bw-sustain.ts';
import { type CastFields, castingFrom, poolFrom } from '../calculators/shared/casting.ts';
import { HUNG_CASTING, isOut, type Sorcerer, type Spell } from './character.ts';
import type { TableContent } from './content.ts';
import { game } from './game.ts';
import { checkCanSustain } from './spells.ts';

export interface Casting {
  fields: CastFields;
  /** The inputs that fix a spell's Ob and dice. Throws any Refusal that the calculator would give. */
  prepare(who: Sorcerer, spell: Spell, options: Entries): Kept<typeof HUNG_CASTING>;
  describe(entries: Entries): { hours: number; text: string };
  /** The calculator's chance that the spell is cast. Undefined for inputs that it refuses. */
  chance(entries: Entries): Result | undefined;
  releaseInputs(who: Sorcerer, spell: Spell): Entries;
  /** Each of these rolls at once, and gives the change that follows. */
  release(who: Sorcerer, spell: Spell, choices: Entries): Edit;
  testSustaining(who: Sorcerer, spell: Spell, test: 'tax' | 'hold'): Edit;
}

export interface SpellsProps {
  who: Sorcerer;
  casting: Casting;
  elements: Record<string, string>;
}

export const ownDiceLink = (tool: string, inputs: Entries) =>
  `${BASE}/tools/${tool}/?${new URLSearchParams({ ...inputs, mode: 'dice' })}`;

/** What the sustaining calculator needs to know of one spell. */
export const sustainingInputs = (spell: Spell): Entries => ({ ob: String(sustainingOb(spell)), hung: spell.id });

export function createCasting(content: TableContent, random: Random): Casting {
  const caster = cast.create(content);
  const { fields } = caster;

  function roll(
    who: Sorcerer,
    spell: Spell,
    tool: { id: string; title: string; calculator: Calculator },
    inputs: Entries,
  ): Edit {
    const entries = { ...inputs, ...rollDice(tool.calculator, inputs, random) };
    const answer = orRefusal(() => run(tool.calculator, entries));
    const edit = answer instanceof Refusal ? answer : applying({ ...tool, game, who, entries, answer });
    return (table) => {
      const now = characterIn(table, who);
      if (isOut(now)) throw new Refusal(`${who.name} is out cold. Recover some Tax first.`);
      if (JSON.stringify(stillThere(now.spells, spell)) !== JSON.stringify(spell)) {
        throw new Refusal(`${spell.name} has just changed. Nothing was rolled.`);
      }
      if (edit instanceof Refusal) throw edit;
      return edit(table);
    };
  }

  function releaseInputs(who: Sorcerer, { id, hung }: Spell): Entries {
    return { ...(hung && entriesOf(hung.casting)), ...inputsFrom(game, who, caster, { hung: id }), hung: id };
  }

  return {
    fields,
    releaseInputs,
    prepare(who, spell, options) {
      const entries = {
        ...inputsFrom(game, who, caster, {}),
        ...options,
        ob: String(spell.ob),
        'ob-kind': spell.obKind,
      };
      checkedValues(caster, entries);
      return keep(HUNG_CASTING, Object.fromEntries(Object.entries(entries).filter(([name]) => name in HUNG_CASTING)));
    },
    describe(entries) {
      const values = orRefusal(() => readValues(fields, entries));
      if (values instanceof Refusal) return { hours: 0, text: values.message };
      const casting = castingFrom(values);
      const hours = hoursToHang(casting);
      const test = `${diceCount(poolFrom(values).dice)} against Ob ${testOb(casting, values.conduit)}`;
      return {
        hours,
        text: `${test} · ${count(releaseTime(casting), 'action')} to release · ${count(hours, 'hour')} to hang`,
      };
    },
    chance(entries) {
      const answer = orRefusal(() => run(caster, entries));
      return answer instanceof Refusal ? undefined : answer.results.find(({ name }) => name === 'success');
    },
    release(who, spell, choices) {
      const tool = { id: 'bw-cast', title: spell.name, calculator: caster };
      const edit = roll(who, spell, tool, { ...releaseInputs(who, spell), ...choices });
      // Checked whatever the dice say, or a player with no Will to spare could only ever fail.
      return (table) => {
        if (spell.sustainable && !isOut(who)) checkCanSustain(characterIn(table, who), spell);
        return edit(table);
      };
    },
    testSustaining(who, spell, test) {
      const inputs = { ...inputsFrom(game, who, sustain, {}), ...sustainingInputs(spell), test };
      return roll(who, spell, { id: 'bw-sustain', title: `Sustaining ${spell.name}`, calculator: sustain }, inputs);
    },
  };
}
