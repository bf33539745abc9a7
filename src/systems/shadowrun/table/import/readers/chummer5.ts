// Chummer5a's .chum5, old and new.
import { ATTRIBUTES, type Attributes } from '~/rules/shadowrun/attributes.ts';
import type { Job } from '~/rules/shadowrun/edition.ts';
import { JOBS } from '~/rules/shadowrun/jobs.ts';
import { limitsOf } from '~/rules/shadowrun/sr5/limits.ts';
import { byJob, type Sheet } from '../sheet.ts';
import { all, find, has, is, number, type Tree, text } from '../tree.ts';
import { attributesIn, commonTo, namedMentor, specializationsNamed, traditionOf } from './chummer.ts';
import { ratedSkills } from './chummer4.ts';
import { type Improvements, improvementsIn } from './improvements.ts';

/** Older saves give a skill no name, and exports translate it. */
export const SKILL_IDS: Record<Job, string> = {
  summoning: '51e34c6c-b07f-45f4-8a5e-8f2b617ed32f',
  binding: 'dfba7c09-3d95-43fd-be75-39b3e8b22cd3',
  banishing: '9a2d9175-d445-45ca-842d-90223ad13f05',
};

const skillIn = (save: Tree, job: Job) => find(save, 'newskills/skills/skill', 'suid', SKILL_IDS[job]);
const groupIn = (save: Tree) => find(save, 'newskills/groups/group', 'name', 'Conjuring');
const points = (tree: Tree, kind: 'base' | 'karma') => number(tree, kind) ?? 0;

function boughtSkills(
  save: Tree,
  { total, addedRanks }: Improvements,
): Pick<Sheet, 'skills' | 'specializations' | 'recorded'> {
  const group = groupIn(save);
  const groupBase = points(group, 'base') + total(['SkillGroupBase'], 'Conjuring');
  const groupKarma = points(group, 'karma') + total(['SkillGroupLevel'], 'Conjuring');
  return {
    skills: byJob((job) => {
      // Chummer's default: a group's points take the place of the skill's own.
      const base = groupBase || points(skillIn(save, job), 'base');
      const learned = base + groupKarma + points(skillIn(save, job), 'karma') + total(['SkillBase', 'SkillLevel'], job);
      return learned && learned + addedRanks(job);
    }),
    specializations: specializationsNamed((job) =>
      all(skillIn(save, job), 'specs/spec').map((spec) => text(spec, 'name')),
    ),
    recorded: {},
  };
}

/** The house rule that counts them is in Chummer's settings, which a save does not hold. */
function ignoredPoints(save: Tree): string[] {
  if (!points(groupIn(save), 'base')) return [];
  return JOBS.flatMap((job) => {
    const own = points(skillIn(save, job), 'base');
    return own ? [`Skill points in ${job} (${own}) on top of the group’s. Only a house rule counts them.`] : [];
  });
}

function traditionIn(save: Tree): Sheet['tradition'] {
  const [tradition] = all(save, 'tradition');
  if (is(tradition, 'traditiontype', 'RES')) return undefined;
  if (has(tradition, 'name')) return traditionOf(text(tradition, 'name'), text(tradition, 'drain'), tradition);
  const name = is(save, 'tradition', 'Custom') ? text(save, 'traditionname', 'tradition') : text(save, 'tradition');
  return traditionOf(name, text(save, 'traditiondrain'), save);
}

function limitsIn(save: Tree, attributes: Sheet['attributes'], { total }: Improvements): Sheet['limits'] {
  const essence = number(save, 'totaless');
  if (essence === undefined || !ATTRIBUTES.every((name) => attributes[name])) return undefined;
  const limits = limitsOf(attributes as Attributes, essence);
  const mental = limits.mental + total(['MentalLimit']);
  return { mental, astral: Math.max(mental, limits.social + total(['SocialLimit'])) };
}

export function readChummer5(save: Tree): Sheet {
  const common = commonTo(save);
  const improvements = improvementsIn(save);
  const attributes = attributesIn(save, 'totalvalue');
  const mentor = namedMentor(save, improvements.mentorBonuses);
  return {
    ...common,
    ...(has(save, 'newskills') ? boughtSkills : ratedSkills)(save, improvements),
    tool: 'Chummer5a',
    system: 'sr5',
    attributes,
    limits: limitsIn(save, attributes, improvements),
    edgeSpent: number(save, 'edgeused') ?? improvements.edgeSpent,
    tradition: traditionIn(save),
    mentor: mentor && { ...mentor, complete: improvements.hasMentor },
    modifiers: improvements.modifiers,
    notes: [...ignoredPoints(save), ...improvements.notes, ...common.notes],
  };
}
