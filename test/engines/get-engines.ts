import { spawnSync } from 'node:child_process';
import '../support/get-chromium.ts';
import { HEADLESS_SHELL } from '../support/chromium.ts';
import { aptInstall, isDebianRoot, onPath } from '../support/programs.ts';
import { ENGINES } from './engines.ts';

function install(name, packages) {
  if (!isDebianRoot) return;
  console.log(`No ${name} found. Running: ${aptInstall(packages)}`);
  spawnSync(aptInstall(packages), { shell: true, stdio: 'inherit' });
}

if (!onPath(HEADLESS_SHELL)) install('headless shell', HEADLESS_SHELL);

for (const { name, isInstalled, packages } of ENGINES) {
  if (!isInstalled()) install(name, packages);
  if (isInstalled()) continue;
  const outcome = process.env.CI ? 'CI must test every engine' : 'The tests go on without it';
  console.error(`${name} could not be installed. ${outcome}. On Debian its packages are: ${packages}`);
  if (process.env.CI) process.exitCode = 1;
}
