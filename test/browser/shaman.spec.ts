import { expect, input, output, PHONE, test } from './reader.ts';
import { addCharacter, button, field, loadDice, openTableWith, SAMPLE_2, sampleWith, stored } from './table.ts';

test.use({ viewport: PHONE });

const link = (scope, name) => scope.getByRole('link', { name, exact: true });

const open = (scope, title) => scope.locator('summary', { hasText: title }).click();

const region = (page, name) => page.getByRole('region', { name });

const toTable = (page) => link(page.locator('.companion'), 'My table').click();

async function enterDice(page, inputs) {
  await button(page, 'My dice').click();
  for (const [name, value] of Object.entries(inputs)) await input(page, name).fill(String(value));
}

function sample2With(active, change) {
  const table = { ...JSON.parse(SAMPLE_2), active };
  change(table.characters.find(({ id }) => id === active));
  return JSON.stringify(table);
}

// Force 4 has Body 5 in both editions. Its Immunity of 8 gives 4 automatic hits in SR5, and none in SR4.
for (const [edition, boxes] of Object.entries({ sr5: 4, sr4: 8 }))
  test(`a shaman’s evening in ${edition}, through a reload`, async ({ page }) => {
    await addCharacter(page, 'Wren', edition);
    await field(page, 'Tradition').selectOption({ label: 'Shamanic' });
    await field(page, 'Charisma, for Drain').fill('6');
    await expect(output(page, 'bound')).toHaveText('0 of 6');

    await link(page, 'Man').click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Spirit of man');
    await input(page, 'force').fill('4');
    await page.getByRole('checkbox', { name: 'Fear' }).check();
    await link(page, 'Work out this summoning').click();
    await expect(page.locator('.pools')).toContainText('resist Drain with 12');
    await enterDice(page, { hits: 3, 'spirit-hits': 1, 'drain-hits': 1 });
    await button(page, 'Wren: Take 1 Stun and add the spirit').click();
    await toTable(page);
    const man = region(page, 'Spirit of man, Force 4');
    await expect(man).toContainText(/Leaves at the next sunrise or sunset.*Fear/);
    await expect(page.locator('.character')).toContainText('There is no room to summon another');

    await link(man, 'Bind').click();
    await expect(input(page, 'spirit')).toHaveValue('man');
    await enterDice(page, { force: 5, hits: 4, 'spirit-hits': 2, 'drain-hits': 1 });
    await button(page, /^Wren: Take 3 Stun and bind/).click();
    await expect(page.getByRole('alert')).toContainText('Force is 4, not 5');
    await input(page, 'force').fill('4');
    await page.reload();
    await button(page, 'Wren: Take 3 Stun and bind the Force 4 spirit').click();
    await toTable(page);
    await expect(field(man, 'Services left')).toHaveValue('3');
    await expect(output(page, 'bound')).toHaveText('1 of 6');
    expect((await link(man, 'Bind again').getAttribute('href')).includes('rebind=1')).toBe(edition === 'sr4');

    await link(man, 'What costs a service?').click();
    await expect(page.getByRole('row', { name: /^Combat/ })).toContainText('fight');
    await page.goBack();
    await button(man, 'Lower Services left').click();

    await link(man, 'It is attacked').click();
    await expect(input(page, 'spirit')).toHaveValue('man');
    await enterDice(page, { dv: 9, hits: 4, 'spirit-hits': 2, 'soak-hits': 3 });
    await expect(output(page, 'damage')).toHaveText(String(boxes));
    await page.goto('table/');
    await field(man, 'Physical damage').fill(String(boxes));
    await expect(man).toContainText(`Its wounds have taken ${Math.floor(boxes / 3)} di`);

    await open(man, 'Its attacks and defence');
    const defence = button(man, /^Roll Defence/);
    await expect(defence).toHaveClass(/wounded/);
    await defence.click();
    await expect(man.locator('.faces span')).toHaveCount(Number.parseInt(await defence.textContent(), 10));

    await button(page, 'Sunrise').click();
    await expect(page.locator('.status')).toContainText('0 spirits leave');

    await link(page, 'Banish').click();
    await expect(page.locator('.pools')).toContainText('You roll 11 dice');
    await enterDice(page, { owed: 2, hits: 3, 'spirit-hits': 1, 'drain-hits': 0 });
    await button(page, 'Wren: Take 2 Stun').click();
    await toTable(page);
    await expect(page.locator('.log')).toContainText('The spirit is banished');
    await expect(output(page, 'stun')).toHaveText('6 of 11');

    await link(page, 'Rest').click();
    await expect(page.locator('.companion')).toContainText('Filled in for');
    await loadDice(page, 5);
    await button(page, 'Roll the dice').click();
    await button(page, 'Wren: Recover 6 Stun').click();
    await toTable(page);
    await page.reload();
    await expect(output(page, 'stun')).toHaveText('0 of 11');
    await expect(field(man, 'Services left')).toHaveValue('2');
    await expect(field(man, 'Physical damage')).toHaveValue(String(boxes));

    await field(man, 'Services left').fill('0');
    await expect(man).toContainText('Its services have run out');
    await button(page, 'Sunset').click();
    await expect(man).toHaveCount(0);
  });

