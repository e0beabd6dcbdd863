import { expectAccessible } from '../harness/browser/accessibility.ts';
import { SCREENS } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { enter, gatherWithBo, keepScore, setRules } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { move, scrabbleOn } from '../harness/scrabble-moves.ts';

test('the board stays in sight, the scores count up, and the other game keeps the seats', async ({ host, device }) => {
  const { links } = await host('serve', '--seed', '1');
  const phone = await device({ ...SCREENS.phone, reducedMotion: 'no-preference' });
  const { page } = phone;
  await page.clock.install();
  const ann = new Scrabble(await phone.arrive(links.ownerUrl, 'Zoë 🦊'));
  const bo = await gatherWithBo('Scrabble', phone, links.joinUrl);
  await setRules(phone, { 'Who starts': 'Zoë 🦊' });
  await phone.press('Start');
  await expect(ann.rackTiles).toHaveCount(7);
  await ann.play((await ann.think())!, 'tap');
  await bo.until(() => scrabbleOn(bo).toMove === 1);

  // With the date fixed, the time to pause at cannot have gone by.
  const now = await page.evaluate(() => Date.now());
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  const fetched = page.waitForResponse(/ResultDialog.*\.js/);
  await bo.must(move(bo, 'resign'));
  await phone.button('Result and rematch').waitFor();
  await fetched;
  const result = page.getByRole('dialog', { name: 'Zoë 🦊 wins' });
  await page.clock.runFor(1000);
  await expect(result).toBeHidden();

  await page.clock.runFor(1000);
  await result.waitFor();
  await page.clock.runFor(300);
  const winner = result.getByRole('list', { name: 'How everyone did' }).getByRole('listitem').first();
  const score = winner.getByRole('strong').last();
  const total = scrabbleOn(bo).result!.tallies[0]!.total;
  expect(Number(await score.getAttribute('data-count'))).toBeGreaterThan(0);
  expect(Number(await score.getAttribute('data-count'))).toBeLessThan(total);
  await page.clock.setSystemTime(now);
  await page.clock.resume();
  await expect(score).not.toHaveAttribute('data-count');
  await expect(score).toHaveText(String(total));
  await expect(result.locator('.letter')).toHaveText(['Z', 'O', 'Ë', '🦊']);
  await expect(winner).toContainText('Best play of the game');

  await phone.confirm('Play Bananagrams');
  await bo.until(() => bo.view.table?.nextTable);
  expect(bo.view.table!.nextTable).toMatchObject({ kind: 'bananagrams', seats: [{ name: 'Zoë 🦊' }, { name: 'Bo' }] });
  bo.drop();
});

test('a rude word earns its distinction unseen, and the sums are one tap away @long', async ({ host, device }) => {
  const laptop = await (await device(SCREENS.laptop)).arrive((await host()).links.ownerUrl, 'Ann');
  await keepScore(laptop, 'Bo');
  await enter(laptop, 1, '8h shit\n');
  await enter(laptop, 2, 'k8 toe\n');
  await enter(laptop, 3, '');
  await laptop.press('End game');
  await laptop.confirm('Work out the result');

  const result = laptop.page.getByRole('dialog', { name: 'Ann wins' });
  const lines = result.getByRole('list', { name: 'How everyone did' });
  await expect(lines.getByRole('img', { name: 'TOE' })).toBeVisible();
  await expect(lines.getByRole('listitem').first()).toHaveText(/^\s*Ann\s+Best play of the game\s+14 points\s+14\s*$/);
  await expect(result.getByRole('table')).toBeHidden();
  await laptop.confirm('The sums');
  await expect(result.getByRole('cell')).toHaveText(['14', '+0', '14', '3', '+0', '3']);
  await expectAccessible(laptop, 'a result with its sums');

  await test.step('a higher score in the rematch is a personal best', async () => {
    await laptop.confirm('Rematch');
    await laptop.press('Start');
    await enter(laptop, 1, '30\n');
    await enter(laptop, 2, '40\n');
    await enter(laptop, 3, '');
    await laptop.press('End game');
    await laptop.confirm('Work out the result');
    const rematch = laptop.page.getByRole('dialog', { name: 'Bo wins' });
    await expect(rematch).toContainText(/Bo\s+A personal best\s+Their highest score, up from 3\b/);
    await expect(rematch.getByRole('listitem', { name: /: 1 win$/ })).toHaveCount(2);
  });
});
