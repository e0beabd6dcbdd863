import { PRESETS } from '../../shared/scrabble/setup.ts';
import { act, bananagramsOn, bananagramsOptions, layOut } from '../harness/bananagrams-moves.ts';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { longestPlay, type Play } from '../harness/browser/plays.ts';
import { SocketClient, startTable } from '../harness/clients.ts';
import { move, scrabbleOn } from '../harness/scrabble-moves.ts';

async function play(player: SocketClient, suits?: (play: Play) => boolean): Promise<Play> {
  await player.catchUp();
  const { board, rack } = scrabbleOn(player);
  const found = longestPlay(board, rack!, suits)!;
  await player.must(move(player, 'play', { tiles: found.tiles }));
  return found;
}

test('the TV shows arrivals, plays, several tables, silhouettes and the tally', async ({ host, device }) => {
  const { links } = await host('serve', '--seed', '1');
  const tv = await device({ viewport: { width: 960, height: 540 } });
  const region = (name: string) => tv.page.getByRole('region', { name });
  await tv.page.clock.install();
  await tv.page.goto(links.joinUrl.replace('#', 'display#'));
  const join = (name: string) => SocketClient.join(links.joinUrl, name);
  const [ann, bo, cy, di] = [await join('Ann'), await join('<b>Bo</b>'), await join('Cy'), await join('Di')];

  await test.step('help is offered only while it can help', async () => {
    await expect(tv.page.getByRole('heading', { level: 1 })).toHaveAccessibleName('Maple Street');
    await expect(region('Who is here').getByRole('listitem')).toHaveText(['Ann', '<b>Bo</b>', 'Cy', 'Di']);
    await tv.page.clock.fastForward(31_000);
    await expect(region('If a phone cannot connect')).toContainText('guest network');
    await expect(region('If a phone cannot connect')).not.toContainText('Firewall');

    const table = (await ann.must({ type: 'open-table', kind: 'scrabble' })).table!;
    await ann.watch({ at: 'table', table });
    for (const name of ['Eve', 'Flo', 'Gus']) await ann.must({ type: 'sit', table, name });
    await expect(region('Who is here')).toContainText('Gus');
    await tv.page.clock.fastForward(31_000);
    await expect(region('If a phone cannot connect')).toBeHidden();
  });

  await test.step('a play is an event', async () => {
    await startTable([bo, ann], 'scrabble', { ...PRESETS.family, starter: 0 });
    await expect(region('Last play')).toBeVisible();
    await expect(tv.page.getByText('Repeatable deals: seed 1')).toBeVisible();
    await bo.must(move(bo, 'hint', { step: 1 }));
    const first = await play(bo, ({ good, tiles }) => good && tiles.length === 2);
    await expect(region('Last play').locator('.tile')).toHaveText([...first.word]);
    // The ribbon is up for a moment only, so time stands still while it is read.
    await tv.page.clock.pauseAt((await tv.page.evaluate(() => Date.now())) + 5000);
    const second = await play(ann, ({ good, score, tiles }) => good && score > first.score && tiles.length < 7);
    await expect(region('News')).toContainText(`Ann takes the lead ${second.score - first.score} points ahead`);
    await tv.page.clock.resume();
    await expect(region('Last play')).toContainText(`+${second.score}`);
    await expect(region('Last play').locator('b')).toHaveText(new RegExp(`^${second.word.slice(0, 2)}`));
    await expect(tv.page.getByRole('main')).not.toContainText(/hint/i);
  });

  await test.step('a question for the table covers none of the board', async () => {
    await ann.must({ type: 'propose-word', table: ann.view.table!.id, seat: 1, word: 'ZZXQ', forGood: false });
    const question = (await tv.page.getByRole('status').filter({ hasText: 'asks to allow' }).boundingBox())!;
    const board = tv.page.getByRole('grid', { name: 'Board' });
    await expect.poll(() => board.boundingBox().then((box) => box!.y + box!.height)).toBeLessThan(question.y);
    await ann.must({ type: 'vote', table: ann.view.table!.id, vote: ann.view.table!.vote!.id, agree: false });
  });

  await test.step('a second table is seen at a glance, and can be picked', async () => {
    await startTable([cy, di], 'bananagrams', bananagramsOptions({}));
    await cy.until(() => bananagramsOn(cy).phase === 'playing');
    await cy.must(act(cy, layOut(cy)!));
    const shape = tv.page.getByRole('img', { name: 'The shape of a grid of 21 tiles' });
    await expect(shape).toBeVisible();
    await expect(tv.page.getByRole('grid', { name: 'Board' })).toBeVisible();
    await expectAccessible(tv, 'several tables on a TV');

    await tv.press('Show Bananagrams: Cy and Di');
    await expect(tv.page.getByRole('heading', { level: 1 })).toHaveText('Split!');
    await cy.must(act(cy, { type: 'peel', peels: 0 }));
    await expect(tv.page.getByRole('heading', { level: 1 })).toHaveText('Cy peeled');
    await expect(shape.locator('.tile')).toHaveText(Array<string>(21).fill(''));
    await expectAccessible(tv, 'a race on a TV');
  });

  await test.step('wins in both games add up', async () => {
    await di.must(act(di, { type: 'leave' }));
    await cy.must(act(cy, { type: 'take-win' }));
    await tv.press('All tables');
    await bo.must(move(bo, 'resign'));
    for (const name of ['Ann: 1 win', 'Cy: 1 win', 'Di: 0 wins']) {
      await expect(region('The tally').getByRole('listitem', { name })).toBeVisible();
    }
  });
  for (const player of [ann, bo, cy, di]) player.drop();
});
