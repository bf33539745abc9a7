import { type Entries, type Mode, orRefusal, Refusal } from '~/islands/fields.ts';
import { Inputs } from '~/islands/Inputs.tsx';
import type { Island, ViewProps } from '~/islands/island.ts';
import { Outputs } from '~/islands/Output.tsx';
import { CopyLink } from '~/share/CopyLink.tsx';
import type { Calculator } from '../calculator.ts';
import { edit, rollDice, switchMode } from '../changes.ts';
import { fieldsInUse, hasModes, MODES, modeOf, queryOf, shownEntries } from '../inputs.ts';
import type { ChartDetail, Detail, Report } from '../report.ts';
import { run } from '../run.ts';
import { Chart } from './Chart.tsx';
import { Details } from './Details.tsx';
import { Conjurer, Folds } from './Folds.tsx';
import { Steps, Tray } from './Steps.tsx';

interface Named {
  id: string;
  title: string;
}

/** The chart that sets an input, which stands next to the answer. */
const sweepOf = (report?: Report<unknown>) =>
  report?.details?.find((detail): detail is ChartDetail => 'picks' in detail);

/** It stands straight under the dice, where it is seen before the outcome is applied. */
const isChoice = ({ kind }: Detail) => kind === 'options';

function Frame({ id, title, calculator, entries, change, link, live }: ViewProps & Named & { calculator: Calculator }) {
  const mode = modeOf(calculator, entries);
  const outcome = orRefusal(() => run(calculator, entries));
  const [refusal, answer] = outcome instanceof Refusal ? [outcome] : [undefined, outcome];
  const onEdit = (patch: Entries) => change(edit(calculator, entries, patch, Math.random));
  const inputs = { prefix: id, entries: shownEntries(calculator, entries), refusal, change: onEdit };
  const fields = Object.entries(fieldsInUse(calculator, entries)).filter(([name]) => name in calculator.fields);
  const unfolded = fields.filter(([, { fold }]) => !fold);
  const shared = unfolded.filter(([, { modes }]) => !modes);
  // A choice that follows the dice is offered once they have fallen, or to mend it.
  const isOffered = ([name, { modes, afterRoll }]: (typeof fields)[number]) =>
    modes && (!afterRoll || (mode === 'roll' ? entries.roll : !answer || answer.played || entries[name]));
  const ofMode = <Inputs {...inputs} fields={unfolded.filter(isOffered)} />;
  const offer = answer?.advice?.offer;
  const roll = ({ currentTarget }: { currentTarget: Element }) => {
    change(rollDice(calculator, entries, Math.random));
    currentTarget.closest('.frame')?.querySelector('.tray')?.scrollIntoView({ block: 'nearest' });
  };
  const sweep = sweepOf(answer);
  const details = answer?.details?.filter((detail) => detail !== sweep) ?? [];
  // A box that is emptied on the way to a new number must not jump up into the chart's place.
  const hasSweep = refusal ? mode === 'odds' && sweepOf(run(calculator, {})) : sweep;

  return (
    <fieldset class="frame" disabled={!live}>
      <div class="bar">
        {hasModes(calculator) && (
          <div class="modes">
            {(Object.keys(MODES) as Mode[]).map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === mode}
                onClick={() => change(switchMode(calculator, each))}
              >
                {MODES[each]}
              </button>
            ))}
          </div>
        )}
        <CopyLink
          link={link}
          quote={async () => ({ title, ...(await import('../quote.ts')).quoteOf(calculator, entries) })}
        />
      </div>
      <div class="answer deep">
        <p aria-live="polite">{answer?.headline}</p>
        {refusal && <p role="alert">{refusal.message}</p>}
        {answer && <Outputs results={answer.results} />}
      </div>
      <div class="controls subject">
        {mode === 'dice' && ofMode}
        <Inputs {...inputs} fields={shared.filter(([name]) => !calculator.traits[name])} />
        {mode === 'roll' && calculator.play && (
          <button type="button" class="primary" onClick={roll}>
            Roll the dice
          </button>
        )}
      </div>
      {hasSweep && <div class="stage">{sweep && <Chart {...sweep} change={onEdit} />}</div>}
      {mode === 'roll' && <Tray {...answer} />}
      <div class="controls">
        <Details details={details.filter(isChoice)} change={onEdit} />
        {mode === 'roll' && ofMode}
        <Conjurer {...inputs} fields={shared.filter(([name]) => calculator.traits[name])} pools={answer?.pools} />
        <div class="advice">
          {mode === 'odds' && ofMode}
          {answer?.advice && (
            <p>
              {answer.advice.text}{' '}
              {offer && (
                <button type="button" onClick={() => onEdit(offer.patch)}>
                  {offer.text}
                </button>
              )}
            </p>
          )}
        </div>
        <Folds {...inputs} fields={fields} />
      </div>
      <div class="detail">
        <Details details={details.filter((detail) => !isChoice(detail))} change={onEdit} />
        {answer?.steps && <Steps steps={answer.steps.map(({ title, text }) => ({ title, text }))} />}
      </div>
    </fieldset>
  );
}

/** The island that draws a calculator. */
export function framed(calculator: Calculator, { id, title }: Named): Island {
  return {
    View: (props) => <Frame id={id} title={title} calculator={calculator} {...props} />,
    query: (entries) => queryOf(calculator, entries),
  };
}
