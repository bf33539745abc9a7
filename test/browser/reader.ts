import { test as base, expect } from '@playwright/test';

export { expect };

/** Every test also fails on a script error, a breach of the security policy or on a request that leaves the site. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) =>
        message.type() === 'error' && !/Failed to load resource/.test(message.text()) && faults.push(message.text()),
    );
    page.on('request', (request) => new URL(request.url()).hostname === 'localhost' || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const PHONE = { width: 360, height: 640 };

export const output = (page, name) => page.locator(`output[name="${name}"]`);

export const input = (page, name) => page.locator(`[name="${name}"]:not(output)`);

export const results = (page) =>
  page.$$eval('output[data-value]', (outputs) =>
    Object.fromEntries(outputs.map(({ name, dataset }) => [name, Number(dataset.value)])),
  );

export async function copied(page, control) {
  await control.click();
  await expect(page.locator('#notice')).toContainText('copied');
  return page.evaluate(() => navigator.clipboard.readText());
}
