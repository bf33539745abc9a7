// All that the table asks of a game. Each answers in src/systems/<game>/table/.
import type { ComponentChildren } from 'preact';
import type { GenericSchema } from 'valibot';
import type { Entries } from '~/islands/fields.ts';
import type { Table } from './format.ts';

/** What every game's character has. */
export interface Character {
  id: string;
  name: string;
  /** The id of a game, or of one of its editions. */
  system: string;
}

/** What a character puts into calculators. A trait that is null is one that the player has not given. */
export type Traits<Trait extends string = string> = Partial<Record<Trait, string | number | null>>;

/** A character's part of /table/. */
export interface Panel<Who extends Character = Character> {
  /** What seldom changes. It is folded away. */
  Traits(props: { who: Who }): ComponentChildren;
  /** What changes in play. */
  Play(props: { who: Who }): ComponentChildren;
}

export interface ChoicesProps<Who, Effect> {
  who: Who;
  effects: Effect[];
  entries: Entries;
  change(patch: Entries): void;
}

/** What the bar under a calculator asks before an outcome is applied. */
export interface Choices<Who = Character, Effect = unknown> {
  View(props: ChoicesProps<Who, Effect>): ComponentChildren;
}

/** Why a character can't take all that an outcome brings, and the changes to them that would help. */
export interface Obstacle<Who = Character> {
  text: string;
  remedies: { label: string; edit(who: Who): string }[];
}

export interface OfferProps {
  characters: readonly Character[];
  onClose(): void;
}

/** The preview of a character from another program, with the buttons that import or drop it. */
export type Offer = (props: OfferProps) => ComponentChildren;

/** `text` is the file, decoded. Undefined for a file of some other game. It throws a Refusal for a bad one of its own. */
export type Importer = (file: File, text: string) => Promise<Offer | undefined>;

/** Something that a game runs for the whole table, such as a fight. It loads once it is on, or is reached for. */
export interface Scene {
  /** As in "The fight". */
  name: string;
  /** The title of the fold that holds it while it is not on. */
  invitation: string;
  /** `shared` is its game's part of the table's. */
  isOn(shared: unknown): boolean;
  load(): Promise<{ View(props: { table: Table }): ComponentChildren }>;
}

export interface Game<Who extends Character = Character, Effect = unknown> {
  /** Its key in the table's `shared`. */
  name: string;
  systems: readonly string[];
  schema: GenericSchema;
  /** Only a game that format 1 knew has this. */
  version1?: { schema: GenericSchema; migrate(old: Character): Who };
  /** What it keeps apart from its characters. `merge` adds an import's to the table's own, and loses nothing of that. */
  shared?: { schema: GenericSchema; merge(mine: unknown, theirs: unknown): unknown };
  scene?: Scene;
  create(character: Character): Who;
  /** A ready-made character, whom `/table/?sample=` and the system's id puts on the table. */
  sample?(): Promise<Who>;
  /** Fetches what this character's traits can't be worked out without. Undefined once nothing is missing. */
  awaits?(who: Who): (() => Promise<unknown>) | undefined;
  /** `entries` are the calculator's, since some dice hang on what is chosen there. */
  traits(who: Who, entries: Entries): Traits;
  isOut(who: Who): boolean;
  /** Asked before the dice fall too, of what a success would bring. `wordsFor` and `apply` leave out what it stops. */
  obstacle?(who: Who, effects: Effect[]): Obstacle<Who> | undefined;
  /** What each effect does, for the button that applies them, as in "take 3 Stun". */
  wordsFor(who: Who, effects: Effect[]): string[];
  /** Marks the effects on the character or throws a Refusal, and returns any sentences that the player should read. */
  apply(who: Who, effects: Effect[], query: string): string[];
  /** Only a game that reads other programs' files has this. */
  importer?(): Promise<Importer>;
  panel(system: string): Promise<Panel<Who>>;
  choices?: { needed(effects: Effect[]): boolean; load(system: string): Promise<Choices<Who, Effect>> };
}

/** What a system tells the table. */
export interface TableSource {
  table(): Promise<Game>;
}

export function gameOf(games: readonly Game[], system: string): Game {
  const game = games.find(({ systems }) => systems.includes(system));
  if (!game) throw new Error(`No game has the system "${system}".`);
  return game;
}
