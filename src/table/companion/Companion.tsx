import { BASE } from '~/components/base.ts';
import type { NamedSheet } from '~/content/spirits.ts';
import type { Entries } from '~/islands/fields.ts';
import type { Mounted } from '~/islands/island.ts';
import { readQuery } from '~/islands/query.ts';
import { summoned } from '~/spirits/summoned.ts';
import { type Character, LONGEST_NAME, newId, type Shadowrunner } from '../format.ts';
import { gameOf, recordAttempt, resultsIn } from '../games/index.ts';
import { bringsSpirit } from '../games/shadowrun.ts';
import { SpiritPicks } from '../SpiritPicks.tsx';
import { Status } from '../Status.tsx';
import { act, actOn } from '../session.ts';

interface Props {
  calculator: Mounted;
  /** The characters of this calculator's system, and the active one if it is among them. */
  characters: Character[];
  who?: Character;
  /** The inputs that the character supplies, all the inputs on screen, and whether the two agree. */
  own: Entries;
  shown: Entries;
  filled: boolean;
  sheets: NamedSheet[];
  onFill(): void;
}

function SaveAlly({ calculator, who, shown }: Props & { who: Shadowrunner }) {
  const save = () =>
    actOn(who, ({ allies }) => {
      const name = shown.name?.slice(0, LONGEST_NAME) || `Force ${shown.force} ally`;
      allies.push({ id: newId(), name, inputs: calculator.island.query(calculator.entries()) });
      return `Saved ${name} for ${who.name}.`;
    });
  return (
    <button type="button" class="primary" onClick={save}>
      Save this ally
    </button>
  );
}

function Record({ calculator, who, shown, sheets }: Props & { who: Character }) {
  const { name, root, island, entries, change } = calculator;
  const { hung = '', optional = '', choices = '' } = entries();
  const sheet = sheets.find(({ id }) => id === shown.spirit);
  const attempt = {
    tool: name,
    inputs: { ...shown, hung, ...(sheet && { optional, choices }) },
    results: resultsIn(root),
  };
  const query = island.query(entries());
  // A second tap must not take the same Drain twice.
  if (entries().recorded === query) return null;

  const record = () => {
    const text = root.querySelector('.answer p')?.textContent ?? '';
    const recorded = act((table) => {
      if (sheet && bringsSpirit(attempt)) summoned(sheet, attempt.inputs);
      return recordAttempt(table, who, attempt, text, query);
    });
    if (!recorded) return;
    const [rolled, entered] = ['roll', 'dice'].map((mode) => readQuery(island.query({ mode })));
    change({
      ...Object.fromEntries(Object.entries(entered ?? {}).filter(([field]) => !(field in (rolled ?? {})))),
      roll: '',
      hung: '',
    });
    change({ recorded: island.query(entries()) });
  };
  return (
    <>
      {sheets.length > 0 && bringsSpirit(attempt) && (
        <details>
          <summary>Type and optional powers</summary>
          <SpiritPicks
            {...{ sheets, optional, choices, type: shown.spirit ?? '', force: Number(shown.force) }}
            onChange={({ type, ...picks }) => change({ ...picks, spirit: type })}
          />
        </details>
      )}
      <button type="button" class="primary" onClick={record}>
        {gameOf(who).action(who, attempt)}
      </button>
    </>
  );
}

export function Companion(props: Props) {
  const { calculator, characters, who, own, shown, filled, onFill } = props;
  const hasResults = Object.keys(resultsIn(calculator.root)).length > 0;
  const buildsAlly = /^sr\d-ally$/.test(calculator.name);
  if (characters.length === 0 || (who && Object.keys(own).length === 0 && !buildsAlly)) return null;
  const activate = (id: string) => {
    const switched = act((table) => {
      table.active = id;
      return `${characters.find((character) => character.id === id)?.name ?? 'Nobody'} is active.`;
    });
    if (switched) onFill();
  };
  return (
    <>
      <div class="who">
        <label>
          {who && !filled ? 'Other numbers than' : 'Filled in for'}{' '}
          <select value={who?.id ?? ''} onChange={(event) => activate(event.currentTarget.value)}>
            <option value="">nobody</option>
            {characters.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {!filled && (
          <button type="button" onClick={onFill}>
            Use mine
          </button>
        )}
        <a href={`${BASE}/table/`}>My table</a>
      </div>
      {who && hasResults && buildsAlly && <SaveAlly {...props} who={who as Shadowrunner} />}
      {who && hasResults && ['roll', 'dice'].includes(shown.mode ?? '') && <Record {...props} who={who} />}
      <Status />
    </>
  );
}
