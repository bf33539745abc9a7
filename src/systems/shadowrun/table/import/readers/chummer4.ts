// SR4 Chummer's .chum.
import type { Job } from '~/rules/shadowrun/edition.ts';

import { byJob, type Sheet } from '../sheet.ts';
import { find, flag, is, number, type Tree, text } from '../tree.ts';
import { attributesIn, commonTo, namedMentor, specializationsNamed, traditionOf } from './chummer.ts';
import { type Improvements, improvementsIn } from './improvements.ts';

/** The skills as SR4's Chummer keeps them, and as the first Chummer5 did: each rating has its group's in it. */
export function ratedSkills(
  save: Tree,
  improvements: Improvements,
): Pick<Sheet, 'skills' | 'specializations' | 'recorded'> {
  const skill = (job: Job) => find(save, 'skills/skill', 'name', job);
  return {
    skills: byJob((job) => {
      const ranks = number(skill(job), 'rating') ?? 0;
      return ranks && ranks + improvements.addedRanks(job);
    }),
    specializations: specializationsNamed((job) => [
      text(skill(job), 'spec', 'skillspecializations/skillspecialization/name'),
    ]),
    recorded: byJob((job) => number(skill(job), 'totalvalue')),
  };
}

export function readChummer4(save: Tree): Sheet {
  const common = commonTo(save);
  const improvements = improvementsIn(save);
  const attributes = attributesIn(save, 'totalvalue');
  const magic = flag(save, 'adept') ? number(save, 'magsplitmagician') : attributes.magic;
  const split = `The ${Number(attributes.magic) - Number(magic)} Magic spent on adept powers, as in Chummer’s own pools.`;
  const tradition = is(save, 'tradition', 'Witchcraft') ? 'Traditional or Hedge Witchcraft' : text(save, 'tradition');
  return {
    ...common,
    ...ratedSkills(save, improvements),
    tool: 'Chummer',
    system: 'sr4',
    attributes: { ...attributes, magic },
    edgeSpent: improvements.edgeSpent,
    tradition: traditionOf(tradition, '', undefined),
    mentor: namedMentor(save, improvements.mentorBonuses),
    modifiers: improvements.modifiers,
    notes: [...(Number(magic) < Number(attributes.magic) ? [split] : []), ...improvements.notes, ...common.notes],
  };
}
