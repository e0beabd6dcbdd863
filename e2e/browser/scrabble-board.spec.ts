import type { Locator } from '@playwright/test';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { SCREENS } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { gather } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';

/** Ann is on a phone and starts, with A B D L M R and a blank. Bo is on a laptop, with C C H N N P U. */
const game = test.extend<{ pair(rules: 'Classic' | 'Family'): Promise<[Scrabble, Scrabble]> }>({
  pair: async ({ host, device }, use) => {
    await use(async (rules) => {
      const { links } = await host('serve', '--seed', '1');
      const ann = await (await device(SCREENS.phone)).arrive(links.joinUrl, 'Ann');
      const bo = await (await device(SCREENS.laptop)).arrive(links.joinUrl, 'Bo');
      for (const { page } of [ann, bo]) await page.evaluate(keepMoments);
      await gather('Scrabble', ann, bo);
      await ann.page.getByRole('radio', { name: new RegExp(`^${rules}`) }).check();
      await ann.press('Start');
      const players = [new Scrabble(ann), new Scrabble(bo)] as const;
      for (const { rackTiles } of players) await expect(rackTiles).toHaveCount(7);
      return [...players];
    });
  },
});

/** Runs in the page. A moment may be gone before a busy machine looks for it, so each is noted as it comes. */
function keepMoments(): void {
  const seen = new Set<Element>();
  new MutationObserver(() => {
    for (const moment of document.querySelectorAll('[data-moment]')) seen.add(moment);
    const noted = [...seen].map(({ textContent }) => textContent.replace(/\s/g, ''));
    sessionStorage.setItem('moments', noted.join(' '));
  }).observe(document.body, { childList: true, subtree: true });
}

const momentsOn = ({ device }: Scrabble) => device.page.evaluate(() => sessionStorage.getItem('moments'));
const marksOn = ({ device }: Scrabble, mark: 'good' | 'bad') => device.page.locator(`[data-mark=${mark}]`);
const widthOf = async (square: Locator) => (await square.boundingBox())!.width;
const glowOn = ({ device }: Scrabble) =>
  device.page.getByRole('group', { name: 'Your rack' }).evaluate((rack) => getComputedStyle(rack, '::before').opacity);

game('Family: the board marks words, zooms, points out hints and cheers', async ({ pair }) => {
  const [ann, bo] = await pair('Family');
  const { keyboard } = ann.device.page;
  await expect.poll(() => momentsOn(bo)).toContain('IisnearesttoA.Annstarts');
  expect([await glowOn(ann), await glowOn(bo)]).toEqual(['1', '0']);

  await test.step('a phone closes in on a word, which is marked as it grows, and draws back after', async () => {
    const whole = await widthOf(ann.square('H8'));
    await keyboard.type('blarm');
    await expect(marksOn(ann, 'bad')).toHaveCount(1);
    await expect(ann.status).toContainText('BLARM is not in the word list.');
    await expect.poll(() => widthOf(ann.square('H8'))).toBeGreaterThan(1.5 * whole);
    for (const square of ['H8', 'M8']) await expect(ann.square(square)).toBeInViewport({ ratio: 0.99 });
    await keyboard.press('Escape');
    await expect.poll(() => widthOf(ann.square('H8'))).toBeCloseTo(whole, 0);

    await ann.type((await ann.think())!);
    await expect(marksOn(ann, 'good')).toHaveCount(1);
    await expectAccessible(ann.device, 'a marked word');
    await ann.device.press('Play 78');
    await expect(ann.square('O15')).toBeInViewport({ ratio: 0.99 });
  });

  await test.step('the rival sees the bingo and its meaning, and each of their words has its own mark', async () => {
    await expect.poll(() => momentsOn(bo)).toContain('Bingo!RAMBLED+78');
    await expect(bo.status).toContainText('Ann played RAMBLED for 78. continue talking');
    await expect.poll(async () => [await glowOn(ann), await glowOn(bo)]).toEqual(['0', '1']);
    // UH down, beside MB: MU is a word, and BH is not.
    await bo.device.tap(bo.square('I4'));
    await bo.device.page.keyboard.type(' uh');
    await expect(marksOn(bo, 'good')).toHaveCount(2);
    await expect(marksOn(bo, 'bad')).toHaveCount(1);
    await bo.device.press('Recall');
    await bo.play((await bo.think())!);
    await expect.poll(() => momentsOn(ann)).toContain('CRUNCH+15');
  });

  await test.step('a hint lights a square, outlasts a tile, and brings the view to its word', async () => {
    await ann.device.press('Hint');
    await expect(ann.device.page.locator('[data-hint]')).toBeInViewport();
    const usual = ann.device.page.viewportSize()!;
    await ann.device.page.setViewportSize({ width: 320, height: 568 });
    const lastPlay = ann.status.getByText('Bo played CRUNCH for 15.');
    await expect(lastPlay).toContainText('crunching');
    expect(await lastPlay.evaluate((line) => line.scrollHeight - line.clientHeight)).toBeLessThan(4);
    await ann.device.page.setViewportSize(usual);
    await ann.device.drag(ann.rackTiles.first(), ann.square('A15'));
    await expect(ann.status).toContainText('through the lit square');
    for (const step of ['More', 'Show me']) await ann.device.press(step);
    const before = await ann.board();
    await ann.device.press('Lay it out');
    await expect(marksOn(ann, 'good').first()).toBeVisible();
    const laid = (await ann.board()).filter(
      ({ row, col }) => !before.some((old) => old.row === row && old.col === col),
    );
    expect(laid).not.toEqual([]);
    for (const tile of laid) await expect(ann.square(tile)).toBeInViewport({ ratio: 0.99 });
  });
});

game('Classic: a word and a phony look alike, and neither goes over the wire', async ({ pair }) => {
  const [ann, bo] = await pair('Classic');
  const { page } = ann.device;
  const frames: string[] = [];
  page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => frames.push(String(payload)));
    socket.on('framereceived', ({ payload }) => frames.push(String(payload)));
  });
  await page.reload();
  await expect(ann.rackTiles).toHaveCount(7);

  const looks: string[][] = [];
  for (const word of ['LAMB', 'LABM']) {
    await page.keyboard.press('Escape');
    await page.keyboard.type(word.toLowerCase());
    await expect(ann.status).toContainText(`${word} 16`);
    const parts = [ann.status, page.locator('[data-score]'), ann.device.button('Play 16')];
    const html = await Promise.all(parts.map((part) => part.evaluate(({ outerHTML }) => outerHTML)));
    looks.push(html.map((part) => part.replace(word, '')));
    await expect(page.locator('[data-mark]')).toHaveCount(0);
  }
  expect(looks[0]).toEqual(looks[1]);

  await ann.device.press('Play 16');
  await expect(bo.status).toHaveText(/Ann played LABM for 16\.\s*$/);
  const sent = frames.map((frame) => (JSON.parse(frame) as { type: string }).type);
  expect(sent).toContain('command');
  expect(sent.filter((type) => ['ask', 'answer', 'judge', 'ruling'].includes(type))).toEqual([]);

  await bo.play((await bo.think((play) => play.score > 16))!);
  await expect.poll(() => momentsOn(bo)).toContain('Botakesthelead');
  await expect(ann.player('Bo').getByRole('img', { name: 'In the lead' })).toBeVisible();
});
