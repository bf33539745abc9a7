import { spawn } from 'node:child_process';
import { ASTRO, buildCopy } from '../support/site-copy.ts';
import { SITES } from './sites.ts';

const name = process.argv[2];
const { settings } = SITES[name];
const moved = { 'content/rules/sr6/drain.mdx': (text) => text.replace('---\n', '---\nformerly: [/sr6/old-drain/]\n') };
const { failed, log, folder } = await buildCopy(name, moved, settings);
if (failed) throw new Error(log);
spawn(process.execPath, [ASTRO, 'preview', '--ignore-lock'], {
  cwd: folder,
  env: { ...process.env, SITE_URL: '', ...settings },
  stdio: 'inherit',
});
