import { allSheets } from '~/content/spirits.ts';

export const GET = async () => Response.json(await allSheets());
