import { distance } from 'fastest-levenshtein';
import type { Names } from './names.ts';
import { remembered } from './remembered.ts';
import { stemOf } from './words.ts';

/** The fewest letters that a word needs before we guess at it in each way. */
const LETTERS = { oneSlip: 5, twoSlips: 8, bySound: 8 };

/** Added to the slips between two stems, so that a whole word which is as near wins. */
const BY_STEM = 0.5;

const sortedLetters = (word: string) => [...word].sort().join('');

/** Edit distance, in which swapping two letters is one slip. */
export function slips(typed: string, word: string): number {
  const edits = distance(typed, word);
  return edits === 2 && sortedLetters(typed) === sortedLetters(word) ? 1 : edits;
}

/** How a long word sounds, roughly: people who can't spell it still get its consonants in order. */
const outline = remembered((word) =>
  word
    .replace(/[cq]/g, 'k')
    .replace(/(?<=.)[aeiouy]/g, '')
    .replace(/(.)\1/g, '$1'),
);

/** A changed letter makes another word of most short ones, so they may only swap two or lack one. */
function shortSlips(typed: string, word: string): number {
  const isSwap = sortedLetters(typed) === sortedLetters(word);
  return isSwap || (typed.length === LETTERS.oneSlip - 1 && word.length > typed.length) ? slips(typed, word) : Infinity;
}

const consonants = (word: string) => [...outline(word)].sort().join('');

/** The commonest slips leave a word's consonants alone, or leave a letter out. */
const isLikely = (typed: string, word: string) =>
  typed.length >= LETTERS.twoSlips || word.length > typed.length || consonants(typed) === consonants(word);

/**
 * The stems of the known words that are nearest to one that is not known. A long question is full of plain English that
 * we lack, so unless `freely` only likely slips are mended, and only towards the words of names.
 */
export function corrections(typed: string, { stems, spreadOf }: Names, freely: boolean): string[] {
  const wordsWhere = (fits: (word: string) => boolean) =>
    [...stems].filter(([word, stem]) => fits(word) && (freely || (spreadOf(stem) > 0 && isLikely(typed, word))));
  // People rarely miss the first letter, and allowing it turns unrelated words into ours.
  const candidates = wordsWhere((word) => word[0] === typed[0]);
  const typedStem = stemOf(typed);
  const counts = candidates.map(([word, stem]) => {
    if (typed.length < LETTERS.oneSlip) return shortSlips(typed, word);
    return Math.min(
      slips(typed, word),
      typedStem.length >= LETTERS.oneSlip ? slips(typedStem, stem) + BY_STEM : Infinity,
    );
  });
  const fewest = Math.min(...counts, (freely && typed.length >= LETTERS.twoSlips ? 2 : 1) + BY_STEM);
  const nearest = candidates.filter((_, place) => counts[place] === fewest);
  const alike =
    nearest.length === 0 && typed.length >= LETTERS.bySound
      ? wordsWhere((word) => word.length >= LETTERS.bySound && outline(word) === outline(typed))
      : [];
  return [...nearest, ...alike].map(([, stem]) => stem);
}
