import type { AstroIntegration } from 'astro';

/**
 * Left alone, the bundler makes a tiny file of every module that two islands share, and a calculator's page
 * pays for a dozen requests that each compress badly. These groups hold what is nearly always used together.
 */
const GROUPS = {
  islands: [
    'node_modules/preact/(dist|jsx-runtime)',
    'src/islands/(?!controls/(?!whole|choice|toggle))',
    'src/share/CopyLink',
    'src/rules/shadowrun/(monitors|numbers)',
  ],
  frame: ['src/calculators/frame/(Frame|Folds|Chart|Steps|modes|results)', 'src/rules/dice/(distribution|exploding|roll)'],
  shadowrun: ['src/(calculators|rules)/shadowrun/(conjurer|contest|drain|edge|harm|pool|rolls)[.]', 'src/rules/shadowrun/sr6/conjuring'],
  'burning-wheel': ['src/(calculators|rules)/burning-wheel/(tests|conjurer|conjuration|tax|pool)[.]'],
};

const groups = Object.entries(GROUPS).map(([name, paths]) => ({
  name,
  test: (id: string) => paths.some((path) => new RegExp(`/${path}`).test(id.replaceAll('\\', '/'))),
}));

const PRELOADER = '\0vite/preload-helper.js';

/**
 * Vite wraps each `import()` in a 1 KB preloader even with preloading off. Each importer gets a stub of its
 * own instead, so that it is inlined and ties no two chunks together.
 */
const withoutPreloader = {
  name: 'without-preloader',
  enforce: 'pre',
  resolveId: (id: string, importer = '') => (id === PRELOADER ? `${PRELOADER}?${encodeURIComponent(importer)}.js` : undefined),
  load: (id: string) => (id.startsWith(PRELOADER) ? 'export const __vitePreload = (load) => load();' : undefined),
} as const;

export function smallScripts(): AstroIntegration {
  return {
    name: 'small-scripts',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        const client = { build: { modulePreload: false, rolldownOptions: { output: { codeSplitting: { groups } } } } };
        updateConfig({ vite: { plugins: [withoutPreloader], build: { modulePreload: false }, environments: { client } } });
      },
    },
  };
}
