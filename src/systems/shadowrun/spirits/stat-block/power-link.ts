import type { Power } from '~/rules/shadowrun/power.ts';
import type { Spirit } from '~/rules/shadowrun/spirit.ts';

/** A power's page, with the numbers of this spirit. */
export const powerLink = ({ force, type }: Spirit, { link }: Power) => `${link}?force=${force}&spirit=${type.id}`;
