// Chummer5a's export, as JSON or as the XML that it prints from.
import type { Job } from '~/rules/shadowrun/edition.ts';

import { byJob, type Sheet } from '../sheet.ts';
import { all, find, flag, number, type Tree, text } from '../tree.ts';
import { attributesIn, commonTo, english, namedMentor, specializationsNamed, traditionOf } from './chummer.ts';
import { SKILL_IDS } from './chummer5.ts';

export function readChummer5Export(character: Tree): Sheet {
  const skill = (job: Job) => find(character, 'skills/skill', 'suid', SKILL_IDS[job]);
  const tradition = all(character, 'tradition').find((one) => !flag(one, 'istechnomancertradition'));
  return {
    ...commonTo(character),
    tool: 'Chummer5a',
    system: 'sr5',
    attributes: attributesIn(character, 'total'),
    skills: byJob((job) => number(skill(job), 'rating') ?? 0),
    specializations: specializationsNamed((job) =>
      all(skill(job), 'skillspecializations/skillspecialization').map((spec) => english(spec)),
    ),
    limits: { mental: number(character, 'limitmental'), astral: number(character, 'limitastral') },
    edgeSpent: number(character, 'edgeused'),
    tradition: traditionOf(english(tradition), english(tradition, 'drainattributes'), tradition),
    mentor: namedMentor(character),
    recorded: {
      ...byJob((job) => number(skill(job), 'total')),
      drain: Number.parseInt(text(tradition, 'drainvalue'), 10) || undefined,
    },
    modifiers: [],
  };
}
