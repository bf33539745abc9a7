import type { AstroIntegration } from 'astro';

/**
 * Left alone, the bundler makes a tiny file of every module that two islands share, and a calculator's page
 * pays for a dozen requests that each compress badly. These groups hold what is nearly always used together.
 */
const GROUPS = {
  islands: [
    'node_modules/preact/(dist|jsx-runtime)',
    'src/islands/(?!controls/(?!whole|choice|toggle))',
    'CopyLink',
    'rules/shadowrun/(monitors|numbers)',
  ],
  frame: ['calculators/frame/(Frame|Folds|Chart|Steps|modes|results)', 'rules/dice/(distribution|exploding|roll)'],
  shadowrun: ['(calculators|rules)/shadowrun/(conjurer|contest|drain|harm|pool|rolls)[.]'],
};

const groups = Object.entries(GROUPS).map(([name, paths]) => ({
  name,
  test: (id: string) => paths.some((path) => new RegExp(`/${path}`).test(id.replaceAll('\\', '/'))),
}));

/** Vite wraps each `import()` in a 1 KB preloader even with preloading off. Our lazy scripts have nothing to preload. */
const withoutPreloader = {
  name: 'without-preloader',
  enforce: 'pre',
  load: (id: string) =>
    id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : undefined,
} as const;

export function smallScripts(): AstroIntegration {
  return {
    name: 'small-scripts',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        const client = { build: { modulePreload: false, rolldownOptions: { output: { codeSplitting: { groups } } } } };
        updateConfig({
          vite: { plugins: [withoutPreloader], build: { modulePreload: false }, environments: { client } },
        });
      },
    },
  };
}