test('an untrained action is withheld, an unknown skill is asked for, and a typed name has its stat block', async ({
  page,
}) => {
  const untrained = ({ traits, spirits }) => {
    traits.banishing = 0;
    spirits[0].type = 'Fire Spirit';
  };
  await openTableWith(page, sampleWith('old', untrained));
  const fire = region(page, 'Spirit of fire, Force 4');
  await expect(fire.locator('.stats').first()).toBeVisible();
  await expect(page.locator('.character')).toContainText('can’t banish: that takes at least 1 rank of Banishing');
  await expect(page.getByRole('link', { name: /^(Banish|Bind)$/ })).toHaveCount(0);
  await open(page, 'To bind, give your Binding skill');
  await field(page, 'Binding skill').fill('4');
  await button(page, 'Save it').click();
  await link(fire, 'Bind').click();
  await expect(input(page, 'skill')).toHaveValue('4');
});

test('foci, a mentor and specializations are edited, and follow the type into a calculator', async ({ page }) => {
  await openTableWith(
    page,
    sample2With('wren', () => {}),
  );
  await open(page, 'Traits');
  await field(page, 'Astral limit').fill('8');
  await open(page, 'Foci (2)');
  await open(page, 'Staff: Power, Force 1');
  await field(page, 'It is active').uncheck();
  await button(page, 'Add a focus').click();
  await field(page, 'Kind of focus').selectOption('banishing');
  await field(page, 'Its Force').fill('3');
  await open(page, 'Foci (3)');
  await open(page, 'Mentor spirit (Eagle)');
  await open(page, 'Summoning, Air, + 2');
  await field(page, 'Helps with').selectOption('banishing');
  await field(page, 'Dice').fill('');
  await expect(page.locator('.character')).toContainText('A bonus from Eagle has no dice yet');
  await field(page, 'Dice').fill('-1');
  await open(page, 'Specializations (1)');
  await open(page, 'Spirits of Air');
  await button(page, 'Remove this specialization').click();
  expect((await stored(page)).characters[1].specializations).toEqual([]);
  await link(page, 'Banish').click();
  await expect(page.locator('.pools')).toContainText('9 dice (limit 11)');
  await input(page, 'spirit').selectOption('air');
  await expect(page.locator('.pools')).toContainText('8 dice (limit 11)');
});

test('a tradition limits the types on offer, and the limits on numbers are kept', async ({ page }) => {
  await openTableWith(
    page,
    sample2With('wren', ({ traits }) => Object.assign(traits, { charisma: 1 })),
  );
  const shamanic = ['Air', 'Beasts', 'Earth', 'Man', 'Water'];
  const offered = async (label) => (await field(page, label).locator('option').allTextContents()).slice(1).sort();
  await open(page, 'Add a spirit that I already have');
  await field(page, 'Its type').selectOption('earth');
  expect(await offered('Its type')).toEqual(shamanic);
  await field(page, 'It is bound').check();
  await expect(page.locator('form', { hasText: 'Its type' })).toContainText('to 1, and Wren would have 2');
  await button(page, 'Add it').click();
  await expect(page.getByRole('alert')).toContainText('To make room, dismiss');
  await field(page, 'It is bound').uncheck();
  await button(page, 'Add it').click();
  await expect(region(page, 'Spirit of earth')).toContainText('There is no room to bind it');
  await open(region(page, 'Spirit of earth'), 'Name, Force and binding');
  await field(region(page, 'Spirit of earth'), 'It is bound').click();
  await expect(region(page, 'Spirit of earth').getByRole('alert')).toContainText('limits bound spirits to 1');
  await expect(field(region(page, 'Spirit of earth'), 'It is bound')).not.toBeChecked();

  await link(page, 'Summon').click();
  await expect(page.locator('.companion')).toContainText('only 1 unbound spirit at a time, and Wren would have 2');
  await enterDice(page, { hits: 3 });
  await expect(button(page, /^Wren: .* let the new spirit go/)).toBeVisible();
  await button(page, 'Dismiss Earth (Force 4)').click();
  await expect(button(page, /^Wren: .* add the spirit/)).toBeVisible();
  await open(page, 'Type and optional powers');
  expect(await offered('Spirit type')).toEqual(shamanic);

  // Air would bring Wren's focus and mentor, which dice that have fallen did not have.
  await page.goto('tools/sr5-summon/?mode=roll');
  await expect(page.locator('.companion')).toContainText('Filled in for');
  await page.evaluate(() => {
    let thrown = 0;
    Math.random = () => (thrown++ < 4 ? 0.9 : 0.3);
  });
  await button(page, 'Roll the dice').click();
  await open(page, 'Type and optional powers');
  expect(await offered('Spirit type')).toEqual(shamanic.slice(1));
});

test('an SR6 spirit’s tasks set its stay and its picks, and a disrupted one frees its Force', async ({ page }) => {
  await openTableWith(
    page,
    sample2With('vex', () => {}),
  );
  const earth = region(page, 'Spirit of earth, Force 3');
  await expect(earth).toContainText('It is bound, with Extended Time (a week). It stays for a week.');
  await open(earth, 'Name, Force and binding');
  await button(earth, 'Raise Additional Power (1 each)').click();
  await field(earth, 'Extended Time').selectOption('0');
  await open(earth, 'Type and optional powers');
  await expect(earth).toContainText(/Leaves after one sunrise and one sunset.*Optional powers: 0 of 2/);
  await field(region(page, 'Gust'), 'Damage').fill('11');
  await expect(output(page, 'active-force')).toHaveText('3 of 15');
  await link(page, 'Summon').click();
  await expect(input(page, 'active-force')).toHaveValue('3');
});
