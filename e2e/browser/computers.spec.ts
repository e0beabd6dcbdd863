import { expectAccessible } from '../harness/browser/accessibility.ts';
import { Bananagrams } from '../harness/browser/bananagrams.ts';
import { SCREENS } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { addComputer, chooseWay, gather, setRules } from '../harness/browser/lobby.ts';
import { phony } from '../harness/browser/plays.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { overWifi } from '../harness/host-process.ts';

test('Scrabble against the computer, to the end and through the review @long', async ({ host, device }) => {
  const { links } = await host('--seed', '1');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const ann = new Scrabble(laptop);
  await gather('Scrabble', laptop);
  await addComputer(laptop, 'Expert');
  await setRules(laptop, { 'Who starts': 'Ann', Hints: 'On, in steps' });
  await laptop.press('Start');
  await expect(ann.player('Sprocket')).toContainText('Expert');
  const moves = laptop.page.getByRole('list', { name: 'Moves' });

  await test.step('a hint comes in steps, and is laid out', async () => {
    await laptop.press('Hint');
    await expect(ann.status).toContainText('Look for a word');
    await laptop.press('More');
    await expect(ann.status).toContainText(/It has \d letters/);
    await laptop.press('Show me');
    await expect(ann.status).toContainText(/[A-Z]+ scores \d+/);
    const [, word, score] = /([A-Z]+) scores (\d+)/.exec(await ann.status.innerText())!;
    await laptop.press('Lay it out');
    await expect(laptop.button(`Play ${score}`)).toBeEnabled();
    await laptop.page.keyboard.press('Enter');
    await expect(moves).toContainText(word!);
    await expect(ann.player('Ann')).toContainText('3 hints');
  });

  await test.step('the computer challenges a phony off', async () => {
    await expect(ann.status).toContainText('Your turn');
    await ann.type(phony(await ann.board(), await ann.rack()));
    await laptop.page.keyboard.press('Enter');
    await expect(moves).toContainText(/Sprocket challenged \w+: no good/);
    await expect(moves.getByRole('listitem').first()).toContainText('Sprocket:');
  });

  const result = laptop.page.getByRole('dialog', { name: /wins|share/ });
  for (;;) {
    await expect(ann.status).toContainText(/Your turn|Accept or challenge|wins|share/);
    if (/wins|share/.test(await ann.status.innerText())) break;
    const count = await moves.getByRole('listitem').count();
    if (await laptop.button('Accept').isVisible()) {
      await laptop.press('Accept');
      break;
    }
    const play = await ann.think();
    await (play ? ann.play(play) : ann.pass());
    await expect(moves.getByRole('listitem')).not.toHaveCount(count);
  }
  await expect(result).toContainText('used the last tile');

  await test.step('the review shows what the phony cost, and the best play on the board', async () => {
    await laptop.confirm('Review the game');
    await expect(laptop.page.getByRole('slider', { name: /^Chart of the chance to win/ })).toBeVisible();
    await laptop.press('Next move');
    await laptop.page.keyboard.press('ArrowRight');
    await expect(laptop.page.getByRole('status')).toHaveText(/^Move 3 of \d+: Ann$/);
    await expect(laptop.page.getByText('It was challenged off, so it scored nothing.')).toBeVisible();

    const withPhony = await ann.board();
    await laptop.press('Show the best');
    await expect.poll(ann.board).not.toEqual(withPhony);

    await laptop.page.getByRole('group', { name: 'Biggest misses' }).getByRole('button').last().click();
    await expect(laptop.page.getByRole('status')).toHaveText(/: Ann$/);
    await laptop.press(/best keeps/);
    await expect(laptop.page.getByRole('button', { name: /best keeps/, pressed: true })).toBeVisible();
    await expectAccessible(laptop, 'the review');
  });
});

test('Bananagrams against the computer, which builds a real grid and wins @long', async ({ host, device }) => {
  const { links } = await host('serve', '--seed', '1');
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Ann');
  const ann = new Bananagrams(phone, 'dragging');
  await gather('Bananagrams', phone);
  await chooseWay(phone, 'No peeling');
  await addComputer(phone, 'Lightning');
  await phone.press('Start');
  await ann.waitForSplit();
  await expect(ann.player('Bolt')).not.toContainText('21 in hand');
  await expect(ann.result).toContainText(/Bolt wins\s*Bananas!/, { timeout: 180_000 });
  await expect(ann.result.getByRole('img', { name: /^A grid of \d\d tiles/ })).toBeVisible();
});

test('Solitaire is finished on hints alone, and the next game races its ghost @long', async ({ host, device }) => {
  const { links } = await host('--seed', '1');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const ann = new Bananagrams(laptop);
  await gather('Bananagrams', laptop);
  await chooseWay(laptop, 'Solitaire');
  await setRules(laptop, { Tiles: '21 tiles', Hints: 'On, in steps' });
  await laptop.press('Start');
  await ann.waitForSplit();

  const finishOnHints = async () => {
    while ((await ann.hand()).length > 0) {
      for (const step of ['Hint', 'More', 'Show me', 'Lay it out']) await laptop.press(step);
    }
  };
  await finishOnHints();
  await expect(ann.result).toContainText(/Bananas!.*records for 21 tiles, assisted/s);
  await expect(ann.result).not.toContainText(/faster|slower/);
  await expectAccessible(laptop, 'Solitaire’s result');

  await laptop.press('New deal');
  await laptop.press('Start');
  await expect(laptop.page.getByRole('progressbar', { name: 'Your best run' })).not.toHaveAttribute(
    'aria-valuenow',
    '0',
  );
  await expect(laptop.page.getByRole('progressbar', { name: 'You', exact: true })).toHaveAttribute(
    'aria-valuenow',
    '0',
  );
  await expectAccessible(laptop, 'the race with a ghost');
  await finishOnHints();
  await expect(ann.result).toContainText(/\d:\d\d\.\d (faster|slower)/);
});

test('a computer takes over from a player who has gone, until they are back @long', async ({ host, device }) => {
  const { links } = await host('serve', '--seed', '1');
  const ann = new Scrabble(await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann'));
  const bo = new Scrabble(await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo'));
  await gather('Scrabble', ann.device, bo.device);
  await ann.device.press('Start');
  await bo.device.fromMenu('Home');
  await expect(ann.player('Bo')).toContainText('away');
  await ann.play((await ann.think())!);

  await ann.device.fromMenu('Let a computer take over');
  await ann.device.confirm('Play for Bo');
  await bo.device.press('Let it play');
  await expect(ann.status).toContainText('Your turn');

  await bo.device.press(/^Rejoin: Scrabble/);
  await ann.device.press('Give the seat');
  await expect(bo.rackTiles).toHaveCount(7);
});
