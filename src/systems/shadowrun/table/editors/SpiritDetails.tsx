import { EDITIONS } from '~/rules/shadowrun/editions.ts';
import { taskLevel } from '~/rules/shadowrun/roster.ts';
import { TASKS, type TaskId } from '~/rules/shadowrun/sr6/tasks.ts';
import { Editor } from '~/table/controls/Editor.tsx';
import { noteField } from '~/table/controls/forms.tsx';
import { stillThere } from '~/table/find.ts';
import { LONGEST_NAME } from '~/table/schema.ts';
import { taskField } from '../../calculators/sr6/task-field.ts';
import { forceField } from '../../force.ts';
import type { Shadowrunner } from '../character.ts';
import { checkRoom } from '../limits.ts';
import type { RosterSpirit } from '../spirit.ts';
import { LASTING_TASKS } from '../standing.ts';
import { flag } from './fields.tsx';

const fields = { nickname: noteField('Its name', LONGEST_NAME), force: forceField(4), bound: flag('It is bound') };

const taskFields = Object.fromEntries(LASTING_TASKS.map((id) => [id, taskField(TASKS[id])]));

/** What seldom changes about a spirit, for putting right one that was added or imported. */
export function SpiritDetails({ who, spirit }: { who: Shadowrunner; spirit: RosterSpirit }) {
  const mine = ({ spirits }: Shadowrunner) => stillThere(spirits, spirit);
  const store = (draft: Shadowrunner, name: string, value: unknown) =>
    void Object.assign(mine(draft), name === 'bound' ? { bound: value ? { tasks: [] } : null } : { [name]: value });
  const storeTask = (draft: Shadowrunner, id: string, level: number | string) => {
    const others = mine(draft).bound?.tasks.filter((task) => task.id !== id) ?? [];
    const points = Number(level) * TASKS[id as TaskId].cost;
    return void Object.assign(mine(draft), { bound: { tasks: points > 0 ? [...others, { id, points }] : others } });
  };
  const levelsIn = (character: Shadowrunner) =>
    Object.fromEntries(LASTING_TASKS.map((id) => [id, taskLevel(mine(character), id)]));
  return (
    <>
      <Editor
        who={who}
        fields={fields}
        valuesIn={(character) => ({ ...mine(character), bound: Boolean(mine(character).bound) })}
        store={store}
        check={(character, name, value) => checkRoom(character, (tried) => store(tried, name, value))}
      />
      {spirit.bound && !EDITIONS[spirit.edition].bindingStopsTime && (
        <Editor
          who={who}
          fields={taskFields}
          valuesIn={levelsIn}
          store={storeTask}
          check={(character, id, level) => checkRoom(character, (tried) => storeTask(tried, id, level))}
        />
      )}
    </>
  );
}
