import { expect, test } from 'vitest';
import { readPort, readSiteUrl } from '../../src/integrations/settings.ts';

test('SITE_URL gives the origin and base path, with or without its last slash', () => {
  for (const url of ['https://example.org/rules', ' https://EXAMPLE.org/rules/ ']) {
    expect(readSiteUrl(url)).toEqual({ site: 'https://example.org', base: '/rules' });
  }
  expect(readSiteUrl('https://example.org').base).toBe('/');
  expect(readSiteUrl('')).toEqual({});
});

test('a wrong setting is named', () => {
  expect(() => readSiteUrl('example.org/rules')).toThrow(/SITE_URL must be .* not "example.org\/rules"/);
  expect(() => readPort('http')).toThrow('PORT must be a whole number');
  expect(readPort()).toBe(4321);
});
