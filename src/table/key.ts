/** Where the table is kept in localStorage. */
export const TABLE_KEY = 'conjury-table';

export function hasTable(): boolean {
  try {
    return TABLE_KEY in localStorage;
  } catch {
    // Blocked storage holds no table, and the calculators do without.
    return false;
  }
}
