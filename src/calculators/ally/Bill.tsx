import { type BillLine, totalKarma } from '~/rules/shadowrun/ally.ts';
import type { Addition } from '~/rules/shadowrun/ally-change.ts';

export const ITEMS: Record<Addition, string> = {
  force: 'Force',
  extraForms: 'Extra forms',
  powers: 'Powers',
  outsidePowers: 'Outside powers',
  skills: 'Skills',
  knownSpells: 'Spells you know',
  unknownSpells: 'Spells you don’t know',
  points: 'Other points',
};

export function Bill({ lines }: { lines: readonly BillLine<Addition>[] }) {
  return (
    <div class="scroll" tabIndex={0}>
      <table>
        <tbody>
          <tr>
            <th>Karma bill</th>
            <th>Paid for</th>
            <th>Karma</th>
          </tr>
          {lines.map(({ item, count, karma }) => (
            <tr>
              <td>{ITEMS[item]}</td>
              <td>{count}</td>
              <td>{karma}</td>
            </tr>
          ))}
          <tr>
            <th colSpan={2}>Total</th>
            <th>{totalKarma(lines)}</th>
          </tr>
        </tbody>
      </table>
    </div>
  );
}
