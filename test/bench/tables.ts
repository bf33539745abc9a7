import { SAMPLE_2 } from '../browser/table.ts';

const many = (count, item) =>
  Array.from({ length: count }, (_, index) => ({
    ...item,
    id: `id${index}`,
    ...(item.name && { name: `Name ${index}` }),
  }));

/** Four characters and a fight. */
export const usualTable = (active) => JSON.stringify({ ...JSON.parse(SAMPLE_2), active });

/** The same, grown to 50 characters, 500 spells and 5,000 log entries. */
export function largeTable(active) {
  const table = JSON.parse(usualTable(active));
  const [runner, , , sorcerer] = table.characters;
  const [entry] = table.log;
  table.characters.push(...many(46, { ...runner, spirits: [] }));
  sorcerer.spells.push(...many(500, { ...sorcerer.spells[0], hung: null }));
  table.log = many(5000, { ...entry, link: `${entry.link}&${'magic=6&skill=6&'.repeat(12)}` });
  return JSON.stringify(table);
}
