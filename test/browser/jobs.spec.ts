import { copied, expect, input, output, PHONE, results, test } from './reader.ts';

test.use({ viewport: PHONE });

test('look up a spirit, pick its powers, and keep them through a reload and a link', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Air', exact: true }).click();
  await expect(page.locator('.glance a').last()).toBeInViewport();
  await input(page, 'force').fill('5');
  await page.getByRole('button', { name: 'Raise Force' }).click();
  expect(await results(page)).toMatchObject({ body: 4, reaction: 10, monitor: 11, 'optional-powers': 2 });
  await expect(page.locator('#powers > li', { hasText: 'Engulf: Air' })).toContainText(/15 dice.*8 Stun/);

  const tick = (name) => page.getByRole('checkbox', { name, exact: true });
  await tick('Fear').check();
  await tick('Guard').check();
  await tick('Psychokinesis').click();
  await expect(page.getByRole('alert')).toContainText('Force 6 allows 2 optional powers');
  await expect(tick('Psychokinesis')).not.toBeChecked();

  const link = await copied(page, page.getByRole('button', { name: 'Copy link' }));
  expect(link).toMatch(/sr6\/spirits\/air\/\?force=6&optional=fear,guard$/);
  for (const reopen of [() => page.reload(), () => page.goto(link)]) {
    await reopen();
    await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(2);
    await expect(tick('Guard')).toBeChecked();
    await expect(input(page, 'force')).toHaveValue('6');
  }

  await page.locator('#optional-powers').getByRole('link', { name: 'Fear' }).click();
  await expect(page.locator('h1')).toHaveText('Fear');
  await expect(input(page, 'force')).toHaveValue('6');
  await expect(input(page, 'spirit')).toHaveValue('air');
});

test('work out a summoning inside its rule, and share the numbers', async ({ page, baseURL }) => {
  await page.goto('sr6/summoning/?force=1');
  await expect(input(page, 'force')).toHaveValue('1');
  await input(page, 'force').fill('6');
  await expect(output(page, 'success')).toHaveText('41.4%');
  await input(page, 'chance').fill('77');
  await expect(page.getByText('Force 3 is the highest')).toBeVisible();
  await page.locator('.tool').getByText('Edge', { exact: true }).click();
  await input(page, 'boost').selectOption('hit');
  await expect(output(page, 'success')).toBeInViewport();
  await expect(page).toHaveURL(/sr6\/summoning\/\?force=6&.*boost=hit/);

  const numbers = await results(page);
  const link = await copied(page, page.locator('.tool').getByRole('button', { name: 'Copy link' }));
  expect(link).toContain(`${baseURL}tools/sr6-summon/?`);
  await page.goto(link);
  expect(await results(page)).toEqual(numbers);
});

test('find a rule, and link it and its headings', async ({ page, baseURL }) => {
  await page.goto('about/');
  await page.keyboard.press('/');
  await page.keyboard.type('mindlink');
  await expect(page.locator('#results a').first()).toContainText(/Mindlink\s*SR6/);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${baseURL}sr6/mindlink/`);
  expect(await copied(page, page.getByRole('button', { name: 'Copy link' }))).toBe(`${baseURL}sr6/mindlink/`);

  await page.goto('sr6/drain/');
  const link = await copied(page, page.locator('#wounds + a'));
  expect(link).toBe(`${baseURL}sr6/drain/#wounds`);
});

test('a renamed rule’s old address lands on it, heading and all', async ({ page, baseURL }) => {
  await page.goto('sr6/old-drain/?a=1#wounds');
  await expect(page).toHaveURL(`${baseURL}sr6/drain/?a=1#wounds`);
});
