import { useMemo } from 'preact/hooks';
import { BASE } from '~/browser/base.ts';
import { whole } from '~/islands/controls/whole.tsx';
import type { Fields } from '~/islands/fields.ts';
import { capitalise } from '~/islands/words.ts';
import { skilledJobs } from '~/rules/shadowrun/jobs.ts';
import { Editor, traitsIn } from '~/table/controls/Editor.tsx';
import { Fold, orUnknown } from '~/table/controls/forms.tsx';
import { editionOf, type Shadowrunner } from '../character.ts';
import type { TableContent } from '../content.ts';
import { TOOLS } from '../tools.ts';
import { Aids } from './Aids.tsx';
import { upTo20 } from './fields.tsx';
import { drainTraitOf, TraditionEditor } from './Tradition.tsx';

const limitField = (label: string) => orUnknown(whole({ label, min: 1, max: 30, example: 1 }));

const attributeField = (trait: string) => orUnknown(upTo20(capitalise(trait), 1));

/** Those that the edition's calculators take, and the rest. */
function traitFields(who: Shadowrunner): [Fields, Fields] {
  const edition = editionOf(who);
  const skills = skilledJobs(edition).map((job) => {
    const field = upTo20(`${edition.skills[job]} skill`, 0);
    return [job, job === 'summoning' ? field : orUnknown(field)];
  });
  const named = who.tradition?.drainAttribute;
  const main = {
    magic: upTo20('Magic', 0),
    willpower: upTo20('Willpower', 1),
    'drain-attribute': upTo20(named ? `${named}, for Drain` : 'Drain attribute', 1),
    body: upTo20('Body', 1),
    ...Object.fromEntries(skills),
    edge: orUnknown(upTo20('Edge attribute', 0)),
    ...('boundPerCharisma' in edition.holds &&
      drainTraitOf(who) !== 'charisma' && { charisma: attributeField('charisma') }),
    ...(TOOLS[who.system].hasLimits && {
      'astral-limit': limitField('Astral limit'),
      'mental-limit': limitField('Mental limit'),
    }),
  };
  const others = ['agility', 'reaction', 'strength', 'logic', 'intuition', 'charisma']
    .filter((trait) => !(trait in main))
    .map((trait) => [trait, attributeField(trait)]);
  return [main, { ...Object.fromEntries(others), 'edge-spent': orUnknown(upTo20('Edge spent', 0)) }];
}

/** The Drain attribute and the attribute that the tradition names are one number. */
function store(draft: Shadowrunner, name: string, value: number | null): undefined {
  const twin = drainTraitOf(draft);
  Object.assign(draft.traits, { [name]: value });
  if (twin && value !== null && [twin, 'drain-attribute'].includes(name))
    Object.assign(draft.traits, { [twin]: value, 'drain-attribute': value });
}

export function Traits({ who, content }: { who: Shadowrunner; content: TableContent }) {
  const [main, others] = useMemo(() => traitFields(who), [who.tradition?.drainAttribute]);
  return (
    <>
      <TraditionEditor who={who} content={content} />
      <Editor who={who} fields={main} valuesIn={traitsIn} store={store} />
      {TOOLS[who.system].hasLimits && (
        <p class="links">
          <a href={`${BASE}/${who.system}/dice-tests/#limits`}>How to work out your limits</a>
        </p>
      )}
      <Aids who={who} types={content.types} />
      <Fold title="Other attributes">
        <Editor who={who} fields={others} valuesIn={traitsIn} store={store} />
      </Fold>
    </>
  );
}
