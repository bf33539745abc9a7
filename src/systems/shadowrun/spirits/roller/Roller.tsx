import { load } from '~/browser/load.ts';
import { describeInputs, type Entries, orRefusal, Refusal } from '~/islands/fields.ts';
import { Inputs } from '~/islands/Inputs.tsx';
import { Output, Outputs } from '~/islands/Output.tsx';
import type { EditionId } from '~/rules/shadowrun/edition.ts';
import { EDITIONS } from '~/rules/shadowrun/editions.ts';
import type { Fact, Quoted } from '~/share/quote.ts';
import { diceWords, type Fall, type RollReport, rollFields, rollReport, tieWords } from './report.ts';
import { freshFaces, type Rollable } from './rollable.ts';

export interface RollerProps {
  edition: EditionId;
  /** Who rolls, as in Spirit of fire, Force 6. */
  who: string;
  rollable: Rollable;
  /** `roll` holds the faces that fell, `own-limit` a chosen limit, and `against` and `against-limit` the opposing pool. */
  entries: Entries;
  change(patch: Entries): void;
  close(): void;
  /** Where a quote of the roll leads. */
  link: string;
  /** Keeps ids apart when a page has several rollers. */
  prefix?: string;
}

function quoteOf({ edition, who, rollable, entries }: RollerProps, { rolled, fall, odds }: RollReport): Quoted {
  const opposing = describeInputs(rollFields(edition, rollable), entries);
  const faces: Fact[] = fall?.dice.length ? [['Dice', fall.dice.map(({ face }) => face).join(' ')]] : [];
  const words = fall && [fall.headline, fall.glitch].map((result) => (result ? `${result.text}. ` : '')).join('');
  return {
    title: `${who}: ${rollable.label}`,
    system: EDITIONS[edition].label,
    gist: fall ? (words + fall.working).trim() : 'Not rolled yet.',
    facts: [['Pool', diceWords(rolled)], ...faces, ...opposing, ...odds.map(({ label, text }): Fact => [label, text])],
  };
}

function Fallen({ headline, glitch, working, dice }: Fall) {
  return (
    <>
      <p class="fall">
        <strong>
          <Output {...headline} />
        </strong>{' '}
        {glitch && (
          <span class={glitch.value ? 'glitch' : undefined}>
            <Output {...glitch} />.
          </span>
        )}{' '}
        {working}
      </p>
      <p class="faces">
        {dice.map(({ face, hit }) => [
          <span class={hit ? 'hit' : glitch && face === 1 ? 'one' : undefined}>{face}</span>,
          ' ',
        ])}
      </p>
    </>
  );
}

/** One roll and its odds. It keeps no state of its own, and is styled by `styles/roller.css`. */
export function Roller(props: RollerProps) {
  const { edition, rollable, entries, change, close, link, prefix = 'roller' } = props;
  const outcome = orRefusal(() => rollReport(edition, rollable, entries));
  const [refusal, report] = outcome instanceof Refusal ? [outcome] : [undefined, outcome];
  const fields = Object.entries(rollFields(edition, rollable));
  const quote = async () => {
    const dialog = await load(() => import('~/share/quote-dialog.ts'), 'Quote');
    if (report) dialog?.quoteOnPage(link, quoteOf(props, report));
  };
  // The second half of a double tap would replace the dice before they were read.
  const roll = ({ detail }: MouseEvent) => detail < 2 && change({ roll: freshFaces(rollable) });
  return (
    <section class="roller" aria-label={`Roll: ${rollable.label}`}>
      <header>
        <p>
          <b>{rollable.label}</b> {diceWords(report?.rolled ?? rollable)}
        </p>
        <button type="button" aria-label="Close the roll" onClick={close}>
          ×
        </button>
      </header>
      <div aria-live="polite">{report?.fall && <Fallen {...report.fall} />}</div>
      {refusal && <p role="alert">{refusal.message}</p>}
      <p class="again">
        <button type="button" onClick={roll}>
          {entries.roll ? 'Roll again' : 'Roll'}
        </button>
        <button type="button" disabled={!report} onClick={quote}>
          Quote this roll
        </button>
      </p>
      {'purpose' in rollable && fields.length > 0 && (
        <div class="opposed">
          <Inputs prefix={prefix} fields={fields} entries={entries} refusal={refusal} change={change} />
          {report && report.odds.length > 0 && <Outputs results={report.odds} />}
          <p class="note">
            {entries.against
              ? tieWords(edition, rollable.purpose)
              : 'Enter the other side’s dice for the exact chance.'}
          </p>
        </div>
      )}
    </section>
  );
}
