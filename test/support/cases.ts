import { readdirSync, readFileSync } from 'node:fs';

const folder = new URL('../cases/calculators/', import.meta.url);

/** Inputs and their right results, from an independent exact enumeration. */
export const cases = readdirSync(folder).flatMap((file) => JSON.parse(readFileSync(new URL(file, folder), 'utf8')));
