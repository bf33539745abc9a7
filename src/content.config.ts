import { defineCollection } from 'astro:content';
import { filesIn } from './content/loader.ts';
import { elementSchema, giftSchema, unwantedSchema } from './content/schemas/burning-wheel.ts';
import { pageSchema, ruleSchema, systemSchema } from './content/schemas/page.ts';
import { powerSchema } from './content/schemas/power.ts';
import { rulingSchema } from './content/schemas/ruling.ts';
import { spiritSchema } from './content/schemas/spirit.ts';
import { termSchema } from './content/schemas/term.ts';
import { traditionSchema } from './content/schemas/tradition.ts';

export const collections = {
  systems: defineCollection({ loader: filesIn('systems'), schema: systemSchema }),
  rules: defineCollection({ loader: filesIn('rules'), schema: ruleSchema }),
  spirits: defineCollection({ loader: filesIn('spirits'), schema: spiritSchema }),
  powers: defineCollection({ loader: filesIn('powers'), schema: powerSchema }),
  rulings: defineCollection({ loader: filesIn('rulings'), schema: rulingSchema }),
  traditions: defineCollection({ loader: filesIn('traditions'), schema: traditionSchema }),
  elements: defineCollection({ loader: filesIn('elements'), schema: elementSchema }),
  gifts: defineCollection({ loader: filesIn('gifts'), schema: giftSchema }),
  unwanted: defineCollection({ loader: filesIn('unwanted'), schema: unwantedSchema }),
  glossary: defineCollection({ loader: filesIn('glossary'), schema: termSchema }),
  tools: defineCollection({ loader: filesIn('tools'), schema: pageSchema }),
  pages: defineCollection({ loader: filesIn('pages'), schema: pageSchema }),
};
