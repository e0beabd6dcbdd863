import { expectAccessible } from '../harness/browser/accessibility.ts';
import { SCREENS } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { fromMore } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';

/** Ann misses JUKEBOX, and Bo's rack is not known. */
const RECORD = `#player1 ann Ann
#player2 bo Bo
>ann: BEJKOUX 8H BE +8 8
>bo: D 8H ..D +6 6
>ann: AJKOTUX H8 .AT +5 13`;

test('a review says why a move fell short, and lets it be tried again', async ({ host, device }) => {
  const laptop = await device(SCREENS.laptop);
  const { page } = laptop;
  const ann = new Scrabble(laptop);
  const heading = page.getByRole('status');
  const said = page.getByRole('status', { name: 'Your try' });

  // Each longer look waits here until the test lets it through.
  const held: (() => void)[] = [];
  await page.routeWebSocket('**/ws', (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const isLongerLook = message.includes('review-turn') && !message.includes('tried');
      if (isLongerLook) held.push(() => server.send(message));
      else server.send(message);
    });
  });
  const letOneThrough = async () => {
    await expect.poll(() => held.length).toBe(1);
    held.pop()!();
  };

  await laptop.arrive((await host()).links.ownerUrl, 'Ann');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), fromMore(laptop, 'Open a game record (GCG)')]);
  await picker.setFiles({ name: 'game.gcg', mimeType: 'text/plain', buffer: Buffer.from(RECORD) });
  await laptop.press('Review the game');

  await test.step('the first answer comes at once, and the longer look stops and goes on', async () => {
    await expect(page.getByText('Blunder 8H BE First look')).toBeVisible();
    await expect(page.getByText('2 of the 3 moves can be graded')).toBeVisible();
    await laptop.press('Stop looking deeper');
    await letOneThrough();
    await expect(page.getByText('Stopped at 1 of 2')).toBeVisible();
    await expect(page.getByText('There was a bingo: all seven tiles, for 120.')).toBeVisible();
    expect(held).toEqual([]);
    await laptop.press('Go on looking deeper');
    await letOneThrough();
    await expect(page.getByRole('main').getByText('Every move checked')).toBeVisible();
    await expect(page.getByRole('region', { name: 'How Ann played' })).toContainText('Missed 1 bingo.');
  });

  await test.step('the graph and its turning points lead to their moves', async () => {
    const graph = page.getByRole('slider', { name: /^Chart of the chance to win/ });
    await graph.click({ position: { x: ((await graph.boundingBox())!.width * 2) / 3, y: 20 } });
    await expect(heading).toHaveText('Move 2 of 3: Bo');
    await expect(page.getByText('This move is not graded.')).toBeVisible();
    await laptop.press('Move 1, Ann: Blunder');
    await expect(heading).toHaveText('Move 1 of 3: Ann');
    await expectAccessible(laptop, 'a review that coaches');
  });

  await test.step('a phony, an exchange and the bingo are tried, with the answer never shown', async () => {
    await expect(page.getByRole('main')).not.toContainText('JUKEBOX');
    await laptop.press('Try again');
    await expect(said).toContainText('Can you beat 8H BE?');
    await laptop.tap(ann.square('H8'));
    await laptop.typeLetters('JK');
    await laptop.press('Play 26');
    await expect(said).toContainText('not in the list');

    await laptop.press('Exchange');
    await laptop.typeLetters('KJK');
    await laptop.confirm('Exchange 1 tile');
    await expect(said).toContainText(/Blunder\s*Exchange J/);
    await expect(page.getByRole('main')).not.toContainText('JUKEBOX');
    await expectAccessible(laptop, 'a move tried again');

    await laptop.press('Try another');
    await laptop.tap(ann.square('D8'));
    await laptop.typeLetters('JUKEBOX');
    await laptop.press('Play 120');
    await expect(said).toContainText(/(Best|Good)\s*8D JUKEBOX[^]*That beats the move in the game\./);
    await expect(laptop.button('Next miss')).toBeFocused();
    await laptop.press('Next miss');
    await laptop.press('Show the best');
    await expect(said).toContainText('The best move is');
  });

  await test.step('a reload stays on the move, and Back leads to the review', async () => {
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Move 3 again' })).toBeVisible();
    await page.goBack();
    await expect(heading).toHaveText('Move 3 of 3: Ann');
  });

  await test.step('nothing more is asked once the review is left', async () => {
    await laptop.press('Back to the game');
    await expect(laptop.button('Review the game')).toBeVisible();
    await letOneThrough();
    await laptop.press('Review the game');
    await expect(page.getByText('Looking deeper: 0 of 2')).toBeVisible();
    await letOneThrough();
    await expect(page.getByText('Looking deeper: 1 of 2')).toBeVisible();
    await expect.poll(() => held.length).toBe(1);
  });
});
