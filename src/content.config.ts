import { defineCollection } from 'astro:content';
import { filesIn } from './content/loader.ts';
import { pageSchema, ruleSchema, systemSchema } from './content/schemas/page.ts';
import { powerSchema } from './content/schemas/power.ts';
import { rulingSchema } from './content/schemas/ruling.ts';
import { spiritSchema } from './content/schemas/spirit.ts';
import { traditionSchema } from './content/schemas/tradition.ts';

export const collections = {
  systems: defineCollection({ loader: filesIn('systems'), schema: systemSchema }),
  rules: defineCollection({ loader: filesIn('rules'), schema: ruleSchema }),
  spirits: defineCollection({ loader: filesIn('spirits'), schema: spiritSchema }),
  powers: defineCollection({ loader: filesIn('powers'), schema: powerSchema }),
  rulings: defineCollection({ loader: filesIn('rulings'), schema: rulingSchema }),
  traditions: defineCollection({ loader: filesIn('traditions'), schema: traditionSchema }),
  tools: defineCollection({ loader: filesIn('tools'), schema: pageSchema }),
  pages: defineCollection({ loader: filesIn('pages'), schema: pageSchema }),
};
