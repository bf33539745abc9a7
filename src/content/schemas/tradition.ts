import { z } from 'astro/zod';

export const traditionSchema = z.strictObject({});
