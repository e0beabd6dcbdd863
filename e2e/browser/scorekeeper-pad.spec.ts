import { expectAccessible } from '../harness/browser/accessibility.ts';
import { SCREENS } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { Pad } from '../harness/browser/pad.ts';

test('three players keep scores only on a phone, with a forgotten turn, a wrong score and an undo', async ({
  host,
  device,
}) => {
  const { links } = await host('serve');
  const phone = await (await device(SCREENS.phone)).arrive(links.ownerUrl, 'Ann');
  const tv = await device({ viewport: { width: 960, height: 540 } });
  await tv.page.goto(links.joinUrl.replace('#', 'display#'));
  const pad = await new Pad(phone).start('Bo', 'Cy');
  const { page } = phone;
  const totalsAre = (...totals: number[]) => expect(pad.totals).toHaveText(totals.map(String));

  await test.step('a score is three taps, and Cy’s turn is forgotten', async () => {
    await pad.score(1, '22');
    await phone.press('Bingo +50');
    await pad.score(2, '20+4');
    await pad.score(3, '31');
    await pad.score(4, '18');
    await totalsAre(40, 74, 31);
    await expect(new Pad(tv).totals).toHaveText(['40', '74', '31']);
    for (const screen of [phone, tv]) {
      await expect(screen.page.getByRole('grid')).toHaveCount(0);
      await expect(screen.page.getByText(/incomplete/)).toHaveCount(0);
    }
    await expectAccessible(tv, 'the pad on a TV');
  });

  await test.step('it is inserted, and the later turns are shown before they shift', async () => {
    await phone.press('Turn 3');
    await phone.press('Insert before');
    await expect(page.getByRole('textbox', { name: 'Turn 3, Cy' })).toBeVisible();
    await pad.tap('14');
    await page.getByRole('checkbox', { name: /^Shift the later turns/ }).check();
    await expect(page.getByRole('list', { name: 'Other turns that change' }).getByRole('listitem')).toHaveText([
      /Turn 3:\s+Cy’s 31\s+Ann’s 31/,
      /Turn 4:\s+Ann’s 18\s+Bo’s 18/,
    ]);
    await expectAccessible(phone, 'a correction on the pad');
    await phone.press('Enter');
    await totalsAre(53, 92, 14);
  });

  await test.step('a wrong score is corrected, undone and redone', async () => {
    await phone.press('Turn 1');
    await pad.score(1, '28');
    await totalsAre(59, 92, 14);
    await phone.press('Undo the change to turn 1');
    await totalsAre(53, 92, 14);
    await phone.press('Redo the change to turn 1');
    await totalsAre(59, 92, 14);
  });

  await test.step('a word is worked out from its letters', async () => {
    await phone.press('Work out a word');
    await page.getByRole('textbox', { name: 'The word' }).fill('quiz');
    for (const letter of ['1: Q', '4: Z', '4: Z, double letter', '4: Z, triple letter', 'Mark a blank', '2: U']) {
      await phone.confirm(letter);
    }
    await expect(page.getByRole('status', { name: 'The word’s score' })).toHaveText('(20 + 0 + 1 + 10) × 2 = 62');
    await expectAccessible(phone, 'a word being worked out');
    await phone.confirm('Add 62 to the turn');
    await phone.press('Enter');
    await totalsAre(59, 92, 76);
  });

  await phone.press('Pass');
  await test.step('a half-typed score outlives a reload', async () => {
    await page.getByRole('textbox', { name: 'Turn 8,' }).waitFor();
    await pad.tap('2+');
    await page.reload();
    await pad.score(8, '3');
    await totalsAre(59, 97, 76);
  });

  await test.step('the keypad stays in sight on the smallest screens', async () => {
    for (const viewport of [{ width: 320, height: 568 }, { width: 568, height: 320 }, SCREENS.phone.viewport]) {
      await page.setViewportSize(viewport);
      for (const name of ['Menu', 'Enter', '0', 'Work out a word', 'Turn 8']) {
        await expect(phone.button(name)).toBeInViewport({ ratio: 0.9 });
      }
    }
  });

  await test.step('the way is changed in mid-game, and outlives a reload', async () => {
    await phone.press('With the board');
    await page.reload();
    await expect(page.getByRole('grid', { name: 'Board' })).toBeVisible();
    await totalsAre(59, 97, 76);
    await phone.press('Scores only');
  });

  await test.step('the leftovers end the game, and are remembered after Play on', async () => {
    await phone.press('End game');
    await page.getByRole('textbox', { name: 'Ann’s tiles' }).fill('q');
    await page.getByRole('textbox', { name: 'Bo’s tiles' }).fill('zx');
    await phone.confirm('Work out the result');
    await expect(tv.page.getByRole('heading', { level: 1 })).toHaveText('Cy wins');
    await page.getByRole('dialog', { name: 'Cy wins' }).waitFor();
    await phone.confirm('Review the game');
    await expect(page.getByRole('slider', { name: /^Chart of the scores/ })).toBeVisible();
    await expect(page.getByText('No move can be graded')).toBeVisible();
    await phone.press('Back to the result');
    await phone.confirm('Close');
    await totalsAre(49, 79, 104);
    await phone.fromMenu('Play on');
    await phone.press('End game');
    await expect(page.getByRole('textbox', { name: 'Bo’s tiles' })).toHaveValue('Z X');
  });
});
