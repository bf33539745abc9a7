// The spirits that a conjurer holds: when each leaves, and how many there may be.
import type { Edition, TimePassed } from './edition.ts';
import { isDisrupted, type SpiritDamage, type SpiritMonitor } from './spirit-damage.ts';
import { TASKS, type Task, type TaskId } from './sr6/tasks.ts';

export type Twilight = keyof TimePassed;

/** An SR6 task, and the Task Points put into it. */
export interface BoughtTask {
  id: string;
  points: number;
}

export interface HeldSpirit extends TimePassed {
  force: number;
  services: number;
  damage: SpiritDamage;
  /** Null until it is bound. Only SR6 has tasks. */
  bound: { tasks: BoughtTask[] } | null;
}

/** How often an SR6 task was bought, or the level that it was bought at. Levels from two bindings don't add up. */
export function taskLevel({ bound }: Pick<HeldSpirit, 'bound'>, task: TaskId): number {
  const { cost, levels }: Task = TASKS[task];
  const bought = (bound?.tasks ?? []).filter(({ id }) => id === task).map(({ points }) => Math.floor(points / cost));
  return levels ? Math.min(levels.length, Math.max(0, ...bought)) : bought.reduce((sum, times) => sum + times, 0);
}

export const extraPowersOf = (spirit: HeldSpirit) => taskLevel(spirit, 'additional-power');

/** What ends a spirit's stay: the sun, its last service, or a span of time that its tasks have bought. */
export type Stay = 'sun' | 'services' | 'tasks';

export function stayOf(edition: Edition, spirit: HeldSpirit): Stay {
  if (spirit.bound && edition.bindingStopsTime) return 'services';
  return taskLevel(spirit, 'extended-time') + taskLevel(spirit, 'summoned-fettering') > 0 ? 'tasks' : 'sun';
}

const TWILIGHTS: readonly Twilight[] = ['sunrise', 'sunset'];

/** One that owes nothing more is kept only to see its last service through. */
function leavesAt(edition: Edition, spirit: HeldSpirit, twilight: Twilight): boolean {
  const passed = { sunrise: spirit.sunrise, sunset: spirit.sunset, [twilight]: true };
  return spirit.services === 0 || (stayOf(edition, spirit) === 'sun' && edition.spiritLeaves(passed));
}

/** Those of sunrise and sunset that would end its service if they came next. */
export function nextPartings(edition: Edition, spirit: HeldSpirit): Twilight[] {
  return TWILIGHTS.filter((twilight) => leavesAt(edition, spirit, twilight));
}

/** The spirits that remain after a sunrise or a sunset. */
export function passTime<Spirit extends HeldSpirit>(edition: Edition, spirits: Spirit[], twilight: Twilight): Spirit[] {
  return spirits
    .filter((spirit) => !leavesAt(edition, spirit, twilight))
    .map((spirit) => ({ ...spirit, [twilight]: true }));
}

export type Standing = 'disrupted' | 'done' | 'bound' | 'summoned';

/** `monitors` are unknown for a spirit with no stat block, which only its player can call disrupted. */
export function standingOf(spirit: HeldSpirit, monitors: readonly SpiritMonitor[] = []): Standing {
  if (isDisrupted({ monitors }, spirit.damage)) return 'disrupted';
  if (spirit.services === 0) return 'done';
  return spirit.bound ? 'bound' : 'summoned';
}

export interface SpiritLimit {
  /** Their total Force, or the number that are unbound or bound. */
  on: 'force' | 'unbound' | 'bound';
  held: number;
  /** Null where it hangs on a Charisma that is not known. */
  most: number | null;
}

/** How much of a limit a spirit takes up. One with Autonomy takes no Force. */
export function shareOf(on: SpiritLimit['on'], spirit: HeldSpirit): number {
  if (on === 'force') return taskLevel(spirit, 'autonomy') ? 0 : spirit.force;
  return Number(on === (spirit.bound ? 'bound' : 'unbound'));
}

const heldOf = (on: SpiritLimit['on'], spirits: readonly HeldSpirit[]) =>
  spirits.reduce((sum, spirit) => sum + shareOf(on, spirit), 0);

/** Allies are left out (ruling sr6/force-cap). */
export const activeForce = (spirits: readonly HeldSpirit[]) => heldOf('force', spirits);

/** `spirits` are those that have not been disrupted. */
export function spiritLimits(
  { holds }: Edition,
  { magic, charisma }: { magic: number; charisma: number | null },
  spirits: readonly HeldSpirit[],
): SpiritLimit[] {
  const limit = (on: SpiritLimit['on'], most: number | null) => ({ on, most, held: heldOf(on, spirits) });
  if ('forcePerMagic' in holds) return [limit('force', magic * holds.forcePerMagic)];
  return [
    limit('unbound', holds.unbound),
    limit('bound', charisma === null ? null : charisma * holds.boundPerCharisma),
  ];
}

export const excessOf = ({ held, most }: SpiritLimit) => Math.max(0, held - (most ?? held));

/** The limit that a change passes, or passes further. A conjurer who is already over one may still do anything else. */
export function limitPassed(before: readonly SpiritLimit[], after: readonly SpiritLimit[]): SpiritLimit | undefined {
  return after.find((limit, place) => excessOf(limit) > 0 && limit.held > (before[place]?.held ?? 0));
}
