import * as v from 'valibot';
import { Refusal } from '~/islands/fields.ts';
import { FORMAT, type Table, tableSchema, VERSION } from './format.ts';

export const MOST_BYTES = 5 * 1024 * 1024;

/** Data from a later release. It is sound, so the remedy is to update the site rather than to set it aside. */
export class TooNew extends Refusal {}

export function checkTable(data: unknown): Table {
  const { format, version } = Object(data);
  if (format !== FORMAT) throw new Refusal('It is not a Conjury table.');
  if (typeof version === 'number' && version > VERSION) {
    throw new TooNew(
      `It comes from a newer Conjury (format ${version}; this one reads ${VERSION}). Go online and reload.`,
    );
  }
  const result = v.safeParse(tableSchema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const keyFault = issue.expected === 'never' ? 'Conjury has no such field' : 'That field is missing';
  const cause = issue.message.startsWith('Invalid key') ? keyFault : issue.message.slice(0, 160);
  throw new Refusal(`It is damaged at ${v.getDotPath(issue)?.slice(0, 80)}. ${cause}.`);
}

/** The table in a stored or imported text, or a Refusal that names the cause. */
export function readTable(text: string): Table {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new Refusal(`It is not valid JSON: ${(error as Error).message}.`);
  }
  return checkTable(data);
}
