import { BASE } from '~/browser/base.ts';
import type { LiveCalculator } from '~/calculators/registry.ts';
import { run } from '~/calculators/run.ts';
import { type Entries, orRefusal, Refusal } from '~/islands/fields.ts';
import { listed } from '~/islands/words.ts';
import { Status } from '../controls/Status.tsx';
import { activate } from '../find.ts';
import { type Character, gameOf } from '../game.ts';
import { agree, inputsFrom } from '../outcome.ts';
import { act, games, store } from '../session.ts';
import { Apply, type ApplyProps } from './Apply.tsx';
import { shownInputs } from './follow.ts';
import { effectsAtStake, Obstacle, type Remedy } from './Obstacle.tsx';

interface BarProps extends Pick<ApplyProps, 'onApply'> {
  live: LiveCalculator;
  entries: Entries;
  /** The active character, if they belong to one of this calculator's systems. */
  who?: Character;
  stale: boolean;
  onFill(): void;
  onRemedy(who: Character, remedy: Remedy): void;
}

const TableLink = () => <a href={`${BASE}/table/`}>My table</a>;

/** How a calculator stands with the active character. */
function standing({ live: { id, title, calculator }, entries }: BarProps, who: Character) {
  const game = gameOf(games, who.system);
  const traits = game.traits(who, entries);
  const own = inputsFrom(game, who, calculator, entries);
  const answer = orRefusal(() => run(calculator, entries));
  const applies = !(answer instanceof Refusal) && (answer.played || answer.effects.length > 0);
  const subject = applies ? answer.subject : '';
  const about = [title.replace(/ (calculator|roller)$/, ''), subject].filter(Boolean).join(', ');
  return {
    filled: agree(own, shownInputs(calculator, entries)),
    takesPart: applies || Object.keys(own).length > 0,
    isOut: game.isOut(who),
    obstacle: game.obstacle?.(who, effectsAtStake(calculator, entries, answer)),
    // An example in a box would pass for the character's own number.
    unknown: Object.entries(calculator.fields).flatMap(([name, { label, initial }]) =>
      traits[calculator.traits[name] ?? ''] === null && Number(initial) ? [label] : [],
    ),
    outcome: applies ? { game, who, id, title: about, calculator, entries, answer } : undefined,
  };
}

export function Bar(props: BarProps) {
  const { live, who, stale, onFill, onApply, onRemedy } = props;
  const { table } = store.read();
  if (!table) {
    return (
      <p class="who">
        Your table can’t be opened, so nobody is filled in. <TableLink />
      </p>
    );
  }
  const characters = table.characters.filter(({ system }) => live.systems.includes(system));
  const { filled = true, takesPart = true, isOut, obstacle, unknown = [], outcome } = who ? standing(props, who) : {};
  if (characters.length === 0 || !takesPart) return null;
  const isMine = filled && !stale;
  return (
    <>
      <div class="who">
        <label>
          {isMine ? 'Filled in for' : 'Other numbers than'}{' '}
          <select
            value={who?.id ?? ''}
            autocomplete="off"
            onChange={({ currentTarget: { value } }) => act((draft) => activate(draft, value)) && onFill()}
          >
            <option value="">nobody</option>
            {characters.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {!isMine && (
          <button type="button" onClick={onFill}>
            Use mine
          </button>
        )}
        <TableLink />
      </div>
      {unknown.length > 0 && (
        <p>
          Your table has no {listed(unknown, 'disjunction')} for {who?.name}, so enter that here.
        </p>
      )}
      {isOut && <p>{who?.name} is out cold. Mark any recovery on your table.</p>}
      {stale && <p>This roll was not made for {who?.name} as they are now, so it can’t be applied.</p>}
      {who && obstacle && !stale && (
        <Obstacle {...obstacle} hasFallen={Boolean(outcome)} onRemedy={(remedy) => onRemedy(who, remedy)} />
      )}
      {outcome && !stale && <Apply {...{ table, outcome, onApply }} change={live.change} />}
      <Status />
    </>
  );
}
