import { expect, test, type Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { SHORT_GAME } from '../../../shared/formats/gcg/testing/samples.ts';
import { Device } from './device.ts';
import { Scrabble } from './scrabble.ts';

/** What differs between the Electron window and a browser. */
export interface Shell {
  /** Starts Tilehouse on the test's house, with seed 1, and gives the owner's page. */
  open(): Promise<Page>;
  openRecord(owner: Device, path: string): Promise<void>;
  quit(): Promise<void>;
}

/** An owner's first evening. `npm run test:desktop` takes it in Electron, and `npm test` in a browser. */
export async function tour(shell: Shell): Promise<void> {
  const owner = await test.step('it opens', async () => Device.on(await shell.open()).introduce('Ann'));

  const { board, score } = await test.step('a move is played', async () => {
    await owner.press('New game of Scrabble');
    await expect(owner.page.getByRole('region', { name: 'Players' })).toContainText('Ann');
    await owner.press('Start');
    const game = new Scrabble(owner);
    await expect(game.rackTiles).toHaveCount(7);
    const play = (await game.think())!;
    await game.play(play);
    await expect(game.score('Ann')).toHaveText(String(play.score));
    return { board: await game.board(), score: play.score };
  });
  const table = new URL(owner.page.url()).pathname;
  const go = ({ page }: Device, path: string) => page.goto(new URL(path, page.url()).href);

  await test.step('the display opens in a window of its own', async () => {
    await go(owner, '/');
    await owner.press('Invite');
    await owner.confirm('Open the house');
    const [display] = await Promise.all([
      owner.page.context().waitForEvent('page'),
      owner.confirm('Open the display here'),
    ]);
    await expect(display).toHaveURL(/\/display$/);
    await expect(display.getByRole('main')).toContainText('Ann');
    await display.close();
    await owner.confirm('Close');
  });

  await test.step('a GCG file opens', async () => {
    const path = test.info().outputPath('club night.gcg');
    writeFileSync(path, SHORT_GAME);
    await shell.openRecord(owner, path);
    await expect(owner.page).toHaveURL(/\/table\/2/);
    await expect(owner.page.getByRole('main')).toContainText('JOG');
  });

  await test.step('it quits, and resumes', async () => {
    await shell.quit();
    const back = Device.on(await shell.open());
    await expect(back.page.getByRole('heading', { name: 'New game' })).toBeVisible();
    await go(back, table);
    const game = new Scrabble(back);
    await expect(game.score('Ann')).toHaveText(String(score));
    await expect.poll(game.board).toEqual(board);
    await expect(game.rackTiles).toHaveCount(7);
    expect([...owner.errors, ...back.errors]).toEqual([]);
  });
}
