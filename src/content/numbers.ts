import * as bw from '../rules/burning-wheel/numbers.ts';
import * as pdq from '../rules/pdq/numbers.ts';
import * as sr from '../rules/shadowrun/numbers.ts';
import * as sr4 from '../rules/shadowrun/sr4/numbers.ts';
import * as sr5 from '../rules/shadowrun/sr5/numbers.ts';
import * as sr6 from '../rules/shadowrun/sr6/numbers.ts';
import { ContentMistake, suggest } from './mistake.ts';

const NUMBERS = new Map<string, string>(
  Object.entries({ sr, sr6, sr5, sr4, bw, pdq }).flatMap(([system, numbers]) =>
    Object.entries(numbers).map(([name, value]) => [`$${system}.${name}`, String(value)] as const),
  ),
);

/** Replaces each `$sr6.forceCapPerMagic` with the number that the rules core computes with. */
export function fillNumbers(text: string, file?: string): string {
  return text.replace(/\$[a-z]\w*\.\w+/gi, (name) => {
    const value = NUMBERS.get(name);
    if (value === undefined)
      throw new ContentMistake(file, `there is no number called "${name}".`, suggest(name, [...NUMBERS.keys()]));
    return value;
  });
}
