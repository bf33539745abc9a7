import type { z } from 'astro/zod';
import { describeMistake, suggest } from './mistake.ts';

const KINDS: Record<string, string> = {
  array: 'a list, as in [one, two]',
  object: 'named values, as in { name: 1, other: 2 }',
  string: 'text, in quotes if it is only a number',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
};

const fieldsOf = (schema: unknown) => Object.keys((schema as z.ZodObject).shape ?? {});

/** Words for the issues that a schema has none of its own for. */
function explain(issue: z.core.$ZodRawIssue): string | undefined {
  const value = JSON.stringify(issue.input);
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    return `has no field "${key}". Fix: ${key.includes(':') ? 'Put a space after the colon.' : suggest(key, fieldsOf(issue.inst))}`;
  }
  if (issue.input === undefined) {
    const parts = fieldsOf(issue.inst);
    return `is missing. Fix: Add it${parts.length > 0 ? `, with ${parts.join(', ')}` : ''}. Any other file in this folder shows how.`;
  }
  if (issue.code === 'invalid_value')
    return `can't be ${value}. Fix: ${suggest(String(issue.input), issue.values.map(String))}`;
  if (issue.code === 'invalid_type') return `can't be ${value}. Fix: Write ${KINDS[issue.expected] ?? issue.expected}.`;
  return undefined;
}

/** What is wrong with a file's fields, for an author who is no programmer. */
export function schemaMistakes(schema: z.ZodType, data: object, file: string): string[] {
  if (Object.keys(data).length === 0) {
    return [
      describeMistake(file, 'it has no fields.', 'Start the file with a line of ---, and end its fields with another.'),
    ];
  }
  return (schema.safeParse(data, { error: explain }).error?.issues ?? []).map(({ path, message }) => {
    const [fault, fix = 'See docs/content.md.'] = message.split(/ Fix: /);
    const place = path.map((part) => (typeof part === 'number' ? `item ${part + 1}` : String(part))).join(', ');
    return describeMistake(file, `${place ? `"${place}"` : 'it'} ${fault}`, fix);
  });
}
