/** A chance that is neither impossible nor certain never rounds to look so. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.001) return '<0.1%';
  return chance > 0.999 ? '>99.9%' : `${(chance * 100).toFixed(1)}%`;
}

export function average(value: number): string {
  return value > 0 && value < 0.1 ? '<0.1' : value.toFixed(1);
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

export const diceCount = (amount: number) => count(amount, 'die', 'dice');

export const boxCount = (amount: number) => count(amount, 'box', 'boxes');

export function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** "+ 2" or "− 2" to follow another term, and nothing for 0. */
export function signed(amount: number): string {
  return amount === 0 ? '' : ` ${amount < 0 ? '−' : '+'} ${Math.abs(amount)}`;
}

/** "A, B and C". `Intl.ListFormat` gives the same, but starting it holds up a slow phone's first draw by 70 ms. */
export function listed(items: readonly string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string {
  if (items.length < 2) return items.join();
  return `${items.slice(0, -1).join(', ')} ${type === 'conjunction' ? 'and' : 'or'} ${items.at(-1)}`;
}

export function slug(name: string): string {
  return name.trim().toLowerCase().replace(/\s+/g, '-');
}
