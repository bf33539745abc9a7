import { render } from 'preact';
import { adoptStyles, element } from '~/browser/element.ts';
import { keepInPlace } from '~/browser/keep-in-place.ts';
import { load } from '~/browser/load.ts';
import { nextAttempt } from '~/calculators/changes.ts';
import type { LiveCalculator } from '~/calculators/registry.ts';
import { type Entries, Refusal } from '~/islands/fields.ts';
import css from '~/styles/companion.css?inline';
import { activeIn } from '../find.ts';
import { type Character, gameOf, type TableSource } from '../game.ts';
import { applying, inputsFrom, type Outcome, timesLogged } from '../outcome.ts';
import { newId } from '../schema.ts';
import { act, actOn, games, onTableChange, openTable, stands, store } from '../session.ts';
import { Bar } from './Bar.tsx';
import { type Filling, fill, follow, noteOf } from './follow.ts';
import type { Remedy } from './Obstacle.tsx';

adoptStyles(css);

/** Joins a calculator to the player's table: the active character fills it in, and can take the outcome. */
export async function attach(live: LiveCalculator, sources: readonly TableSource[]): Promise<void> {
  await openTable(sources);
  const { calculator } = live;
  const bar = element('div', { class: 'companion', 'data-actions': '' });
  live.root.parentElement?.append(bar);
  /** The attempt last applied here, to put back on screen if that is undone before anything else is entered. */
  let applied: { step: string; before: Entries; after: Entries } | undefined;

  function active() {
    const { table } = store.read();
    const who = table && activeIn(table);
    return who && live.systems.includes(who.system) ? who : undefined;
  }

  function filling(entries: Entries): Filling | undefined {
    const who = active();
    return who && { id: who.id, own: inputsFrom(gameOf(games, who.system), who, calculator, entries) };
  }

  /** Fills in the character, along with any other change. */
  function fillIn(patch: Entries = {}): void {
    const entries = { ...live.entries(), ...patch };
    const mine = filling(entries);
    if (mine) live.change({ ...patch, ...fill(calculator, entries, mine) });
  }

  function apply(outcome: Outcome, timesSeen: number): void {
    const [step, edit] = [newId(), applying(outcome)];
    const done = act((table) => {
      if (timesLogged(table, outcome) > timesSeen) throw new Refusal('This roll has just been applied.');
      return edit(table);
    }, step);
    if (!done || !outcome.answer.played) return;
    fillIn(nextAttempt(calculator));
    applied = { step, before: outcome.entries, after: live.entries() };
  }

  /** Making room for what the dice have brought must not cost the roll. */
  function remedy(who: Character, { edit }: Remedy): void {
    const entries = live.entries();
    const mine = actOn(who, edit) && filling(entries);
    if (mine && follow(calculator, entries, mine).stale) live.change(noteOf(mine));
  }

  function putBackUndone(): void {
    if (!applied || stands(applied.step)) return;
    const { before, after } = applied;
    applied = undefined;
    if (live.entries() !== after) return;
    const defaults = Object.keys(after).map((name) => [name, calculator.fields[name]?.initial ?? '']);
    live.change({ ...Object.fromEntries(defaults), ...before });
  }

  function draw(): void {
    const who = active();
    const missing = who && gameOf(games, who.system).awaits?.(who);
    if (missing) return void load(missing, 'Your character').then((loaded) => loaded && draw());
    const entries = live.entries();
    const mine = filling(entries);
    const { patch, stale = false } = mine ? follow(calculator, entries, mine) : {};
    // The change draws the calculator, and so the bar.
    if (patch) live.change(patch);
    else
      render(
        <Bar {...{ live, entries, stale }} who={who} onFill={() => fillIn()} onApply={apply} onRemedy={remedy} />,
        bar,
      );
  }

  live.onDraw(draw);
  onTableChange(() => {
    putBackUndone();
    draw();
  });
  // Filling in folds the conjurer away. A reader who came for a heading further down stays at it.
  if (bar.getBoundingClientRect().top < innerHeight / 2 && scrollY > 0) keepInPlace(bar, draw);
  else draw();
  delete document.documentElement.dataset.filling;
}
