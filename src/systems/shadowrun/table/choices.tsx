import { listed } from '~/islands/words.ts';
import type { Effect } from '~/rules/shadowrun/effects.ts';
import type { Choices } from '~/table/game.ts';
import { writePicks } from '../spirits/pick-links.ts';
import type { Shadowrunner } from './character.ts';
import type { TableContent } from './content.ts';
import { obstacleTo } from './effects.ts';
import { SpiritPicks } from './SpiritPicks.tsx';
import { summonableBy } from './spirit-types.ts';
import { traitsOf } from './traits.ts';

/** Lets the player pick a new spirit's type and powers. */
export const createChoices = (content: TableContent): Choices<Shadowrunner, Effect> => ({
  View({ who, effects, entries, change }) {
    const spirit = effects.find((effect) => effect.kind === 'gain-spirit');
    if (!spirit || obstacleTo(who, effects)) return null;
    // Another type may bring a focus or a bonus, and dice that have fallen can't be given those afterwards.
    const aidsWith = (type = '') => JSON.stringify(traitsOf(who, { spirit: type }));
    const hasRolled = entries.mode === 'roll';
    const summonable = summonableBy(who, content);
    const tooLate = summonable.filter(({ id }) => hasRolled && aidsWith(id) !== aidsWith(entries.spirit));
    return (
      <details>
        <summary>Type and optional powers</summary>
        <SpiritPicks
          types={content.types}
          summonable={summonable.filter((type) => !tooLate.includes(type))}
          spirit={spirit}
          onChange={(picking) => {
            const { type, optional, choices } = { ...spirit, ...picking(spirit) };
            change({ spirit: type, optional: writePicks(optional), choices: writePicks(choices) });
          }}
        />
        {tooLate.length > 0 && (
          <p>
            You roll other dice for {listed(tooLate.map(({ name }) => name))}, so choose that under Spirit before you
            roll.
          </p>
        )}
      </details>
    );
  },
});
