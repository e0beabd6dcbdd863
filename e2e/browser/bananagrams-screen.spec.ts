import type { Locator } from '@playwright/test';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { Bananagrams } from '../harness/browser/bananagrams.ts';
import { SCREENS } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { addComputer, chooseWay, gather, setRules, setSeat } from '../harness/browser/lobby.ts';

/** The text in these elements that is cut short, or runs off the side of the screen. */
function cutOff(found: Locator): Promise<string[]> {
  return found.evaluateAll((all) =>
    all
      .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.getBoundingClientRect().right > innerWidth)
      .map(({ textContent }) => textContent),
  );
}

test('a race with words judged as they are laid: marks, lanes, the lead and a peel', async ({ host, device }) => {
  const { links } = await host('serve', '--seed', '1');
  const ann = new Bananagrams(await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann'));
  const bo = new Bananagrams(await (await device(SCREENS.phone)).arrive(links.joinUrl, 'Bo'));
  const { page } = bo.device;
  await gather('Bananagrams', ann.device, bo.device);
  await setRules(ann.device, { 'Words are judged': 'As you build' });
  await setSeat(ann.device, 'Bo', { 'Tiles dealt': '5 tiles' });
  await expect(page.getByText('Bo is dealt 5 tiles. Everyone else gets 21.')).toBeVisible();
  await ann.device.press('Start');
  await bo.waitForSplit();
  await expect(bo.player('Bo')).toHaveText(/You\s*5 in hand/);
  await expect(ann.player('Bo')).toHaveText(/Bo\s*5 in hand/);

  await test.step('nonsense gets a cross, and Undo outlasts a reload', async () => {
    const nonsense = await bo.buildNonsense();
    await expect.poll(bo.marks).toEqual([`${nonsense} is not in the list`]);
    await expect(bo.holdUp).toContainText(`${nonsense} is not in the word list.`);
    await expect(ann.player('Bo').getByRole('img', { name: 'In the lead' })).toBeVisible();
    await expectAccessible(bo.device, 'a marked grid');
    await page.reload();
    for (let tiles = 0; tiles < 5; tiles++) await bo.device.press('Undo');
    await expect.poll(bo.hand).toHaveLength(5);
  });

  await test.step('good words get ticks, and take the lead', async () => {
    await bo.lay([{ face: (await bo.hand())[0]!, row: 0, col: 0 }]);
    await expect(bo.player('Bo').getByRole('img', { name: 'In the lead' })).toBeVisible();
    expect(await ann.build()).toBe(true);
    await expect.poll(ann.marks).toEqual((await ann.words()).map((word) => `${word} is a word`));
    await expect(page.getByRole('status', { name: 'The lead' })).toContainText('Ann takes the lead');
    expect(await bo.marks()).toEqual([]);
  });

  await test.step('a peel bursts, lets every press through, and shrinks the heap', async () => {
    const heap = page.locator('[data-heap] rect');
    const before = await heap.count();
    for (let peels = 0; peels < 3; peels++) {
      await ann.device.press('Peel');
      await expect.poll(ann.hand).toHaveLength(1);
      const { row, col } = (await ann.grid())[0]!;
      await ann.lay([{ face: (await ann.hand())[0]!, row: row - 1, col }]);
    }
    await expect(page.locator('[data-burst=PEEL]')).toHaveCSS('pointer-events', 'none');
    expect(await heap.count()).toBeLessThan(before);
  });
});

test('a race against computers on a small phone tells nothing early, and cuts nothing off @long', async ({
  host,
  device,
}) => {
  const { links } = await host('--seed', '1');
  const phone = await (
    await device({ ...SCREENS.phone, viewport: { width: 320, height: 568 } })
  ).arrive(links.ownerUrl, 'Ann');
  const [ann, { page }] = [new Bananagrams(phone), phone];
  await gather('Bananagrams', phone);
  await chooseWay(phone, 'Equal shares');
  await addComputer(phone, 'Gentle');
  for (let more = 0; more < 3; more++) await phone.press('Add a computer player');
  await phone.press('Start');
  await ann.waitForSplit();

  // Five shares leave four tiles over, which nobody can draw.
  await expect(page.getByText('in bunch')).toHaveCount(0);
  const counts = page.getByRole('list', { name: 'Players' }).getByText(/^\d+$/);
  await expect(counts).toHaveCount(5);
  expect(await cutOff(counts)).toEqual([]);

  await phone.fromMenu('End game');
  await expect(page.getByRole('dialog').last()).toContainText('The longest good word wins, or nobody if none is laid.');
  await phone.confirm('Cancel');
  await phone.fromMenu('Home');
  await expect(page.getByText('The race is on')).toBeVisible();
  await phone.press(/^Continue/);
  await ann.waitForSplit();

  const nonsense = await ann.buildNonsense();
  await expect(ann.holdUp).toHaveText('Every tile is down. Call Bananas!');
  expect(await ann.marks()).toEqual([]);

  await phone.press('Bananas');
  const inspection = page.getByRole('region', { name: 'Inspection' });
  await expect(inspection).toContainText('Computers accept only words in the list.');
  await expect(phone.button(/accept/i)).toHaveCount(0);
  await expect(inspection.getByText(nonsense)).not.toHaveCount(0);
  expect(await cutOff(inspection.getByText(nonsense))).toEqual([]);
});

test('Solitaire in rounds keeps the finished grid in view, and a hinted word on a phone @long', async ({
  host,
  device,
}) => {
  const { links } = await host('--seed', '1');
  const phone = await (await device(SCREENS.phone)).arrive(links.ownerUrl, 'Ann');
  const [ann, { page }] = [new Bananagrams(phone), phone];
  const between = page.getByRole('region', { name: 'Between rounds' });
  await gather('Bananagrams', phone);
  await chooseWay(phone, 'Solitaire');
  await setRules(phone, { Tiles: '21 tiles', Rounds: '3 rounds', Hints: 'On, in steps' });
  await phone.press('Start');
  await ann.waitForSplit();

  await test.step('the whole of a hint is shown, and its words outlast the first tile', async () => {
    for (const step of ['Hint', 'More', 'Show me']) await phone.press(step);
    const [hint, markers] = [page.getByRole('status', { name: 'Hint' }), page.locator('[aria-label^="Hint at"]')];
    await expect(hint).toContainText('Try ');
    for (const marker of await markers.all()) await expect(marker).toBeInViewport({ ratio: 1 });
    const [words, count, first] = [await hint.innerText(), await markers.count(), markers.first()];
    await phone.drag(ann.inHand((await first.innerText()).trim()), first);
    await expect(markers).toHaveCount(count - 1);
    await expect(hint).toHaveText(words);
    await phone.press('Lay it out');
  });

  while ((await ann.hand()).length > 0) {
    for (const step of ['Hint', 'More', 'Show me', 'Lay it out']) await phone.press(step);
  }
  await expect(between.getByRole('heading')).toHaveText('Bananas! Round 1 of 3 done');
  const [grid, card] = [(await ann.table.boundingBox())!, (await between.boundingBox())!];
  expect(grid.y + grid.height).toBeLessThanOrEqual(card.y);
  for (const tile of await ann.table.locator('[aria-label*=", row "]').all()) await expect(tile).toBeInViewport();
  await expectAccessible(phone, 'Solitaire between rounds');

  const [time] = /\d+:\d\d\.\d/.exec(await between.innerText())!;
  await phone.press('Next round');
  await ann.waitForSplit();
  await expect(page.getByText(`${time} to beat`)).toBeVisible();

  // With a last tile and no dump, the way out is on the table.
  await page.clock.install();
  const hand = (await ann.hand()).slice(1);
  await page.keyboard.type(hand.join(''));
  await expect.poll(ann.hand).toHaveLength(1);
  await expect(phone.button('Give up')).toBeHidden();
  await page.clock.fastForward(20_000);
  await expect(ann.holdUp).toContainText('Stuck, with no dump?');
  await phone.press('Give up');
  await phone.confirm('Give up');
  await expect(between.getByRole('heading')).toHaveText('Round 2 of 3 given up');
});
