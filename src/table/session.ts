// This page's hold on the table. `openTable` comes first, and all that draws or changes the table then imports from here.
import { orRefusal, Refusal } from '~/islands/fields.ts';
import { ignoreDoubleTaps } from './double-taps.ts';
import { characterIn } from './find.ts';
import type { Character, Game, TableSource } from './game.ts';
import { TABLE_KEY } from './key.ts';
import { createReader, type Reader } from './read-table.ts';
import { newId } from './schema.ts';
import { type Edit, editing, type Step } from './steps.ts';
import { createStore, type Store } from './store.ts';

export let games: readonly Game[];
export let reader: Reader;
export let store: Store;

const SILENCE = { text: '', refused: false };

/** What this page last did, or was refused. */
export let message = SILENCE;

/** Whether the browser has promised to keep the site's storage. Undefined until it has answered. */
export let persisted: boolean | undefined;

const listeners: (() => void)[] = [];

/** Calls back whenever the table may have changed: here, in another tab, or while this page was in the history. */
export function onTableChange(listener: () => void): void {
  listeners.push(listener);
}

function redraw(): void {
  for (const listener of listeners) listener();
}

/** There is no `navigator.storage` on plain http, and so no promise. */
async function learnPersistence(ask: 'persist' | 'persisted'): Promise<void> {
  persisted = Boolean(await navigator.storage?.[ask]().catch(() => false));
  redraw();
}

/** Runs an action on the store and reports it. False if it was refused. */
export function perform(action: () => string): boolean {
  const outcome = orRefusal(action);
  message = outcome instanceof Refusal ? { text: outcome.message, refused: true } : { text: outcome, refused: false };
  redraw();
  return !(outcome instanceof Refusal);
}

const hasBeenSaved = () => Object.keys(store.read().local?.writers ?? {}).length > 0;

export function take(step: Step): boolean {
  const isFirst = !hasBeenSaved();
  const done = perform(() => store.take(step));
  if (isFirst && hasBeenSaved()) learnPersistence('persist');
  return done;
}

/** Makes one undoable change. */
export function act(edit: Edit, id = newId()): boolean {
  return take(editing(edit, id));
}

export function actOn<Who extends Character>(who: Who, edit: (draft: Who) => string): boolean {
  return act((table) => edit(characterIn(table, who)));
}

/** Whether a change is still among those that can be undone. */
export const stands = (id: string) => Boolean(store.read().local?.undo.some((step) => step.id === id));

/** What this page last did is no longer the latest, but a refusal stays until it has been read. */
function changedElsewhere(): void {
  const refusal = orRefusal(store.recover);
  if (refusal) message = { text: refusal.message, refused: true };
  else if (!message.refused) message = SILENCE;
  redraw();
}

let opening: Promise<void> | undefined;

/** Every game is loaded, whichever the page is about, since a save writes every character. */
export function openTable(sources: readonly TableSource[]): Promise<void> {
  const parts = () =>
    Promise.all([Promise.all(sources.map((source) => source.table())), learnPersistence('persisted')]);
  opening ??= parts().then(([loaded]) => {
    games = loaded;
    reader = createReader(games);
    store = createStore(() => localStorage, reader);
    window.addEventListener('storage', ({ key }) => (!key || key === TABLE_KEY) && changedElsewhere());
    window.addEventListener('pageshow', (event) => event.persisted && changedElsewhere());
    ignoreDoubleTaps();
  });
  return opening;
}
