import type { Command } from '../../shared/protocol/commands.ts';
import { BLANK } from '../../shared/words/tile-sets.ts';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { SCREENS, type Device } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { gather } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { SocketClient } from '../harness/clients.ts';
import { overWifi } from '../harness/host-process.ts';
import { classic, move, scrabbleOn } from '../harness/scrabble-moves.ts';

/** Another tab of a browser, to make in a moment the moves that only lead up to the test. */
async function secondTab({ page }: Device, link: string): Promise<SocketClient> {
  const tab = new SocketClient(link);
  const token = await page.evaluate(() => Object.entries(localStorage).find(([key]) => key.endsWith('.token'))![1]);
  tab.protocol.keys = { token: JSON.parse(token) };
  await tab.connect();
  return tab;
}

test('a namesake is asked for a name, a player at home for their seat, and the table about one who is removed @long', async ({
  host,
  device,
}) => {
  const { links } = await host('serve');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'ann');
  const tv = await device(SCREENS.tv);
  await tv.page.goto(overWifi(links.joinUrl).replace('/#', '/display#'));
  await gather('Scrabble', laptop, phone);
  await phone.page.getByRole('textbox', { name: 'Another name' }).fill('Bo');
  await phone.press('Use this name');
  await expect(laptop.page.getByRole('listitem', { name: 'Bo', exact: true })).toBeVisible();
  await laptop.press('Start');
  await expect(new Scrabble(phone).rackTiles).toHaveCount(7);

  await test.step('the shut dictionary names the game, and leads to it', async () => {
    await phone.page.goto(new URL('/dictionary', phone.page.url()).href);
    await expect(phone.page.getByText('Your game of Scrabble with Ann allows no look-ups.')).toBeVisible();
    await laptop.fromMenu('Let a computer take over');
    await laptop.confirm('Play for Bo');
    await expect(laptop.page.getByRole('region', { name: 'Your request' })).toContainText('Asking Bo');
    await expect(phone.page.getByText('May a computer play for you?')).toBeVisible();
    await expectAccessible(phone, 'a request for a seat');
    await laptop.press('Cancel');
    await phone.press('Go to the game');
    await expect(new Scrabble(phone).rackTiles).toHaveCount(7);
  });

  await test.step('from the game’s menu, the owner removes a player and then the TV', async () => {
    await laptop.fromMenu('Guests');
    await laptop.confirm('Remove Bo');
    await laptop.confirm('Remove');
    await expect(laptop.page.getByRole('region', { name: 'An empty seat' })).toContainText('Bo has been removed');
    await expect(tv.page.getByRole('img', { name: 'QR code to join' })).toBeHidden();
    await expectAccessible(laptop, 'the guests and an empty seat');
    await laptop.confirm(/^Remove TV/);
    await laptop.confirm('Remove');
    await expect(tv.page.getByRole('heading', { level: 1 })).toHaveText('You have left this house');
    await laptop.confirm('Close');
    await laptop.page.setViewportSize({ width: 320, height: 568 });
    const [banner, board] = [
      laptop.page.getByRole('region', { name: 'An empty seat' }),
      new Scrabble(laptop).square('A1'),
    ];
    await expect
      .poll(async () => {
        const [over, under] = [(await banner.boundingBox())!, (await board.boundingBox())!];
        return over.y + over.height - under.y;
      })
      .toBeLessThanOrEqual(0);
    await laptop.press('Let a computer play');
    await expect(laptop.page.getByRole('region', { name: 'An empty seat' })).toBeHidden();
  });

  await test.step('an old owner’s link says to use the new one', async () => {
    await phone.page.goto(overWifi(links.ownerUrl).replace('owner=', 'owner=old'));
    await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText('This link is out of date');
  });
});

test('the curtain falls between two who accept a last play, and the result shows the handicap', async ({
  host,
  device,
}) => {
  const { links } = await host('serve');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const [tab, cy] = [await secondTab(laptop, links.joinUrl), await SocketClient.join(links.joinUrl, 'Cy')];
  const table = (await cy.must({ type: 'open-table', kind: 'scrabble', options: { ...classic(), short: true } }))
    .table!;
  for (const name of ['Ann', 'Bo']) await tab.must({ type: 'sit', table, name });
  const options = { checkWords: null, timer: null, headStart: 50, multiplier: 2 };
  await cy.must({ type: 'set-seat-options', table, seat: 0, options });
  await cy.watch({ at: 'table', table });
  await cy.must({ type: 'start', table });

  // Cy lays each whole rack under the last, and nobody challenges.
  for (let row = 7; ; row++) {
    const tiles = scrabbleOn(cy).rack!.map((face, index) => ({
      row,
      col: 7 + index,
      face: face === BLANK ? 'A' : face,
      blank: face === BLANK,
    }));
    await cy.must(move(cy, 'play', { tiles }));
    if (scrabbleOn(cy).phase === 'going-out') break;
    for (const seat of [1, 2]) {
      await tab.must({ ...move(cy, 'pass'), seat } as Command);
      await cy.until(() => scrabbleOn(cy).toMove !== seat);
    }
  }

  await laptop.page.goto(new URL(`/table/${table}`, links.joinUrl).href);
  await laptop.press('I’m Ann: show my tiles');
  await laptop.press(/^Accept/);
  await expect(laptop.page.getByRole('region', { name: 'Curtain' })).toContainText('Pass to Bo');
  await expect(new Scrabble(laptop).rackTiles).toHaveCount(0);
  await laptop.press('I’m Bo: show my tiles');
  await laptop.press(/^Accept/);
  await expect(laptop.page.getByText('Cy has a head start of 50. Cy’s plays count double.').first()).toBeVisible();
  for (const client of [tab, cy]) client.drop();
});
