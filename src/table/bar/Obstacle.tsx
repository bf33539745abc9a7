import type { Calculator } from '~/calculators/calculator.ts';
import { type Answer, checkedValues } from '~/calculators/run.ts';
import { type Entries, orRefusal, Refusal } from '~/islands/fields.ts';
import { Button } from '../controls/forms.tsx';
import type { Obstacle as Found } from '../game.ts';

/** What the dice have brought or, until they fall, what they might. That is wanted even of inputs that break a rule. */
export function effectsAtStake(calculator: Calculator, entries: Entries, answer: Answer | Refusal): unknown[] {
  if (!(answer instanceof Refusal) && answer.played) return answer.effects;
  const values = orRefusal(() => checkedValues({ ...calculator, check: undefined }, entries));
  return values instanceof Refusal || !calculator.aim ? [] : [calculator.aim(values)];
}

export type Remedy = Found['remedies'][number];

interface Props extends Found {
  hasFallen: boolean;
  onRemedy(remedy: Remedy): void;
}

export function Obstacle({ text, remedies, hasFallen, onRemedy }: Props) {
  const buttons = remedies.map((remedy) => <Button onClick={() => onRemedy(remedy)}>{remedy.label}</Button>);
  return (
    <div class="obstacle">
      <p>
        <b>{hasFallen ? 'There is no room.' : 'Before you roll:'}</b> {text}
      </p>
      {buttons.length > 2 ? (
        <details>
          <summary>Make room</summary>
          {buttons}
        </details>
      ) : (
        buttons
      )}
    </div>
  );
}
