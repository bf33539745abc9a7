import type { EditionId } from '~/rules/shadowrun/edition.ts';
import { EDITIONS } from '~/rules/shadowrun/editions.ts';
import type { Effect } from '~/rules/shadowrun/effects.ts';
import { skilledJobs } from '~/rules/shadowrun/jobs.ts';
import type { Character, Game } from '~/table/game.ts';
import { blankCharacter, harmOf, type Shadowrunner, shadowrunner } from './character.ts';
import { applyAll, obstacleTo, wordsForAll } from './effects.ts';
import { GAME, type Shared, shared } from './shared.ts';
import { EDITION_IDS } from './spirit.ts';
import { loadContent, missingTypes } from './spirit-types.ts';
import { traitsOf } from './traits.ts';
import { version1 } from './version-1.ts';

/** A new character starts as the calculators' worked example, and the player is asked to check it. */
function create(character: Character): Shadowrunner {
  const system = character.system as EditionId;
  const blank = blankCharacter();
  const example = { magic: 6, willpower: 6, 'drain-attribute': 5, body: 4, summoning: 6, edge: 2 };
  const skills = skilledJobs(EDITIONS[system]).map((job) => [job, example.summoning]);
  return { ...character, system, ...blank, traits: { ...blank.traits, ...example, ...Object.fromEntries(skills) } };
}

export const game: Game<Shadowrunner, Effect> = {
  name: GAME,
  systems: EDITION_IDS,
  schema: shadowrunner,
  version1,
  shared,
  scene: {
    name: 'The fight',
    invitation: 'Start a Shadowrun fight',
    isOn: (kept?: Shared) => Boolean(kept?.fight),
    load: () => import('./fight/Tracker.tsx'),
  },
  create,
  awaits: ({ spirits }) => missingTypes(spirits),
  traits: traitsOf,
  isOut: (who) => harmOf(who).knockout,
  obstacle: obstacleTo,
  wordsFor: wordsForAll,
  apply: applyAll,
  importer: async () => (await import('./import/index.tsx')).importer,
  async panel(edition) {
    const [{ createPanel }, content] = await Promise.all([import('./panel.tsx'), loadContent(edition)]);
    return createPanel(content);
  },
  choices: {
    needed: (effects) => effects.some(({ kind }) => kind === 'gain-spirit'),
    async load(edition) {
      const [{ createChoices }, content] = await Promise.all([import('./choices.tsx'), loadContent(edition)]);
      return createChoices(content);
    },
  },
};
