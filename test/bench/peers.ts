import { execSync } from 'node:child_process';
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fillNumbers } from '../../src/content/numbers.ts';
import { ROOT } from '../support/site-copy.ts';

/** Each peer in its default theme, with its built-in search. They are installed outside the project. */
const PEERS = {
  Starlight: {
    packages: { astro: '~7.5', '@astrojs/starlight': '~0.43' },
    pages: 'src/content/docs',
    build: 'astro build',
    dist: 'dist',
    files: {
      'astro.config.mjs':
        "import starlight from '@astrojs/starlight';\nexport default { integrations: [starlight({ title: 'Conjury' })] };",
      'public/favicon.svg': readFileSync(join(ROOT, 'public/favicon.svg')),
      'src/content.config.ts': [
        "import { defineCollection } from 'astro:content';",
        "import { docsLoader } from '@astrojs/starlight/loaders';",
        "import { docsSchema } from '@astrojs/starlight/schema';",
        'export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };',
      ].join('\n'),
    },
  },
  VitePress: {
    packages: { vitepress: '~1.6' },
    pages: 'docs',
    build: 'vitepress build docs',
    dist: 'docs/.vitepress/dist',
    files: {
      'docs/.vitepress/config.mjs':
        "export default { title: 'Conjury', ignoreDeadLinks: true, themeConfig: { search: { provider: 'local' } } };",
    },
  },
};

export const PEER_NAMES = Object.keys(PEERS);

/** Our rules, spirits and powers as plain Markdown: title, summary and text, without the components. */
function rulesText(withHeading) {
  const content = join(ROOT, 'content');
  return globSync('{rules,spirits,powers}/**/*.mdx', { cwd: content }).map((file) => {
    const [, fields, ...body] = fillNumbers(readFileSync(join(content, file), 'utf8')).split(/^---$/m);
    const [title, summary] = ['title', 'summary'].map(
      (name) => new RegExp(`^${name}: "?(.*?)"?$`, 'm').exec(fields)[1],
    );
    const text = body.join('---').replace(/^import .*|<\/?[A-Za-z][^>]*>| \{#.*\}|(?<=```)formula/gm, '');
    const [kind, system, name] = file.replace('.mdx', '').split(/[\\/]/);
    const heading = withHeading ? `# ${title}\n\n` : '';
    return [
      join(system, kind === 'rules' ? '' : kind, name, 'index.md'),
      `---\ntitle: ${JSON.stringify(title)}\n---\n\n${heading}${summary}\n${text}`,
    ];
  });
}

export function buildPeer(name) {
  const { packages, pages, build, dist, files } = PEERS[name];
  const folder = join(tmpdir(), 'conjury-peers', name);
  rmSync(join(folder, pages), { recursive: true, force: true });
  const all = [
    ['package.json', JSON.stringify({ private: true, type: 'module', scripts: { build }, dependencies: packages })],
    ...Object.entries(files),
    ...rulesText(name === 'VitePress').map(([file, text]) => [join(pages, file), text]),
  ];
  for (const [file, text] of all) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  execSync('npm install && npm run build', { cwd: folder, stdio: 'pipe', maxBuffer: 2 ** 26 });
  return join(folder, dist);
}
