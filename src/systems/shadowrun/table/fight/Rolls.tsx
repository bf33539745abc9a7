import { useState } from 'preact/hooks';
import type { Entries } from '~/islands/fields.ts';
import { diceCount } from '~/islands/words.ts';
import {
  type Circumstances,
  circumstancesFor,
  type Fighter,
  statusChange,
  underStatuses,
} from '~/rules/shadowrun/fighter.ts';
import { diceLeft } from '~/rules/shadowrun/spirit-attacks.ts';
import { freshFaces, type RollablePool } from '../../spirits/roller/rollable.ts';
import { Roller } from '../../spirits/roller/styled.ts';
import { withStatusLinks } from '../../spirits/stat-block/Attacks.tsx';
import { statusLinksIn } from '../spirit-types.ts';
import { PURPOSES, type RowPool } from './pools.tsx';
import { useInView } from './use-in-view.ts';
import { CIRCUMSTANCES } from './words.ts';

function rollableOf(fighter: Fighter, line: RowPool, circumstances: Circumstances = {}): RollablePool {
  const { label, pool, use, automaticHits } = line;
  const dice = diceLeft(underStatuses(fighter, pool, use, circumstances));
  const { limit, chosenLimit, wounds } = pool;
  return { label, purpose: PURPOSES[use], dice, limit, chosenLimit, wounds, automaticHits };
}

interface PoolProps {
  fighter: Fighter;
  line: RowPool;
}

export function PoolButton({ fighter, line, isOpen, onRoll }: PoolProps & { isOpen: boolean; onRoll(): void }) {
  const { label, dice, limit, automaticHits } = rollableOf(fighter, line);
  return (
    <button type="button" class={dice < line.pool.dice ? 'lowered' : undefined} aria-expanded={isOpen} onClick={onRoll}>
      <small>{label}</small> <b>{dice}</b>
      {limit !== undefined && ` [${limit}]`}
      {automaticHits ? ` +${automaticHits}` : ''}
      {line.damage && ` · DV ${line.damage}`}
    </button>
  );
}

interface RollProps extends PoolProps {
  id: string;
  title: string;
  link: string;
  close(): void;
}

/** Rolls a pool as it opens. The dice are taken up again if the pool changes. */
export function Roll({ fighter, line, id, title, link, close }: RollProps) {
  const [circumstances, setCircumstances] = useState<Circumstances>({});
  const rollable = rollableOf(fighter, line, circumstances);
  const [typed, setTyped] = useState<Entries>(() => ({ roll: freshFaces(rollable) }));
  const entries = typed.roll?.length === rollable.dice ? typed : { ...typed, roll: '' };
  const fromStatuses = statusChange(fighter, line.use, circumstances);
  return (
    <div class="tray" ref={useInView()}>
      {circumstancesFor(fighter, [line.use]).map((name) => (
        <label key={name} class="tick">
          <input
            type="checkbox"
            checked={circumstances[name]}
            onChange={({ currentTarget }) => setCircumstances({ ...circumstances, [name]: currentTarget.checked })}
          />
          {CIRCUMSTANCES[name]}
        </label>
      ))}
      <p class="note">
        {typeof line.note === 'string'
          ? withStatusLinks(line.note, statusLinksIn(fighter.spirit.type.edition))
          : line.note}{' '}
        {fromStatuses !== 0 &&
          `Its statuses ${fromStatuses < 0 ? 'take' : 'add'} ${diceCount(Math.abs(fromStatuses))}.`}
      </p>
      <Roller
        {...{ rollable, entries, close, link }}
        edition={fighter.spirit.type.edition}
        who={title}
        prefix={`roll-${id}`}
        change={(patch) => setTyped({ ...entries, ...patch })}
      />
    </div>
  );
}
