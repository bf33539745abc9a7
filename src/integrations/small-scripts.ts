import type { AstroIntegration } from 'astro';

/**
 * Left alone, the bundler makes a tiny file of every module that two islands share, and a calculator's page
 * pays for a dozen requests that each compress badly. These groups hold what is nearly always used together.
 */
const groups = [
  {
    name: 'islands',
    test: /node_modules[\\/]preact[\\/](dist|jsx-runtime)|src[\\/]islands[\\/](?!controls[\\/](?!whole|choice|toggle))|CopyLink/,
  },
  {
    name: 'frame',
    test: /src[\\/](calculators[\\/]frame[\\/](Frame|Folds|Chart|Steps|modes|results)|rules[\\/]dice[\\/])/,
  },
  {
    name: 'shadowrun',
    test: /src[\\/](calculators|rules)[\\/]shadowrun[\\/](conjurer|contest|drain|harm|monitors|numbers|pool|rolls)\./,
  },
];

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
