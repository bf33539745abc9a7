import { type Ally, type AllyRules, FORMS, type Purchase } from './ally.ts';

export interface Fault {
  choice: Purchase;
  /** The listed name at fault, which `reason` then follows. */
  name?: string;
  reason: string;
}

const CONJURING = /^(conjuring|summoning|binding|banishing)(-skills?)?(-group)?(-?[(:\d]|$)/;
const ELEMENTAL = ['elemental-attack', 'energy-aura', 'engulf'];
const STARTING = 'comes with every ally, so leave it out';

function powerFault(rules: AllyRules, name: string): string | undefined {
  const [power = '', variant = ''] = name.split(':');
  if (rules.startingPowers.includes(name) || rules.startingPowers.includes(power)) return STARTING;
  if (FORMS.some((form) => form === power)) return 'is a form, and an ally has only the one chosen under Form';
  if (ELEMENTAL.includes(power) && !variant) return `needs its element, as in ${power}:fire`;
  return power.startsWith('skill') ? skillFault(rules, variant) : undefined;
}

function skillFault(rules: AllyRules, name: string): string | undefined {
  if (CONJURING.test(name)) return 'is not allowed, as an ally can never have a Conjuring skill';
  return rules.startingSkills.includes(name) ? STARTING : undefined;
}

/** The first choice in a design that breaks a rule. */
export function allyFault(rules: AllyRules, ally: Ally): Fault | undefined {
  if (ally.form === 'possession' && ally.extraForms > 0)
    return { choice: 'extraForms', reason: 'must be 0, as a Possession ally has no form of its own' };
  const groups = [
    [['powers', 'outsidePowers'], powerFault],
    [['skills'], skillFault],
    [['knownSpells', 'unknownSpells'], undefined],
  ] as const;
  for (const [choices, faultOf] of groups) {
    const seen = new Set<string>();
    for (const choice of choices) {
      for (const name of ally[choice]) {
        const reason = seen.has(name) ? 'is listed twice' : faultOf?.(rules, name);
        if (reason) return { choice, name, reason };
        seen.add(name);
      }
    }
  }
  return undefined;
}
