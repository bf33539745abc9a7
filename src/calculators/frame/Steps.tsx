import type { Die } from '~/rules/dice/roll.ts';

export interface Step {
  title: string;
  text: string;
  dice?: readonly Die[];
}

/** One attempt in words. `diceKey` says how to read the dice, since misremembered thresholds are a common slip. */
export function Steps({ steps, diceKey }: { steps: readonly Step[]; diceKey: string }) {
  return (
    <>
      <ol class="steps">
        {steps.map(({ title, text, dice = [] }) => (
          <li key={title}>
            <b>{title}.</b> {text}
            <div class="dice">
              {dice.map(({ face, hit, from }) => (
                <span class={`${hit ? 'hit' : 'miss'} ${from ? 'later' : ''}`} title={from}>
                  {face}
                </span>
              ))}
            </div>
          </li>
        ))}
      </ol>
      <p class="note">{diceKey}</p>
    </>
  );
}
