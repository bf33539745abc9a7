import type { Pick } from './picks.ts';
import type { BoughtTask } from './roster.ts';

/** What an attempt does to the conjurer who made it. */
export type Effect =
  | { kind: 'damage'; boxes: number; physical: boolean }
  | { kind: 'recover'; stun: number; physical: number }
  /** `type` is empty while none has been chosen. */
  | { kind: 'gain-spirit'; type: string; force: number; services: number; optional: Pick[]; choices: Pick[] }
  | Binding
  | { kind: 'lose-magic' }
  /** The rest of its design is the builder's inputs. */
  | { kind: 'design-ally'; name: string; force: number };

export interface Binding {
  kind: 'bind-spirit';
  /** The id of one that the conjurer holds, or empty. */
  spirit: string;
  /** Empty while none has been chosen. */
  type: string;
  force: number;
  /** Whether the test took it to be bound already. Absent where that changes nothing. */
  rebind?: boolean;
  /** Those that are added. */
  services: number;
  tasks: BoughtTask[];
}
