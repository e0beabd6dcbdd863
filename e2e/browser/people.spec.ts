import type { Locator } from '@playwright/test';
import { expectAccessible, ScreenReaderUser } from '../harness/browser/accessibility.ts';
import { SCREENS, type Device } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { addPlayer, gather, setRules } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { overWifi } from '../harness/host-process.ts';

const owlIn = (within: Locator): Locator => within.locator('img[src$="/owl.svg"]').first();

test('a face is picked on joining, and shows at the table, in reactions and in history', async ({ host, device }) => {
  const { links } = await host('serve', '--seed', '1');
  const [laptop, phone, tv] = [await device(SCREENS.laptop), await device(SCREENS.phone), await device(SCREENS.tv)];
  const listener = await ScreenReaderUser.at(laptop);
  await laptop.page.goto(links.ownerUrl);
  await laptop.page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await laptop.page.keyboard.press('Enter');

  await phone.page.goto(overWifi(links.joinUrl));
  await phone.press('Pick a face');
  await phone.choose('Face', 'Owl');
  await phone.choose('Colour', 'Teal');
  await expectAccessible(phone, 'the swatches');
  await phone.page.getByRole('textbox', { name: 'Your name' }).fill('<b>Bo</b>');
  await phone.press('Let’s play');
  await tv.page.goto(links.joinUrl.replace('#', 'display#'));

  await gather('Scrabble', laptop, phone);
  await laptop.press('Start');
  await expect(phone.button('Menu')).toBeVisible();
  for (const { page } of [laptop, tv]) await expect(owlIn(page.locator('body'))).toBeVisible();
  await expect(owlIn(laptop.page.locator('body'))).not.toHaveJSProperty('naturalWidth', 0);

  await phone.press('Menu');
  await phone.confirm('Bravo!');
  await listener.hears('<b>Bo</b>: Bravo!');
  await expect(tv.page.getByLabel('Reactions', { exact: true })).toContainText('<b>Bo</b>');

  await laptop.fromMenu('More');
  await laptop.choose('Reactions', 'Mute');
  await laptop.confirm('Close');
  await phone.press('Menu');
  await phone.confirm('Wow!');
  await expect(tv.page.getByLabel('Reactions', { exact: true })).toContainText('Wow!');
  await expect(laptop.page.getByLabel('Reactions', { exact: true })).toHaveCount(0);

  await phone.fromMenu('Resign');
  await phone.confirm('Resign');
  await laptop.page.goto(`${links.url}history`);
  const game = laptop.page.getByRole('link', { name: /<b>Bo<\/b> resigned/ });
  await expect(owlIn(game)).toBeVisible();
});

test('a new name asks whether it is a new person', async ({ host, device }) => {
  const { links } = await host('serve');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  async function typeName(name: string, answer: string): Promise<void> {
    await laptop.press('Your name and face');
    await laptop.page.getByRole('textbox', { name: 'Your name' }).fill(name);
    await laptop.confirm(answer);
    await expect(laptop.page.getByRole('heading', { level: 1 })).toHaveAccessibleName(new RegExp(`${name}$`));
  }

  await typeName('Anna', 'Change my name');
  await typeName('Kit', 'Someone new');
  await typeName('Anna', 'Play as Anna');
  await laptop.page.goto(`${links.url}house/people`);
  await expect(laptop.page.getByRole('region', { name: 'The household' }).getByRole('strong')).toHaveText([
    'Anna',
    'Kit',
  ]);
});

test('who starts stays chosen when a seat leaves, and a review names each sharer’s misses @long', async ({
  host,
  device,
}) => {
  const { links } = await host('--seed', '1');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  await gather('Scrabble', laptop);
  for (const name of ['Bo', 'Cy']) await addPlayer(laptop, name);
  await setRules(laptop, { 'Who starts': 'Cy' });
  await laptop.press('Remove Bo');
  await expect(laptop.page.getByRole('listitem', { name: 'Bo', exact: true })).toBeHidden();
  await laptop.press('Start');
  for (const name of ['Cy', 'Ann', 'Cy', 'Ann']) {
    await laptop.press(`I’m ${name}: show my tiles`);
    await new Scrabble(laptop).pass();
  }

  await laptop.press('Review the game');
  for (const name of ['Ann', 'Cy']) {
    await laptop.page
      .getByRole('group', { name: `${name}’s biggest misses` })
      .getByRole('button')
      .first()
      .click();
    await expect(laptop.page.getByRole('status')).toHaveText(new RegExp(`: ${name}$`));
  }
});

test('on a second device somebody keeps their face, and is still one guest @long', async ({ host, device }) => {
  const { links } = await host('serve');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  await laptop.press('Your name and face');
  await laptop.choose('Face', 'Owl');
  await laptop.confirm('Save');

  const phone = await device(SCREENS.phone);
  await phone.page.goto(overWifi(links.joinUrl));
  await phone.choose('Colour', 'Slate');
  await phone.press('Ann');
  await phone.press('Your name and face');
  for (const name of ['Slate', 'Owl']) await expect(phone.page.getByRole('radio', { name })).toBeChecked();
  await expectAccessible(phone, 'a person’s own name and face');

  await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'ANN');
  const passerBy = await device(SCREENS.phone);
  await passerBy.page.goto(overWifi(links.joinUrl));
  await laptop.press('Guests and TV');
  const guests = laptop.page.getByRole('list', { name: 'Guests' }).getByRole('listitem');
  await expect(guests).toHaveText([/^\s*ann\s+here\s+· 2 devices\s*$/i, /^\s*Someone new\s+here\s*$/]);
  await passerBy.page.close();
  await laptop.confirm('Remove Unused devices');
  await laptop.confirm('Remove');
  await expect(guests).toHaveCount(1);

  await phone.page.goto(new URL('/display', phone.page.url()).href);
  await expect(phone.page.getByRole('region', { name: 'Who is here' }).getByRole('listitem')).toHaveText([
    /^\s*ann\s*$/i,
  ]);

  await laptop.confirm(/^Remove ann/i);
  await laptop.confirm('Remove');
  await expect(guests).toHaveText(['Nobody has come in yet.']);
});

test('a newcomer is offered another colour when somebody joins with theirs, and keeps it at the table', async ({
  host,
  device,
}) => {
  const { links } = await host('serve');
  const [first, second] = [await device(SCREENS.phone), await device(SCREENS.phone)];
  for (const { page } of [first, second]) await page.goto(links.joinUrl);
  const colourOn = ({ page }: Device) =>
    page.getByRole('radiogroup', { name: 'Colour' }).getByRole('radio', { checked: true });
  const wanted = (await colourOn(second).getAttribute('aria-label'))!;
  await first.choose('Colour', wanted);
  await first.page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await first.press('Let’s play');

  await expect(colourOn(second)).not.toHaveAccessibleName(wanted);
  const offered = (await colourOn(second).getAttribute('aria-label'))!;
  await second.page.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await second.press('Let’s play');
  await gather('Scrabble', first, second);
  await second.press('Options for Bo');
  await expect(colourOn(second)).toHaveAccessibleName(offered);
});
