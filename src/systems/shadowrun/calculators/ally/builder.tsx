import type { Report } from '~/calculators/report.ts';
import { exactResult, listResults } from '~/calculators/results.ts';
import { choice } from '~/islands/controls/choice.tsx';
import { whole } from '~/islands/controls/whole.tsx';
import { type Field, Refusal, type Values } from '~/islands/fields.ts';
import { type Ally, type AllyRules, allyBill, FORMS, freePowers, totalKarma } from '~/rules/shadowrun/ally.ts';
import { allyFault, type KnownPowers } from '~/rules/shadowrun/ally-faults.ts';
import type { Effect } from '~/rules/shadowrun/effects.ts';
import { forceField } from '../../force.ts';
import { poolField, steadyField } from '../extended/fields.ts';
import { billTable, ITEMS } from './bill.ts';
import { formulaTest } from './formula-test.ts';
import { nowOrLater, raiseField } from './later.ts';
import { allyNameField, namesField, titleOf } from './names.ts';
import { allyProfile, type Facts } from './profile.ts';

const RAISE = 'Force to add later';

/** Puts a heading above the first input of a step. */
function step<Value>(heading: string, field: Field<Value>): Field<Value> {
  return {
    ...field,
    Control: (props) => (
      <>
        <b class="full">{heading}</b>
        <field.Control {...props} />
      </>
    ),
  };
}

/** The powers that can be added to an ally. One that needs an element is offered with each. */
export function powerMenu({ startingPowers, elements }: AllyRules, known: KnownPowers): string[] {
  return Object.keys(known)
    .filter((id) => ![...startingPowers, ...FORMS].includes(id))
    .flatMap((id) => elements[id]?.map((element) => `${id}:${element}`) ?? id);
}

/** An edition's own inputs go after the powers and after the formula pool. */
export function builderFields<Powers, Formula>(pool: string, morePowers: Powers, moreFormula: Formula, menu: string[]) {
  const forms = {
    materialization: 'Materialization: its own body',
    possession: 'Possession: a borrowed vessel',
    inhabitation: 'Inhabitation: a lasting vessel',
  };
  return {
    force: step('1. Force', forceField(3)),
    'raise-force': raiseField(RAISE),
    form: step('2. Form', choice({ label: 'Form', choices: forms })),
    'extra-forms': whole({ label: ITEMS.extraForms, min: 0, max: 30 }),
    powers: step('3. Powers', namesField('Powers of your tradition', 'fear, engulf:fire', menu)),
    ...morePowers,
    skills: step('4. Skills', namesField('Extra skills', 'Names, with commas')),
    'known-spells': step('5. Spells', namesField(ITEMS.knownSpells, 'heal, levitate')),
    'unknown-spells': namesField(ITEMS.unknownSpells, 'Each needs its formula'),
    pool: step('Writing the formula', poolField(pool)),
    ...moreFormula,
    steady: steadyField(),
    name: allyNameField(),
  };
}

export type BuilderValues = Values<ReturnType<typeof builderFields<object, object>>> & {
  'outside-powers'?: string[];
  limit?: number;
};

/** Refuses a design that breaks a rule. */
function allyFrom(rules: AllyRules, values: BuilderValues, known: KnownPowers): Ally {
  const ally = {
    force: values.force,
    form: values.form,
    extraForms: values['extra-forms'],
    powers: values.powers,
    outsidePowers: values['outside-powers'] ?? [],
    skills: values.skills,
    knownSpells: values['known-spells'],
    unknownSpells: values['unknown-spells'],
  };
  const fault = allyFault(rules, ally, known);
  if (!fault) return ally;
  const parameter = fault.choice.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
  throw new Refusal(
    `${ITEMS[fault.choice]}${fault.name ? `: ${titleOf(fault.name)}` : ''} ${fault.reason}.`,
    parameter,
  );
}

export function builderReport(
  rules: AllyRules,
  values: BuilderValues,
  known: KnownPowers,
  facts: Facts,
): Report<Effect> {
  const ally = allyFrom(rules, values, known);
  const bill = allyBill(rules, ally);
  const karma = totalKarma(bill);
  const { allowance, left } = freePowers(rules, ally);
  const test = {
    dice: values.pool,
    threshold: ally.force * rules.formulaPerForce,
    steady: values.steady === 1,
    limit: values.limit,
  };
  return {
    headline: `This Force ${ally.force} ally costs ${karma} Karma.`,
    results: [
      exactResult('karma', 'Karma', karma),
      exactResult('free-powers', 'Free powers', allowance),
      exactResult('free-powers-left', 'Still to pick', left),
    ],
    details: [
      billTable(bill),
      listResults(...nowOrLater(rules, ally.force, values['raise-force'], RAISE)),
      ...formulaTest(test),
      allyProfile(values.name, rules, ally, { ...facts, Cost: `${karma} Karma` }),
    ],
    effects: [{ kind: 'design-ally', name: values.name, force: ally.force }],
  };
}
