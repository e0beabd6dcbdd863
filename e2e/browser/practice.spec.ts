import { writeFileSync } from 'node:fs';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { SCREENS } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { overWifi } from '../harness/host-process.ts';

const WORDS = ['QI', 'QAT', 'AT', 'AN'];

test('a drill is finished by touch and by keys, and a rated game starts in one tap', async ({ host, device }, info) => {
  const words = info.outputPath('words.txt');
  writeFileSync(words, WORDS.join('\n'));
  const { links } = await host('serve', '--words', words);
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Ann');
  const { page } = phone;
  const card = page.getByRole('region', { name: 'Card' });
  await phone.press('Practice');
  await expect(phone.button(/^Likely bingos/)).toContainText('no seven-tile word');
  await expectAccessible(phone, 'practice');

  await test.step('a card that goes wrong comes round again', async () => {
    await phone.press(/^Q without U/);
    for (const letter of 'QI') await phone.press(letter);
    await phone.press('Check');
    await expect(card).toContainText('Right!');
    await phone.press('Next');

    await expect(phone.button('T')).toBeVisible();
    await phone.typeLetters('TAQ');
    await phone.pressKeyAgain('Enter');
    await expect(card).toContainText('TAQ is not in the word list.');
    await expect(card.getByRole('img', { name: 'QAT' })).toBeVisible();
    await phone.pressKeyAgain('Enter');
    await expect(card).toContainText('Once more');
    await phone.typeLetters('QAT');
    await phone.pressKeyAgain('Enter');
    await expect(card).toContainText('Right!');
    await phone.pressKeyAgain('Enter');
    await expect(page.getByRole('region', { name: 'Result' })).toContainText(/1 of 2 right.*1 card due tomorrow/s);
  });

  await test.step('the host remembers', async () => {
    await phone.press('Done');
    await page.reload();
    await expect(phone.button(/^Q without U/)).toContainText('2 of 2 seen');
  });

  await phone.press('Play Chip');
  await expect(phone.button('Shuffle')).toBeVisible();
});
