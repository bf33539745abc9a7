import type { CollectionEntry } from 'astro:content';
import { linkTo, nameOf, systemIdOf } from '~/content/addresses.ts';
import { lookUp } from '~/content/entries.ts';
import { ContentMistake, suggest } from '~/content/mistake.ts';
import { withoutSpecialization } from '~/rules/shadowrun/formula.ts';
import { forVariant, PLAIN, type Power } from '~/rules/shadowrun/power.ts';
import type { SpiritType } from '~/rules/shadowrun/spirit.ts';
import { SPIRIT_RULES } from '~/rules/shadowrun/spirit-rules.ts';
import { editionOf } from './editions.ts';
import { checkFormulas, formulasOfAttack, powerOf } from './powers.ts';

type SpiritEntry = CollectionEntry<'spirits'>;

type Grant = SpiritEntry['data']['powers'][number];

/** A spirit's power, joined to that power's own entry. */
async function withPower(spirit: SpiritEntry, { attack, ...grant }: Grant): Promise<Power> {
  const power = powerOf(await lookUp('powers', `${systemIdOf(spirit)}/${grant.id}`, spirit.filePath));
  const known = [...new Set([...power.figures, ...(power.attacks ?? [])].flatMap(({ variants }) => variants ?? []))];
  const possible = grant.choose ?? [grant.variant ?? PLAIN];
  const unknown = possible.find((variant) => !known.includes(variant));
  if (known.length > 0 && unknown) {
    throw new ContentMistake(spirit.filePath, `${power.title} has no variant "${unknown}".`, suggest(unknown, known));
  }
  checkFormulas(spirit, formulasOfAttack({ ...attack }));
  const attacks = power.attacks
    ?.filter((line) => possible.some((variant) => forVariant([line], variant).length > 0))
    .map((line) => ({ ...line, ...attack }));
  return { ...power, ...grant, attacks };
}

/** What the schema can't check, since it depends on the edition. */
function checkStatBlock(spirit: SpiritEntry): void {
  const { data, filePath } = spirit;
  const { printed, skills } = SPIRIT_RULES[editionOf(spirit)];
  const valueAt = (path: string) => path.split('.').reduce<unknown>((part, key) => Object(part)[key], data);
  const missing = printed.find((path) => valueAt(path) === undefined);
  if (missing) {
    const fault = `"${missing.replace('.', ', ')}" is missing.`;
    throw new ContentMistake(filePath, fault, 'Add it. Any other file in this folder shows how.');
  }
  // A misspelt skill would silently drop out of the dice pools.
  const skill = data.skills.find((name) => !skills.includes(withoutSpecialization(name)));
  if (skill) throw new ContentMistake(filePath, `it has "${skill}", which is not a skill.`, suggest(skill, skills));
  for (const grants of [data.powers, data.optional]) {
    const twice = grants.find((grant, index) => grants.findIndex(({ id }) => id === grant.id) < index);
    if (twice) throw new ContentMistake(filePath, `the power "${twice.id}" is listed twice.`, 'Remove one of the two.');
  }
  checkFormulas(spirit, [
    data.movement.walk,
    data.movement.run,
    ...Object.values({ ...data.movement.swim }).map(String),
    ...formulasOfAttack({ ...data.unarmed }),
  ]);
}

function movementInWords({ move, sprint, perHit, walk, run, flies, swim }: SpiritEntry['data']['movement']): string {
  const paces = walk
    ? `${flies ? 'Flying, it covers' : 'It covers'} {${walk}} m at a walk and {${run}} m at a run`
    : `${move}/${sprint}/+${perHit}: it moves ${move} m, or sprints ${sprint} m`;
  const bonus = perHit ? `, plus ${perHit} m for each hit on a sprint` : '';
  return `${paces}${bonus}.${swim ? ` Swimming, it covers {${swim.walk}} m and {${swim.run}} m.` : ''}`;
}

/** A spirit's file as the core's plain data, with all that its own page shows. */
export async function spiritTypeOf(spirit: SpiritEntry): Promise<SpiritType> {
  checkStatBlock(spirit);
  const { name, title, sigil, attributes, initiative, astralInitiative, defenseRating, actions } = spirit.data;
  const { movement, unarmed, skills, weaknesses, extraServices, powers, optional } = spirit.data;
  const join = (grants: Grant[]) => Promise.all(grants.map((grant) => withPower(spirit, grant)));
  return {
    edition: editionOf(spirit),
    id: nameOf(spirit),
    link: linkTo(spirit),
    ...{ name, title, sigil, attributes, initiative, astralInitiative, defenseRating, actions },
    ...{ unarmed, skills, weaknesses, extraServices },
    movement: movementInWords(movement),
    powers: await join(powers),
    optional: await join(optional),
  };
}
