import type { ComponentChildren } from 'preact';
import { pickFault } from '~/rules/shadowrun/pick-faults.ts';
import { Button, Fold, noteField } from '~/table/controls/forms.tsx';
import { LONGEST_NAME } from '~/table/schema.ts';
import { act } from '~/table/session.ts';
import { pickRefusal } from '../../spirits/pick-refusal.ts';
import { powerLink } from '../../spirits/stat-block/power-link.ts';
import { SpiritPicks } from '../SpiritPicks.tsx';
import { chosen, loadedContent } from '../spirit-types.ts';
import { handOver, heldNow, runnersIn } from './held.ts';
import { Passes } from './Row.tsx';
import type { SpiritProps } from './SpiritRow.tsx';
import { AddStatus } from './Statuses.tsx';
import { leave, rolling } from './turns.ts';
import { useTyped } from './use-typed.ts';

const nicknameField = noteField('Nickname', LONGEST_NAME);

function Identity({ table, member, held: { spirit, owner } }: SpiritProps) {
  const { box, refusal } = useTyped(nicknameField, spirit.nickname, (draft, nickname) => {
    heldNow(draft, member).spirit.nickname = nickname;
    return `Nickname: ${nickname || 'none'}.`;
  });
  return (
    <>
      <div class="inputs">
        <label class="field">
          Nickname
          <input {...box} />
        </label>
        <label class="field">
          Owner
          <select
            autocomplete="off"
            value={owner?.id ?? ''}
            onChange={({ currentTarget: { value } }) => act((draft) => handOver(draft, member, value))}
          >
            <option value="">Nobody</option>
            {runnersIn(table)
              .filter(({ system }) => system === spirit.edition)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
          </select>
        </label>
      </div>
      {refusal && <p role="alert">{refusal.message}</p>}
      <SpiritPicks
        types={loadedContent(spirit.edition)?.types ?? []}
        spirit={chosen(spirit)}
        onChange={(picking) =>
          act((draft) => {
            const mine = heldNow(draft, member).spirit;
            Object.assign(mine, picking(mine));
            return `${member.title}. Changed its type or powers.`;
          })
        }
      />
    </>
  );
}

/** What a row keeps out of the way. `children` are its other pools. */
export function Details({ link, children, ...props }: SpiritProps & { link: string; children: ComponentChildren }) {
  const { member, fighter, held } = props;
  const { type } = fighter.spirit;
  const fault = pickFault(type, chosen(held.spirit));
  return (
    <div class="tray">
      {fault && <p class="broken">{pickRefusal(fault).message}</p>}
      <AddStatus {...props} />
      {children}
      <p class="links">
        {fighter.spirit.powers.map((power) => (
          <a key={power.id} href={powerLink(fighter.spirit, power)}>
            {power.title}
          </a>
        ))}
      </p>
      <p class="row">
        <Button onClick={() => act(rolling([member], 'initiative'))}>Roll its initiative</Button>
        <Button onClick={() => act(rolling([member], 'astralInitiative'))}>Roll astral initiative</Button>
        <Passes {...props} />
      </p>
      <p class="note">
        <a href={link}>{type.title}: the whole stat block</a>. Weakness: {type.weaknesses.join('; ') || 'none listed'}.
      </p>
      <Fold title="Nickname, owner and powers">
        <Identity {...props} />
      </Fold>
      <Button onClick={() => act((table) => leave(table, member))}>Remove it from the fight</Button>
    </div>
  );
}
