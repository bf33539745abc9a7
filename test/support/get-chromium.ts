import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.ts';

if (!findChromium()) {
  // Debian packages a real Chromium, which Ubuntu does not. Elsewhere Playwright downloads its own.
  const debianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  const install = debianRoot
    ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium'
    : 'npx playwright install chromium';
  console.log(`No Chromium found. Running: ${install}`);
  execSync(install, { stdio: 'inherit' });
}
