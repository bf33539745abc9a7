import { ContentMistake, suggest } from '~/content/mistake.ts';
import { describeInputs, orRefusal, Refusal } from '~/islands/fields.ts';
import { readQuery } from '~/islands/query.ts';
import type { Fact } from '~/share/quote.ts';
import type { Calculator } from './calculator.ts';
import { fieldsInUse, hasModes } from './inputs.ts';
import { resultsOf, type Step } from './report.ts';
import { type Answer, run } from './run.ts';

/** What an author writes in an `<Example>`. */
export interface ExampleAsked {
  /** The query of the calculator's link. */
  inputs: string;
  /** The names of results to state besides the outcome, with spaces between. */
  show?: string;
  /** The content file. */
  file?: string;
}

export interface WorkedExample extends Answer {
  /** The inputs that the author named, apart from the dice. */
  given: Fact[];
  steps: Step[];
  /** The working of a calculator that rolls no dice, such as a bill: rows of cells, with the head first. */
  tables: string[][][];
  shown: Fact[];
}

const FIX = 'Set the example up on the calculator’s page, and copy all that follows the ? in its address into inputs.';

/** A step that only repeats the headline is left out. */
function briefSteps({ steps = [], headline }: Answer): Step[] {
  return steps.filter(({ text, dice }) => dice?.length || !headline.includes(text));
}

function tablesOf({ details = [] }: Answer): string[][][] {
  const sections = details.flatMap((detail) => (detail.kind === 'table' ? detail.sections : []));
  return sections.map(({ head, rows }) => [
    head,
    ...rows.map(({ label, cells }) => [label, ...cells.map((cell) => (typeof cell === 'string' ? cell : cell.text))]),
  ]);
}

/** Works an example out, or throws a ContentMistake. The calculator must be ready to play. */
export function workExample(calculator: Calculator, { inputs, show = '', file }: ExampleAsked): WorkedExample {
  const mistake = (fault: string, fix: string) => new ContentMistake(file, `the example "${inputs}" ${fault}`, fix);
  const entries = readQuery(inputs);
  const answer = orRefusal(() => run(calculator, entries));
  if (answer instanceof Refusal) throw mistake(`is refused. ${answer.message}`, FIX);
  // A link may carry an input that nothing reads. In an example that is a slip, which would teach the wrong thing.
  const inUse = Object.keys(fieldsInUse(calculator, entries));
  const unread = Object.keys(entries).find((name) => !inUse.includes(name));
  if (unread) throw mistake(`has "${unread}", which the calculator does not read.`, suggest(unread, inUse));
  if (hasModes(calculator) && !answer.played) throw mistake('gives no outcome, as no dice have fallen.', FIX);

  const results = new Map(resultsOf(answer).map((result) => [result.name, result]));
  const shown = (show.match(/\S+/g) ?? []).map((name): Fact => {
    const result = results.get(name);
    if (!result) throw mistake(`has no result "${name}" to show.`, suggest(name, [...results.keys()]));
    return [result.label, result.text];
  });
  const named = Object.entries(calculator.fields).filter(([name, { fell }]) => name in entries && !fell);
  const given = describeInputs(Object.fromEntries(named), entries);
  return { ...answer, given, steps: briefSteps(answer), tables: answer.played ? [] : tablesOf(answer), shown };
}
