import { load } from '~/browser/load.ts';
import type { LiveIsland } from '~/islands/island.ts';
import { setupOf, takeOver } from '~/islands/mount.ts';
import type { Calculator, Definition } from './calculator.ts';
import { framed } from './frame/Frame.tsx';
import { modeOf } from './inputs.ts';
import { type CalculatorSetup, createCalculator, type LiveCalculator } from './registry.ts';

/** Loads a calculator's `play` when a mode needs it, or sooner, at the first touch, in case the signal then goes. */
function fetchDice(calculator: Calculator, live: LiveIsland): void {
  const { loadPlay } = calculator;
  if (!loadPlay) return;
  let loading: Promise<unknown> | undefined;
  const start = () => {
    loading ??= loadPlay().then((play) => {
      calculator.play = play;
      live.redraw();
    });
    return loading;
  };
  const need = () => calculator.play || modeOf(calculator, live.entries()) === 'odds' || load(start, 'The dice roller');
  // Until a mode needs it, a failure is nothing to the reader.
  for (const event of ['pointerdown', 'keydown'])
    addEventListener(event, () => start().catch(() => {}), { once: true });
  live.onDraw(need);
  const first = need();
  if (!(first instanceof Promise)) return;
  // A link to a roll is held back until it can be drawn whole, or the page would shift as its outcome came.
  live.root.toggleAttribute('data-waiting');
  first.then(() => live.root.removeAttribute('data-waiting'));
}

/** Brings a calculator to life, wherever the page shows it. */
export function mountCalculator(id: string, definition: Definition): LiveCalculator[] {
  return [...document.querySelectorAll<HTMLElement>(`[data-island="${id}"]`)].map((root) => {
    const setup = setupOf<CalculatorSetup>(root).data;
    const calculator = { ...createCalculator(definition, setup.content) };
    const island = framed(calculator, setup);
    const live = takeOver(root, island);
    const fullPage = root.parentElement?.querySelector<HTMLAnchorElement>(':scope > header a');
    const carryInputs = (query: string) => {
      // Untouched inputs stay out of the link, which leaves the full page free to fill in a saved character.
      if (fullPage) fullPage.search = Object.keys(live.entries()).length > 0 ? query : '';
    };
    carryInputs(island.query(live.entries()));
    live.onDraw(carryInputs);
    fetchDice(calculator, live);
    return { ...live, ...setup, calculator };
  });
}
