import { chanceThat } from '../dice/distribution.ts';
import { TWO_DICE } from '../dice/two-dice.ts';

/** A row of the Unwanted Summonings table: its totals on 2d6, and the lowest Ob of its spirit. */
export interface UnwantedRow {
  from: number;
  to: number;
  ob: number;
}

export const covers = (row: UnwantedRow, total: number) => total >= row.from && total <= row.to;

export const totalsOf = ({ from, to }: UnwantedRow) => (from === to ? `${from}` : `${from}–${to}`);

/** The chance of rolling any one of some rows. */
export function chanceOfRows(rows: readonly UnwantedRow[]): number {
  return chanceThat(TWO_DICE, (total) => rows.some((row) => covers(row, total)));
}

/** A spirit that the GM may want to tone down (ruling bw/unwanted-roll). */
export const outranks = (row: UnwantedRow, spellOb: number) => row.ob > spellOb;
