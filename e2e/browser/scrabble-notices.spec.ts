import { SCREENS } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { gather, setSeat } from '../harness/browser/lobby.ts';
import { longestPlay, phony } from '../harness/browser/plays.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { SocketClient } from '../harness/clients.ts';
import { classic, move, scrabbleOn } from '../harness/scrabble-moves.ts';

/** Waits for the client's turn, and plays its longest word. */
async function takeTurn(client: SocketClient): Promise<void> {
  await client.until(() => scrabbleOn(client).toMove === client.view.table!.viewer);
  const { board, rack } = scrabbleOn(client);
  const play = longestPlay(board, rack!);
  await client.must(play ? move(client, 'play', { tiles: play.tiles }) : move(client, 'pass'));
}

test('a small phone at a table of four is told only what is so, from first turn to rematch', async ({
  host,
  device,
}) => {
  const { links } = await host('serve', '--seed', '1');
  const rivals: SocketClient[] = [];
  for (const name of ['Bo', 'Cy', 'Di']) rivals.push(await SocketClient.join(links.joinUrl, name));
  const [bo, cy, di] = rivals as [SocketClient, SocketClient, SocketClient];
  const options = { ...classic({ kind: 'turn', seconds: 300 }), short: true };
  const table = (await bo.must({ type: 'open-table', kind: 'scrabble', options })).table!;
  for (const rival of [cy, di]) await rival.must({ type: 'sit', table, name: rival.view.house.you.name });
  for (const rival of rivals) await rival.watch({ at: 'table', table });
  const phone = await device({ ...SCREENS.phone, viewport: { width: 320, height: 568 } });
  const [ann, { page }] = [new Scrabble(await phone.arrive(links.joinUrl, 'Ann')), phone];
  await phone.press(/^Join: Scrabble/);
  await bo.until(() => bo.view.table!.seats.length === 4);
  await setSeat(phone, 'Ann', { 'Each play counts': '×2' });
  await bo.until(() => JSON.stringify(bo.view.table!.seats).includes('multiplier'));
  await bo.must({ type: 'start', table });
  await expect(ann.rackTiles).toHaveCount(7);

  await test.step('a question about passing goes when the board changes under it', async () => {
    for (const rival of [bo, cy]) await takeTurn(rival);
    await di.until(() => scrabbleOn(di).toMove === 2);
    await di.must(move(di, 'play', { tiles: phony(scrabbleOn(di).board, scrabbleOn(di).rack!).tiles }));
    await phone.press('Pass');
    await expect(page.getByRole('dialog', { name: 'Pass this turn?' })).toBeVisible();
    await bo.must(move(bo, 'challenge'));
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('a notice keeps clear of a dialog’s title', async () => {
    await phone.press('Exchange');
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('button', { disabled: true }).last().dispatchEvent('click');
    const notice = (await dialog.getByRole('alert').getByRole('paragraph').boundingBox())!;
    expect(notice.y + notice.height).toBeLessThanOrEqual((await dialog.getByRole('heading').boundingBox())!.y);
    await phone.confirm('Close');
  });

  await test.step('a trial play is scored as it will count', async () => {
    const play = (await ann.think())!;
    await ann.type(play);
    await expect(phone.button(`Play ${2 * play.score}`)).toBeVisible();
    await expect(ann.player('Ann')).toContainText('×2');
    await phone.press('Recall');
  });

  await test.step('with the bag empty, each count of tiles is whole', async () => {
    while (scrabbleOn(di).bagSize > 0) {
      await ann.pass();
      for (const rival of rivals) await takeTurn(rival);
    }
    for (const name of ['Bo', 'Cy', 'Di', 'Ann']) {
      const count = ann.player(name).getByText(/\d tiles?/);
      await expect(count).toBeInViewport({ ratio: 0.99 });
      const [own, card] = [(await count.boundingBox())!, (await ann.player(name).boundingBox())!];
      expect(own.x + own.width).toBeLessThanOrEqual(card.x + card.width);
      expect(own.y + own.height).toBeLessThanOrEqual((await ann.square('A1').boundingBox())!.y);
    }
  });

  await test.step('the review outlasts a reload, leads back to its game, and tells of a rematch', async () => {
    for (const rival of rivals) await rival.must(move(rival, 'stop'));
    await expect(
      page.getByText(/Bo asks to end the game here\. .* the highest score then wins\./).first(),
    ).toBeVisible();
    await phone.press('Agree');
    await phone.press('Review the game');
    await page.reload();
    await expect(phone.button('Next move')).toBeVisible();
    await page.goBack();
    await phone.press('Review the game');

    await bo.must({ type: 'rematch', table });
    await expect(page.getByRole('region', { name: 'The next game' })).toContainText('A rematch');
    await phone.press('Join the next game');
    await expect(page).not.toHaveURL(new RegExp(`/table/${table}\\b`));
  });
  for (const rival of rivals) rival.drop();
});

test('a request to end the game that arrives a turn late still ends it', async ({ host, device }) => {
  const { links } = await host('--seed', '1');
  const laptop = await device(SCREENS.laptop);
  let delayed = 0;
  await laptop.page.routeWebSocket(/./, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const isFirstStop = String(message).includes('"stop"') && delayed++ === 0;
      server.send(isFirstStop ? String(message).replace('"turn":2', '"turn":1') : message);
    });
  });
  const ann = new Scrabble(await laptop.arrive(links.ownerUrl, 'Ann'));
  await gather('Scrabble', laptop);
  await laptop.press('Start');
  await expect(ann.rackTiles).toHaveCount(7);
  await ann.play((await ann.think())!);
  await laptop.fromMenu('End game');
  await laptop.confirm('End it');
  await expect(laptop.button('Review the game')).toBeVisible();
  expect(delayed).toBe(2);
});
