import { useState } from 'preact/hooks';
import { whole } from '~/islands/controls/whole.tsx';
import { count } from '~/islands/words.ts';
import { freedomToAct, gainStatus } from '~/rules/shadowrun/sr6/statuses.ts';
import { Form, orUnknown } from '~/table/controls/forms.tsx';
import { remove } from '~/table/find.ts';
import { act } from '~/table/session.ts';
import type { RosterSpirit } from '../spirit.ts';
import { loadedContent } from '../spirit-types.ts';
import { LEVELS, type Status, statusKind, statusWords } from '../status-words.ts';
import { heldNow } from './held.ts';
import type { SpiritProps } from './SpiritRow.tsx';

export function inflict(spirit: RosterSpirit, status: Status): void {
  spirit.statuses = gainStatus(spirit.statuses, status);
}

const FREEDOM = { free: '', 'must-test': 'It must pass a test to act.', flees: 'It can only try to get away.' };

export function HeldStatuses({ member, fighter, held: { spirit } }: SpiritProps) {
  if (spirit.statuses.length === 0) return null;
  const end = (status: Status, words: string) =>
    act((table) => {
      remove(heldNow(table, member).spirit.statuses, status);
      return `${member.name} is no longer ${words}.`;
    });
  return (
    <p class="held">
      {spirit.statuses.map((status) => {
        const words = statusWords(spirit, status);
        return (
          <span key={status.id}>
            <a href={statusKind(spirit, status)?.link}>{words}</a>
            {status.roundsLeft !== null && <small>{count(status.roundsLeft, 'round')}</small>}
            <button type="button" aria-label={`End ${words}`} onClick={() => end(status, words)}>
              ×
            </button>
          </span>
        );
      })}
      {FREEDOM[freedomToAct(fighter.statuses)]}
    </p>
  );
}

const ROUNDS = { rounds: orUnknown(whole({ label: 'Rounds, if timed', min: 1, max: 99, example: 1 })) };

const FIELDS = {
  none: ROUNDS,
  number: { rating: whole({ label: 'Its number', min: 1, max: 99, example: 1 }), ...ROUNDS },
  level: { rating: whole({ label: 'Its level', min: 1, max: LEVELS.length, example: 1 }), ...ROUNDS },
};

export function AddStatus({ member, held: { spirit } }: SpiritProps) {
  const [id, setId] = useState('');
  const kinds = loadedContent(spirit.edition)?.statuses ?? [];
  const kind = statusKind(spirit, { id });
  if (kinds.length === 0) return null;

  function add({ rating, rounds }: { rating?: number; rounds: number | null }): boolean {
    const status = { id, rating: rating ?? null, roundsLeft: rounds };
    const done = act((table) => {
      inflict(heldNow(table, member).spirit, status);
      return `${member.name} is ${statusWords(spirit, status)}.`;
    });
    if (done) setId('');
    return done;
  }

  return (
    <div class="add-status">
      <select
        aria-label="Give it a status"
        autocomplete="off"
        value={id}
        onChange={(event) => setId(event.currentTarget.value)}
      >
        <option value="">Give it a status…</option>
        {kinds.map(({ id: value, name }) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
      {kind && <Form key={id} fields={FIELDS[kind.rated]} button={`Make it ${kind.name}`} onSubmit={add} />}
    </div>
  );
}
