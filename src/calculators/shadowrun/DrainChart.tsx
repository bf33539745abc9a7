import { percent } from '~/islands/words.ts';
import { atLeast, type Distribution } from '~/rules/dice/distribution.ts';
import { type Drain, takeDrain } from '~/rules/shadowrun/drain.ts';
import { Chart } from '../frame/Chart.tsx';

const TOO_RARE_TO_DRAW = 0.0005;

export function DrainChart({ drain, boxes }: { drain: Drain; boxes: Distribution }) {
  const shown = boxes.filter((_, taken) => atLeast(boxes, taken) >= TOO_RARE_TO_DRAW);
  const ofKind = (physical: boolean) =>
    shown.map((chance, taken) => (takeDrain(drain, taken).physical === physical ? chance : 0));
  return (
    <Chart
      title="The Drain you end up taking"
      axis="Boxes"
      columns={shown.map((_, taken) => taken)}
      panels={[
        {
          format: percent,
          series: [
            { name: 'Stun or none', values: ofKind(false), look: 'pale' },
            { name: 'Physical', values: ofKind(true), look: 'solid' },
          ],
        },
      ]}
    />
  );
}
