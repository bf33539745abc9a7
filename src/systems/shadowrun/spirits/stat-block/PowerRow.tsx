import type { ComponentChildren } from 'preact';
import { Mark } from '~/components/Mark.tsx';
import { listed, slug } from '~/islands/words.ts';
import { chosenVariant, LONGEST_CHOICE } from '~/rules/shadowrun/picks.ts';
import { forVariant, type Power } from '~/rules/shadowrun/power.ts';
import type { Spirit } from '~/rules/shadowrun/spirit.ts';
import { attacksOf } from '~/rules/shadowrun/spirit-attacks.ts';
import type { Rolls } from '../roller/Tray.tsx';
import { Attacks, type StatusLinks } from './Attacks.tsx';
import { Figures } from './Figures.tsx';
import { powerLink } from './power-link.ts';

/** What follows a power's name: its fixed variant, and the choice made or still to make. */
export function variantOf(power: Power, choice?: string): string {
  const open = power.ask ?? (power.choose && listed(power.choose, 'disjunction'));
  return [power.variant, open && (chosenVariant(power, choice) ?? open)].filter(Boolean).join(', ');
}

interface ChoiceProps {
  power: Power;
  choice: string;
  onChoice(choice: string): void;
}

export function Choice({ power, choice, onChoice }: ChoiceProps) {
  if (power.ask) {
    const label = `${power.title}: ${power.ask}`;
    return (
      <input
        autocomplete="off"
        aria-label={label}
        placeholder={power.ask}
        maxLength={LONGEST_CHOICE}
        value={choice}
        onInput={(event) => onChoice(event.currentTarget.value)}
      />
    );
  }
  if (!power.choose) return null;
  return (
    <select
      autocomplete="off"
      aria-label={`${power.title}: which?`}
      value={slug(choice)}
      onChange={(event) => onChoice(event.currentTarget.value)}
    >
      <option value="">Choose…</option>
      {power.choose.map((variant) => (
        <option key={variant} value={slug(variant)}>
          {variant}
        </option>
      ))}
    </select>
  );
}

interface PowerRowProps extends Omit<ChoiceProps, 'choice'> {
  id: string;
  /** Undefined for an optional power that has not been taken. */
  choice?: string;
  /** Undefined while the inputs are refused. */
  spirit?: Spirit;
  tick?: ComponentChildren;
  refusal?: string;
  rolls?: Rolls;
  statuses?: StatusLinks;
}

export function PowerRow({ id, power, choice, onChoice, spirit, tick, refusal, rolls, statuses }: PowerRowProps) {
  const variant = variantOf(power, choice);
  const chosen = chosenVariant(power, choice);
  const ratings = spirit?.ratings;
  return (
    <li id={id} class={tick && choice !== undefined ? 'taken' : undefined}>
      {tick}
      <div>
        <h3>
          <a href={spirit ? powerLink(spirit, power) : power.link}>{power.title}</a>
          {variant && <span>: {variant}</span>}
        </h3>
        <small>{power.use}</small> <Mark doubt={power.doubt} />
        {refusal && <p role="alert">{refusal}</p>}
        <p>{power.summary}</p>
        {choice !== undefined && <Choice power={power} choice={choice} onChoice={onChoice} />}
        {/* Once the spirit has the power, its attack is rolled from the stat block. */}
        {ratings && (
          <Attacks
            attacks={attacksOf({ ...power, chosen }, ratings)}
            statuses={statuses}
            rolls={choice === undefined ? rolls : undefined}
          />
        )}
        {ratings && (
          <Figures
            figures={forVariant(power.figures, chosen ?? power.variant)}
            ratings={ratings}
            power={power.title}
            rolls={rolls}
          />
        )}
      </div>
    </li>
  );
}
