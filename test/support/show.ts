import { parseHTML } from 'linkedom';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { viewProps } from '../../src/islands/island.ts';
import { readQuery } from '../../src/islands/query.ts';

/** Renders an island for a link's query, and reads it as a player would. */
export function show(island, query) {
  const entries = readQuery(query);
  const props = viewProps('/', island.query(entries), entries, () => {});
  const { document } = parseHTML(`<main>${renderToString(h(island.View, props))}</main>`);
  const outputs = [...document.querySelectorAll('output[data-value]')];
  return {
    document,
    link: props.link,
    text: document.querySelector('main').textContent,
    alert: document.querySelector('[role=alert]')?.textContent,
    results: Object.fromEntries(outputs.map((output) => [output.getAttribute('name'), Number(output.dataset.value)])),
    shown: Object.fromEntries(outputs.map((output) => [output.getAttribute('name'), output.textContent])),
  };
}

/** A die that shows the given faces in turn. */
export function loaded(faces) {
  const left = [...String(faces)].map(Number);
  return () => {
    if (left.length === 0) throw new Error('More dice were rolled than the test gave.');
    return left.shift();
  };
}

/** Every way that some dice can fall. */
export function* everyRoll(dice) {
  for (let roll = 0; roll < 6 ** dice; roll++) {
    yield Array.from({ length: dice }, (_, place) => (Math.floor(roll / 6 ** place) % 6) + 1);
  }
}

export const SEEDED = { seed: 2027, numRuns: 150 };
