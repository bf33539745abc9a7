import { orRefusal, Refusal } from '~/islands/fields.ts';
import { Inputs } from '~/islands/Inputs.tsx';
import type { Island, ViewProps } from '~/islands/island.ts';
import { writeQuery } from '~/islands/query.ts';
import { CopyLink } from '~/share/CopyLink.tsx';
import type { Quoted } from '~/share/quote.ts';
import { closingRoll, rollQuery } from '../roller/among.ts';
import { idsOf, type JobData, jobFields, jobFor, wantedPowers } from './job.ts';
import { Matrix } from './Matrix.tsx';
import { Ranking } from './Ranking.tsx';

function JobFinder({ data, live, ...view }: ViewProps & { data: JobData }) {
  const { entries, link } = view;
  const change = closingRoll(view.change);
  const outcome = orRefusal(() => jobFor(data, entries));
  const [refusal, job] = outcome instanceof Refusal ? [outcome] : [undefined, outcome];
  const wanted = wantedPowers(data, entries);
  const ids = idsOf(wanted);
  const toggle = (id: string) =>
    change({ powers: String(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]) });
  const quote = async (): Promise<Quoted> =>
    job ? (await import('./quote.ts')).jobQuote(job, ids.length > 0) : { gist: refusal?.message, facts: [] };
  const fields = Object.entries(jobFields(data));

  return (
    <fieldset class="job" disabled={!live}>
      <Inputs prefix="job" fields={fields} entries={entries} refusal={refusal} change={change} />
      <div class="needs">
        <select
          aria-label="Add a power that I need"
          autocomplete="off"
          value=""
          onChange={({ currentTarget }) => toggle(currentTarget.value)}
        >
          <option value="">I need a power…</option>
          {data.powers.map(
            ({ id, title }) =>
              !ids.includes(id) && (
                <option key={id} value={id}>
                  {title}
                </option>
              ),
          )}
        </select>
        {wanted.map(({ id, title }) => (
          <button key={id} type="button" aria-label={`Drop ${title}`} onClick={() => toggle(id)}>
            {title} ×
          </button>
        ))}
        <CopyLink link={`${link}#matrix`} quote={quote} />
      </div>
      {refusal && <p role="alert">{refusal.message}</p>}
      {job && <Ranking job={job} view={view} />}
      <p class="note">
        The best attack is the one with the most base damage, from the powers that the spirit always has and those that
        you need. Defence and soak are dice, and the soak is against a normal weapon. Tap any of them to roll it.
      </p>
      <Matrix job={job} types={job?.types ?? data.types} powers={data.powers} wanted={ids} toggle={toggle} />
    </fieldset>
  );
}

export function jobFinder(data: JobData): Island {
  return {
    View: (props) => <JobFinder data={data} {...props} />,
    query: (entries) => writeQuery(jobFields(data), entries) + rollQuery(entries),
  };
}
