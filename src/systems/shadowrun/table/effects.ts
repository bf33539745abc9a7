import { orRefusal, Refusal } from '~/islands/fields.ts';
import { readQuery } from '~/islands/query.ts';
import type { Effect } from '~/rules/shadowrun/effects.ts';
import { takeDamage } from '~/rules/shadowrun/monitors.ts';
import { keep } from '~/table/kept-inputs.ts';
import { LONGEST_NAME, newId } from '~/table/schema.ts';
import { bind, toBind } from './binding.ts';
import { ALLY_DESIGN, conditionOf, editionOf, harmOf, markDamage, type Shadowrunner } from './character.ts';
import { lackOfRoom } from './limits.ts';
import { newSpirit } from './spirit.ts';

type Of<Kind> = Extract<Effect, { kind: Kind }>;

const allyName = ({ name, force }: Of<'design-ally'>) => name.slice(0, LONGEST_NAME) || `Force ${force} ally`;

const savedAlly = (who: Shadowrunner, effect: Of<'design-ally'>) =>
  who.allies.find(({ name }) => name === allyName(effect));

function takeSpirit(who: Shadowrunner, effect: Effect): void {
  if (effect.kind === 'bind-spirit') bind(who, effect);
  if (effect.kind !== 'gain-spirit') return;
  const { kind, ...spirit } = effect;
  who.spirits.push(newSpirit({ ...spirit, edition: who.system }));
}

/** A binding that does not fit its spirit has none, since it is refused when it is applied. */
export function obstacleTo(who: Shadowrunner, effects: Effect[]) {
  const lack = orRefusal(() => lackOfRoom(who, (tried) => effects.map((effect) => takeSpirit(tried, effect))));
  return lack instanceof Refusal ? undefined : lack;
}

function wordsFor(who: Shadowrunner, effect: Effect): string | false {
  switch (effect.kind) {
    case 'damage':
      return effect.boxes > 0 && `take ${effect.boxes} ${effect.physical ? 'Physical' : 'Stun'}`;
    case 'recover': {
      const boxes = [effect.stun && `${effect.stun} Stun`, effect.physical && `${effect.physical} Physical`];
      return boxes.some(Boolean) && `recover ${boxes.filter(Boolean).join(' and ')}`;
    }
    case 'gain-spirit':
      return obstacleTo(who, [effect]) ? 'let the new spirit go' : 'add the spirit';
    case 'bind-spirit':
      if (obstacleTo(who, [effect])) return 'give up the binding';
      return toBind(who, effect) ? `bind the Force ${effect.force} spirit` : 'add the bound spirit';
    case 'lose-magic':
      return 'lose 1 Magic';
    case 'design-ally':
      return savedAlly(who, effect) ? `update ${allyName(effect)}` : 'save this ally';
  }
}

export const wordsForAll = (who: Shadowrunner, effects: Effect[]) =>
  effects.flatMap((effect) => wordsFor(who, effect) || []);

function saveAlly(who: Shadowrunner, effect: Of<'design-ally'>, query: string): string {
  const [name, design, saved] = [allyName(effect), keep(ALLY_DESIGN, readQuery(query)), savedAlly(who, effect)];
  if (saved) saved.design = design;
  else who.allies.push({ id: newId(), name, design });
  return `Saved ${name} for ${who.name}.`;
}

function applyOne(who: Shadowrunner, effect: Effect, query: string): string[] {
  const condition = conditionOf(who);
  switch (effect.kind) {
    case 'damage':
      markDamage(who, takeDamage(editionOf(who), condition, effect.boxes, effect.physical));
      return [];
    case 'recover':
      markDamage(who, {
        stunTaken: Math.max(0, condition.stunTaken - effect.stun),
        physicalTaken: Math.max(0, condition.physicalTaken - effect.physical),
      });
      return [];
    case 'gain-spirit':
    case 'bind-spirit':
      if (obstacleTo(who, [effect])) return [`${who.name} had no room for it, so no spirit was added or bound.`];
      takeSpirit(who, effect);
      return [];
    case 'lose-magic':
      who.traits.magic = Math.max(0, who.traits.magic - 1);
      return [];
    case 'design-ally':
      return [saveAlly(who, effect, query)];
  }
}

/** The inputs may have been somebody else's, so the character's own monitors have the last word. */
export function applyAll(who: Shadowrunner, effects: Effect[], query: string): string[] {
  const has = (...kinds: Effect['kind'][]) => effects.some(({ kind }) => kinds.includes(kind));
  if (harmOf(who).knockout && has('gain-spirit', 'bind-spirit')) {
    throw new Refusal(`${who.name} is out cold, and can’t act. Nothing was applied.`);
  }
  const notes = effects.flatMap((effect) => applyOne(who, effect, query));
  if (harmOf(who).knockout && has('gain-spirit') && editionOf(who).knockoutEndsSummoning) {
    throw new Refusal(`This Drain would knock ${who.name} out, and the spirit would leave. Tap “Use mine” first.`);
  }
  return notes;
}
