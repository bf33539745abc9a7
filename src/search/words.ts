import { stemmer } from 'stemmer';

/** Words that shape a question but say nothing of its subject. */
const FILLER = new Set(
  `a about actually after again all also am an and any anyone anything are as at be because been before being between both but by can cannot
  cant could did do does doesnt doing dont each else even ever every exactly for from get gets getting go goes going got had happen happens has
  have having he her here him his how i id if im in into is isnt it its ive just let like me mean means meaning might much must my need needed needs no
  not of off on one only or other our please really rule rules shadowrun sr overview intro basics explain explained she should so some someone something still such tell than that the their them
  then there these they thing things this those to too up us use used uses using very versus vs want was way we were what whats when where whether which while
  who whom whose why with without work works would you your`.split(/\s+/),
);

/** Lower-case words without accents or apostrophes. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/\p{M}|['’]/gu, '');
  return plain.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

/** The same for a word's inflections, and for its British and American spellings. */
export function stemOf(word: string): string {
  const american = word
    .replace(/(?<=.{3})is(?=(e[sdr]?|ing|ations?)$)/, 'iz')
    .replace(/(?<=.{3})our/, 'or')
    .replace(/(?<=..[tb])re(?=s?$)/, 'er')
    .replace(/(?<=fen)ce/, 'se');
  return stemmer(american);
}

export function isFiller(word: string): boolean {
  return FILLER.has(word) || /^f?\d+$|^.$/.test(word);
}

/** The words of a text that carry meaning. */
export function keywordsOf(text: string): string[] {
  return wordsOf(text).filter((word) => !isFiller(word));
}
