import { choice } from '~/islands/controls/choice.tsx';
import { whole } from '~/islands/controls/whole.tsx';
import { forceField } from '~/islands/controls/whole-force.ts';
import { type Field, Refusal, type Values } from '~/islands/fields.ts';
import { Outputs } from '~/islands/Output.tsx';
import { type Ally, type AllyRules, allyBill, freePowers, totalKarma } from '~/rules/shadowrun/ally.ts';
import { allyFault } from '~/rules/shadowrun/ally-faults.ts';
import type { Report } from '../frame/calculator.ts';
import { exactResult } from '../frame/results.ts';
import { poolField, steadyField } from '../shadowrun/extended.ts';
import { Bill, ITEMS } from './Bill.tsx';
import { FormulaTest } from './FormulaTest.tsx';
import { nowOrLater, raiseField } from './later.ts';
import { allyNameField, namesField, titleOf } from './names.ts';
import { type Facts, Sheet } from './Sheet.tsx';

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

/** An edition's own inputs go after the powers and after the formula pool. */
export function builderFields<Powers, Formula>(
  pool: string,
  morePowers: Powers,
  moreFormula: Formula,
  menu?: string[],
) {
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
export function allyFrom(rules: AllyRules, values: BuilderValues): Ally {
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
  const fault = allyFault(rules, ally);
  if (!fault) return ally;
  const parameter = fault.choice.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
  throw new Refusal(
    `${ITEMS[fault.choice]}${fault.name ? `: ${titleOf(fault.name)}` : ''} ${fault.reason}.`,
    parameter,
  );
}

export function builderReport(rules: AllyRules, values: BuilderValues, facts: Facts, roller: string): Report {
  const ally = allyFrom(rules, values);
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
    detail: (
      <>
        <Bill lines={bill} />
        <Outputs results={nowOrLater(rules, ally.force, values['raise-force'], RAISE)} />
        <FormulaTest test={test} roller={roller} />
        <Sheet name={values.name} rules={rules} ally={ally} facts={{ ...facts, Cost: `${karma} Karma` }} />
      </>
    ),
  };
}
