import { expectAccessible } from '../harness/browser/accessibility.ts';
import { Bananagrams } from '../harness/browser/bananagrams.ts';
import { SCREENS, type Device } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { setRules } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { SocketClient } from '../harness/clients.ts';

const seatsOn = ({ page }: Device) => page.getByRole('region', { name: 'Players' }).getByRole('listitem');

test('the computer is two taps away, all is remembered, and playing again is one tap', async ({ host, device }) => {
  const phone = await (await device(SCREENS.phone)).arrive((await host()).links.ownerUrl, 'Ann');
  const { page } = phone;
  const ann = new Scrabble(phone);
  const computer = page.getByRole('button', { name: /computer/i }).first();
  await expect(phone.button(/^Play again/)).toBeHidden();

  await computer.tap();
  await expect(seatsOn(phone)).toHaveCount(2);
  await expect(phone.button('Start')).toBeInViewport({ ratio: 1 });
  await phone.choose('Level', 'Beginner');
  await expect(page.getByText('Little words that a young child knows.')).toBeVisible();
  await expect(page.getByRole('radio', { name: /^Family/ })).toBeChecked();
  await page.getByRole('radio', { name: /^Club/ }).check();
  await expectAccessible(phone, 'the set-up');
  await setRules(phone, { 'Word list': 'Tilehouse French' });
  await phone.press('Start');
  await expect(ann.rackTiles).toHaveCount(7);

  await phone.fromMenu('Home');
  await expect(phone.button(/^Continue/)).toBeVisible();
  await computer.tap();
  await expect(page.getByRole('radio', { name: 'Beginner' })).toBeChecked();
  await expect(page.getByRole('radio', { name: /^Club/ })).toBeChecked();
  await expect(phone.button('Words: Tilehouse French')).toBeVisible();

  await phone.press('Home');
  await phone.press(/^Play again/);
  await expect(ann.rackTiles).toHaveCount(7);
  await expect(page.getByRole('timer')).toHaveCount(2);

  await test.step('alone at Bananagrams, Start offers Solitaire or a computer', async () => {
    await phone.fromMenu('Home');
    await phone.press('New game of Bananagrams');
    await phone.press('Start');
    await expect(phone.button('Race a computer')).toBeVisible();
    await phone.confirm('Solitaire');
    await new Bananagrams(phone).tray.waitFor();
  });

  await test.step('and so it does with real tiles', async () => {
    await page.goto(new URL('/', page.url()).href);
    for (const name of ['Bananagrams companion', 'Start']) await phone.press(name);
    await phone.confirm('Solitaire');
    await expect(page.getByRole('region', { name: 'Tiles to take' })).toContainText('tiles for Ann');
  });
});

test('a tap invites someone to a seat, and playing again asks them and then starts @long', async ({ host, device }) => {
  const { links } = await host('serve');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const phone = await (await device(SCREENS.phone)).arrive(links.joinUrl, 'Bo');

  await phone.press('Solitaire');
  await phone.press('Invite Ann');
  await expect(phone.button('Invite Ann')).toHaveAttribute('aria-pressed', 'true');
  await laptop.press('Not now');
  await expect(phone.notice).toHaveText('Ann cannot play just now.');
  await phone.press('Ask Ann again');
  await laptop.press('Take the seat');
  await expect(seatsOn(laptop)).toContainText(['Bo', 'Ann']);
  await expect(laptop.page.getByRole('radio', { name: /^Classic/ })).toBeChecked();
  await expect(phone.button(/^Remove/)).toHaveCount(2);
  await expect(laptop.button(/^Remove/)).toHaveCount(0);

  await phone.choose('Game', 'Scrabble');
  await phone.press('Start');
  for (const screen of [laptop, phone]) await screen.fromMenu('Home');
  await laptop.press('Play again Scrabble with Bo');
  await expect(laptop.page.getByRole('dialog', { name: 'Waiting for Bo' })).toBeVisible();
  await phone.press('Take the seat');
  for (const screen of [laptop, phone]) await expect(new Scrabble(screen).rackTiles).toHaveCount(7);
});

test('on a busy night, other people’s games leave New game on a phone’s first screen', async ({ host, device }) => {
  const { links } = await host('serve');
  for (const [index, name] of ['Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Computer Club'].entries()) {
    const guest = await SocketClient.join(links.joinUrl, name);
    const { table } = await guest.must({ type: 'open-table', kind: 'scrabble' });
    if (index < 3) await guest.must({ type: 'start', table: table! });
    guest.drop();
  }
  const phone = await (await device(SCREENS.phone)).arrive(links.joinUrl, 'Ann');
  await expect(phone.button(/^Watch/)).toHaveCount(3);
  await expect(phone.button('New game of Scrabble')).toBeInViewport({ ratio: 1 });
  await phone.press('Show all 3');
  await expect(phone.button(/^Join/)).toHaveCount(3);
  await expect(phone.button(/computer/i).first()).toHaveAccessibleName('Play the computer');
});
