import { whole } from '~/islands/controls/whole.tsx';
import type { Fields } from '~/islands/fields.ts';
import type { PdqMage, Shadowrunner } from '../format.ts';
import { gameOf } from '../games/index.ts';
import { actOn } from '../session.ts';
import { Fold, Form } from './forms.tsx';

const services = whole({ label: 'Services owed', min: 1, max: 99, example: 1 });

/** Adds a spirit that was summoned away from the calculators. `fields` are the summoning calculator's that describe it. */
export function AddSpirit({ who, fields }: { who: Shadowrunner | PdqMage; fields: Fields }) {
  return (
    <Fold key={who.spirits.length} title="Add a spirit that I already have">
      <Form
        fields={{ ...fields, services }}
        button="Add it"
        onSubmit={(values) =>
          actOn(who, (draft) => {
            const inputs = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)]));
            gameOf(draft).record(draft, {
              tool: `${who.system}-summon`,
              inputs,
              results: { success: 1, services: values.services },
            });
            return 'Added a spirit.';
          })
        }
      />
    </Fold>
  );
}
