import { without } from '../../shared/base/lists.ts';
import { rackFace } from '../../shared/scrabble/board.ts';
import { rackValue } from '../../shared/scrabble/score.ts';
import { allTiles, TILE_SETS } from '../../shared/words/tile-sets.ts';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { SCREENS } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { gather, scan } from '../harness/browser/lobby.ts';
import { phony } from '../harness/browser/plays.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { overWifi } from '../harness/host-process.ts';

test('a laptop and a phone play a whole game, from the draw to the final score @long', async ({ host, device }) => {
  const house = await host('--seed', '1');
  const laptop = await (await device(SCREENS.laptop)).arrive(house.links.ownerUrl, 'Ann');
  const phone = await device(SCREENS.phone);
  const [ann, bo] = [new Scrabble(laptop), new Scrabble(phone)];
  const points = new Map([ann, bo].map((player) => [player, 0]));
  const rivalOf = (player: Scrabble) => (player === ann ? bo : ann);
  const turnOf = (player: Scrabble) => expect(player.status).toContainText('Your turn');

  async function play(player: Scrabble, by: 'type' | 'drag' | 'tap') {
    await turnOf(player);
    const best = await player.think();
    if (!best) return player.pass();
    await player.play(best, by);
    points.set(player, points.get(player)! + best.score);
    await expect(rivalOf(player).status).toContainText(`played ${best.word} for ${best.score}`);
  }

  await test.step('the phone joins by the QR code, from an insecure origin', async () => {
    await laptop.press('Invite');
    await laptop.confirm('Open the house');
    await phone.arrive(overWifi(await scan(laptop)), 'Bo');
    await expectAccessible(laptop, 'the invitation');
    await laptop.confirm('Close');
    expect(await phone.page.evaluate(() => isSecureContext)).toBe(false);
  });

  await test.step('they draw for first turn', async () => {
    await gather('Scrabble', laptop, phone);
    await laptop.press('Start');
    await expect(laptop.page.getByRole('list', { name: 'Moves' })).toHaveText('Draw for first turn: Ann I, Bo R');
    await expect(bo.status).toContainText('Ann won the draw.');
    for (const { page } of [laptop, phone]) {
      await expect(page.getByText('Repeatable deals: seed 1')).toBeVisible();
    }
  });

  await test.step('Ann types all seven tiles, one of them a blank', async () => {
    await play(ann, 'type');
    // R1 A1, M3 on a double letter, B3 L1, a blank E and D2 make 14, doubled by the star, and 50.
    await expect(bo.score('Ann')).toHaveText('78');
    await expect(bo.square('H7')).toHaveAccessibleName('H7, blank E');
  });

  await test.step('Bo challenges a good word, and loses his turn', async () => {
    await bo.challenge();
    await expect(ann.status).toContainText('Bo challenged RAMBLED: it is good, so Bo loses a turn.');
    await turnOf(ann);
  });

  await test.step('Ann tries a phony, and Bo challenges it off', async () => {
    const [board, rack] = [await ann.board(), await ann.rack()];
    await ann.play(phony(board, rack), 'drag');
    await bo.challenge();
    await expect(ann.status).toContainText('no good, so it comes off');
    expect((await ann.rack()).sort()).toEqual(rack.sort());
    await expect.poll(bo.board).toEqual(board);
    await expect(ann.score('Ann')).toHaveText('78');
  });

  await test.step('Bo exchanges two tiles', async () => {
    await turnOf(bo);
    const kept = (await bo.rack()).slice(2);
    await phone.press('Exchange');
    const tiles = phone.page.getByRole('group', { name: 'Tiles to exchange' }).getByRole('button');
    for (const index of [0, 1]) await tiles.nth(index).tap();
    await phone.confirm('Exchange 2 tiles');
    await expect(ann.status).toContainText('Bo exchanged 2 tiles.');
    await expect(bo.status).toContainText('Ann’s turn');
    expect((await bo.rack()).slice(0, 5)).toEqual(kept);
    await expect(bo.rackTiles).toHaveCount(7);
  });

  await test.step('the phone reloads with a word half built, and finds it again', async () => {
    await play(ann, 'drag');
    await bo.drag((await bo.think())!);
    await expectAccessible(phone, 'Scrabble on a phone');
    const [board, rack] = [await bo.board(), await bo.rack()];
    await phone.page.reload();
    await expect.poll(bo.board).toEqual(board);
    expect(await bo.rack()).toEqual(rack);
    await phone.press('Recall');
    await expectAccessible(laptop, 'Scrabble on a laptop');
    await play(bo, 'drag');
  });

  await test.step('the host is killed, and a move made meanwhile is played once when it is back', async () => {
    const best = (await ann.think())!;
    await house.kill();
    await expect(phone.page.getByText('Reconnecting')).toBeVisible();
    await ann.type(best);
    await laptop.page.keyboard.press('Enter');
    await house.start();
    await expect(bo.status).toContainText(`Ann played ${best.word} for ${best.score}`);
    points.set(ann, points.get(ann)! + best.score);
  });

  const finisher = await test.step('they play on until one goes out', async () => {
    for (let player = bo, turn = 0; ; player = rivalOf(player), turn++) {
      await play(player, player === ann ? 'type' : turn % 8 === 0 ? 'drag' : 'tap');
      if ((await player.rack()).length === 0) return player;
    }
  });

  await test.step('the other accepts, and both see the same sums', async () => {
    const other = rivalOf(finisher);
    const rack = await other.rack();
    expect(without(allTiles(TILE_SETS.english), (await other.board()).map(rackFace)).sort()).toEqual(rack.toSorted());
    await other.device.press('Accept');

    const left = rackValue(TILE_SETS.english, rack);
    const lines = [ann, bo].map((player) => {
      const [before, change] = [points.get(player)!, player === finisher ? left : -left];
      const signed = change < 0 ? `−${left}` : `+${left}`;
      return { name: player === ann ? 'Ann' : 'Bo', cells: [`${before}`, signed, `${before + change}`] };
    });
    const winner = lines.toSorted((a, b) => Number(b.cells[2]) - Number(a.cells[2]))[0]!.name;
    for (const device of [laptop, phone]) {
      await device.press('The sums');
      const result = device.page.getByRole('dialog', { name: `${winner} wins` });
      for (const { name, cells } of lines) {
        await expect(result.getByRole('row').filter({ hasText: name }).getByRole('cell')).toHaveText(cells);
      }
    }
  });

  await test.step('a rematch keeps the seats', async () => {
    await expectAccessible(phone, 'the result');
    await phone.confirm('Rematch');
    await laptop.confirm('Join the next game');
    await phone.press('Start');
    await expect(ann.rackTiles).toHaveCount(7);
    await expect(ann.score('Bo')).toHaveText('0');
  });
});
