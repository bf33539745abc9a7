/** Splits SITE_URL into Astro's origin and base path. Without it the site sits at the root of any host. */
export function readSiteUrl(setting = ''): { site?: string; base?: string } {
  if (!setting.trim()) return {};
  const url = URL.parse(setting.trim());
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) {
    throw new Error(
      `SITE_URL must be an origin with an optional path, such as https://example.org/rules/, not "${setting}".`,
    );
  }
  return { site: url.origin, base: url.pathname.replace(/\/+$/, '') || '/' };
}

export function readPort(setting = ''): number {
  const port = Number(setting.trim() || 4321);
  if (!Number.isInteger(port) || port < 1 || port > 65535) {
    throw new Error(`PORT must be a whole number from 1 to 65535, not "${setting}".`);
  }
  return port;
}
