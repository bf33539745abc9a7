import { useMemo } from 'preact/hooks';
import { whole } from '~/islands/controls/whole.tsx';
import type { Job } from '~/rules/shadowrun/edition.ts';
import { skilledJobs, skillRolled } from '~/rules/shadowrun/jobs.ts';
import { Fold, Form } from '~/table/controls/forms.tsx';
import { Rolls } from '~/table/controls/parts.tsx';
import { actOn } from '~/table/session.ts';
import { editionOf, type Shadowrunner } from './character.ts';
import { lackOfRoom } from './limits.ts';
import { newSpirit } from './spirit.ts';
import { TOOLS } from './tools.ts';

const VERBS: Record<Job, string> = { summoning: 'summon', binding: 'bind', banishing: 'banish' };

/** No conjuring skill can be rolled untrained (ruling sr6/untrained). */
export const canTry = (who: Shadowrunner, job: Job) =>
  who.traits.magic > 0 && Boolean(who.traits[skillRolled(editionOf(who), job)]);

/** Why a skill's actions are not offered, or a question if its rank is not known. */
function Hindrance({ who, job }: { who: Shadowrunner; job: Job }) {
  const { skills } = editionOf(who);
  const label = `${skills[job]} skill`;
  const fields = useMemo(() => ({ rank: { ...whole({ label, min: 0, max: 20, example: 1 }), initial: '' } }), []);
  const verb = skilledJobs(editionOf(who)).length > 1 ? VERBS[job] : 'summon, bind or banish';
  if (who.traits[job] === 0)
    return <p class="note">{`${who.name} can’t ${verb}: that takes at least 1 rank of ${skills[job]}.`}</p>;
  if (who.traits[job] !== null) return null;
  const save = ({ rank }: { rank: number }) =>
    actOn(who, ({ traits }) => {
      traits[job] = rank;
      return `${label}: ${rank}`;
    });
  return (
    <Fold title={`To ${verb}, give your ${label}`}>
      <Form fields={fields} button="Save it" onSubmit={save} />
    </Fold>
  );
}

export function Actions({ who }: { who: Shadowrunner }) {
  const { summon, banish, drain, rest } = TOOLS[who.system];
  const summons = canTry(who, 'summoning');
  const leastSpirit = newSpirit({ edition: who.system, force: 1, services: 1 });
  const lack = summons && lackOfRoom(who, ({ spirits }) => spirits.push(leastSpirit));
  return (
    <>
      <Rolls
        tools={{
          ...(summons && { [summon]: 'Summon' }),
          ...(canTry(who, 'banishing') && { [banish]: 'Banish' }),
          ...(drain && { [drain]: 'Drain' }),
          [rest]: 'Rest',
        }}
      />
      {lack && <p class="note">There is no room to summon another. {lack.text}</p>}
      {who.mentor?.bonuses.some(({ dice }) => dice === null) && (
        <p class="note">A bonus from {who.mentor.name} has no dice yet, so no roll adds it. Give them under Traits.</p>
      )}
      {who.traits.magic === 0 ? (
        <p class="note">{who.name} can’t summon, bind or banish with a Magic of 0.</p>
      ) : (
        skilledJobs(editionOf(who)).map((job) => <Hindrance key={job} who={who} job={job} />)
      )}
    </>
  );
}
