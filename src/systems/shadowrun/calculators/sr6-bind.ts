import { chanceResult, eventResult, exactResult } from '~/calculators/results.ts';
import { toggle } from '~/islands/controls/toggle.tsx';
import type { Field, Values } from '~/islands/fields.ts';
import { count } from '~/islands/words.ts';
import { atLeast } from '~/rules/dice/distribution.ts';
import { binding, bindingCost, type ChosenTask, pointsNeeded, servicesFrom } from '~/rules/shadowrun/sr6/binding.ts';
import { forceCap } from '~/rules/shadowrun/sr6/conjuring.ts';
import { SR6 } from '~/rules/shadowrun/sr6/edition.ts';
import { expertiseDice } from '~/rules/shadowrun/sr6/numbers.ts';
import type { TaskId } from '~/rules/shadowrun/sr6/tasks.ts';
import { calculator, needing } from '../define.ts';
import { forceField } from '../force.ts';
import { costResults } from './contest/costs.ts';
import { bindEffect, bindingFields, bindingParts } from './job/binding.ts';
import { aided, JOB_CONTENT, jobFields, jobTraits } from './job/job.ts';
import { TASKS_FOLD, taskField } from './sr6/task-field.ts';

type TaskValues = Record<TaskId, number | string>;

export default needing([...JOB_CONTENT, 'tasks'], (content) => {
  const ids = Object.keys(content.tasks) as TaskId[];
  const taskFields = Object.fromEntries(ids.map((id) => [id, taskField(content.tasks[id])])) as Record<
    TaskId,
    Field<number | string>
  >;

  const tasksOf = (values: TaskValues): ChosenTask[] =>
    ids.map((id) => ({ id, points: Number(values[id]) * content.tasks[id].cost })).filter(({ points }) => points > 0);

  const needed = (values: TaskValues) => Math.max(1, pointsNeeded(tasksOf(values)));
  const neededResult = (values: TaskValues) => exactResult('needed', 'Points needed', needed(values));

  const fields = {
    force: forceField(4),
    ...jobFields(SR6, 'binding', content, expertiseDice),
    ...taskFields,
    'good-name': toggle({ label: 'My Astral Reputation is positive', fold: TASKS_FOLD }),
    ...bindingFields,
  };

  return calculator({
    fields,
    traits: jobTraits('binding'),
    ...bindingParts<Values<typeof fields>>({
      content,
      forceCap,
      contestAt(values, force) {
        // Ruling sr6/task-service.
        const extra = values['good-name'] ? content.spirits.extraServices[values.spirit] : 0;
        return binding(aided(SR6, 'binding', values).conjurer, force, extra, values);
      },
      costs: (force) => costResults(bindingCost(force)),
      terms: { success: 'Any Task Point', prize: { name: 'points', label: 'Task Points', one: 'Task Point' } },
      wish: (values) => ({
        words: `gives ${count(needed(values), 'Task Point')}`,
        chanceOf: ({ services }) => atLeast(services, needed(values)),
        series: needed(values) > 1 ? 'Enough points' : undefined,
      }),
      more: ({ services }, values) => [
        neededResult(values),
        chanceResult('enough', 'Enough points', atLeast(services, needed(values))),
      ],
      fate(values, { success, services: points }) {
        const tasks = tasksOf(values);
        const services = servicesFrom(points, tasks);
        const results = [neededResult(values), eventResult('enough', 'Enough points', services !== undefined)];
        if (!success) return { verdict: 'The binding fails.', results };
        if (services === undefined)
          return {
            verdict: `You get ${points} of the ${needed(values)} Task Points, so those tasks need another ceremony.`,
            results,
          };
        const verdict = `The spirit is bound, with ${tasks.length > 0 ? 'its tasks and ' : ''}${count(services, 'more service')}.`;
        return { verdict, results, effects: [bindEffect(values, services, tasks)] };
      },
    }),
    aim: (values) => bindEffect(values, 0, tasksOf(values)),
  });
});
