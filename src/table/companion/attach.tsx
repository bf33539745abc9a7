import { render } from 'preact';
import { BASE } from '~/components/base.ts';
import { adoptStyles, element } from '~/components/element.ts';
import type { NamedSheet } from '~/content/spirits.ts';
import type { Entries } from '~/islands/fields.ts';
import type { Mounted } from '~/islands/island.ts';
import { readQuery } from '~/islands/query.ts';
import css from '~/styles/companion.css?inline';
import { inputsFor } from '../games/index.ts';
import { onTableChange, store } from '../session.ts';
import { Companion } from './Companion.tsx';

adoptStyles(css);

/** Joins a calculator to the player's table: the active character fills it in, and can take the outcome. */
export function attach(calculator: Mounted): () => void {
  const { name, root, island, ownsAddress } = calculator;
  const panel = element('div', { class: 'companion' });
  root.parentElement?.append(panel);
  const defaults = readQuery(island.query({}));
  // A page of no one system, which compares the editions, takes any Shadowrun character.
  const system = document.documentElement.dataset.system ?? 'sr';
  let sheets: NamedSheet[] = [];

  function look() {
    const { table } = store.read();
    const characters = table?.characters.filter((character) => character.system.startsWith(system)) ?? [];
    const who = characters.find(({ id }) => id === table?.active);
    const own: Entries = Object.fromEntries(
      Object.entries(who ? inputsFor(who, name) : {}).filter(([field]) => field in defaults),
    );
    const shown = readQuery(island.query(calculator.entries()));
    return { characters, who, own, shown, filled: Object.entries(own).every(([field, text]) => shown[field] === text) };
  }

  function fill(): void {
    const { own, filled } = look();
    if (!filled) calculator.change({ ...own, roll: '' });
  }

  // A link that names any of the character's inputs is someone's own numbers, and stands. An address that this
  // page wrote while filled in is not such a link, and the history entry remembers which it was.
  let following =
    (ownsAddress && history.state?.filled) ||
    Object.keys(look().own).every((field) => !(field in calculator.entries()));

  function draw(): void {
    const state = look();
    if (state.who) following = state.filled;
    if (ownsAddress && history.state?.filled !== following) history.replaceState({ filled: following }, '');
    render(<Companion {...state} calculator={calculator} sheets={sheets} onFill={fill} />, panel);
  }

  onTableChange(() => {
    if (following) fill();
    draw();
  });
  if (name === 'sr6-summon') {
    fetch(`${BASE}/table/spirits.json`).then(async (response) => {
      sheets = await response.json();
      draw();
    });
  }
  if (following) fill();
  draw();
  return draw;
}
