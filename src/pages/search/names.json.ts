import { searchNames } from '~/search/listings.ts';

export const GET = async () => Response.json(await searchNames());
