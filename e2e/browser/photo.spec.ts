import { chromium, type Response } from '@playwright/test';
import type { Picture } from '../../electron/host/photo/common/picture.ts';
import { READER_DEADLINE_MS } from '../../electron/host/photo/reader.ts';
import { drawPhoto, jpegOf, type Scene } from '../../electron/host/photo/testing/drawn-photo.ts';
import { TRANSLATED } from '../../scripts/messages/catalogues.ts';
import { range } from '../../shared/base/lists.ts';
import { readingOf } from '../../shared/scrabble/scorekeeper/testing/photos.ts';
import { Table } from '../../shared/scrabble/scorekeeper/testing/table.ts';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { Device, SCREENS } from '../harness/browser/device.ts';
import { FakeWebcam } from '../harness/browser/fake-webcam.ts';
import { expect as expectSoon, test } from '../harness/browser/fixtures.ts';
import { launchOptions } from '../harness/browser/launch.ts';
import { keepScore } from '../harness/browser/lobby.ts';
import { Pad } from '../harness/browser/pad.ts';
import { Foreigner, MADE_UP } from '../harness/browser/translation.ts';

// On a busy machine, starting the reader and reading a photo may take all the time that the host allows.
test.use({ actionTimeout: READER_DEADLINE_MS + 10_000 });
const expect = expectSoon.configure({ timeout: READER_DEADLINE_MS + 10_000 });

/** Worth 10, 7, 14 and 14. */
const GAME = ['8F CAT', 'H8 TO?WED', '12G ADZE', 'F5 EPIC'];

function photoOf(plays: readonly string[], scene: Partial<Scene> = {}): Picture {
  const faces = readingOf(new Table().after(...plays).view.board).map(({ face }) => face ?? '.');
  const rows = range(15).map((row) => faces.slice(15 * row, 15 * row + 15));
  return drawPhoto(rows, scene);
}

async function send(device: Device, button: string, photo: Picture | Buffer): Promise<void> {
  const [chooser] = await Promise.all([device.page.waitForEvent('filechooser'), device.press(button)]);
  const buffer = Buffer.isBuffer(photo) ? photo : jpegOf(photo);
  await chooser.setFiles({ name: 'board.jpg', mimeType: 'image/jpeg', buffer });
}

async function nameBlank(device: Device, letter: string): Promise<void> {
  await device.press('Name the blank');
  await device.press(letter, device.page.getByRole('dialog', { name: 'Which letter is the blank?' }));
}

async function tapSquare(device: Device, col: number, row: number): Promise<void> {
  const { x, y, width } = (await device.button('Mend a square').boundingBox())!;
  await device.tap({ x: x + ((col + 0.5) * width) / 15, y: y + ((row + 0.5) * width) / 15 });
}

function photoRequest({ page }: Device, method: 'GET' | 'POST'): Promise<Response> {
  return page.waitForResponse((answer) => answer.url().includes('/photos/') && answer.request().method() === method);
}

const headingOf = ({ page }: Device) => page.getByRole('heading', { level: 1 });

test('a phone scores turns from photos, with a retake, a mend, a blank and an undo', async ({ host, device }) => {
  const { links } = await host('serve');
  const phone = await (await device(SCREENS.phone)).arrive(links.ownerUrl, 'Ann');
  const { totals } = await new Pad(phone).start('Bo');
  await expect(phone.button('Webcam')).toHaveCount(0);

  await test.step('a photo that cuts off the board says so', async () => {
    await send(phone, 'Photo', photoOf(GAME.slice(0, 1), { shift: { x: 330, y: 0 } }));
    await expect(headingOf(phone)).toHaveText('Part of the board is cut off');
  });

  await test.step('a square is mended, and that turn is undone', async () => {
    await send(phone, 'Take another photo', photoOf(GAME.slice(0, 1), { turn: 95 }));
    await phone.button('Enter 10 for Ann').waitFor();
    await tapSquare(phone, 5, 7);
    await phone.press('H', phone.page.getByRole('dialog', { name: 'What is on F8?' }));
    await phone.press('Enter 12 for Ann');
    await expect(totals).toHaveText(['12', '0']);
    await phone.press('Undo Ann’s 12');
    await expect(totals).toHaveText(['0', '0']);
  });

  await test.step('three turns come from one photo, once the blank has its letter', async () => {
    await send(phone, 'Photo', photoOf(GAME.slice(0, 3)));
    await nameBlank(phone, 'W');
    await expectAccessible(phone, 'a proposal');
    await phone.press('Enter 3 new turns');
    await expect(totals).toHaveText(['24', '7']);
  });
});

test('a webcam proposes each play once, and lets go of the camera @long', async ({ host }) => {
  const webcam = new FakeWebcam(photoOf(GAME.slice(0, 1)));
  const [{ links }, browser] = await Promise.all([
    host('serve'),
    chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...webcam.args] }),
  ]);
  try {
    const laptop = await Device.open(browser, { ...SCREENS.laptop, reducedMotion: 'reduce' });
    const { page } = await laptop.arrive(links.ownerUrl, 'Ann');
    await keepScore(laptop, 'Bo');
    const warmUp = photoRequest(laptop, 'GET');
    await laptop.press('Webcam');
    expect((await warmUp).status()).toBe(200);
    await expect(page.getByText('The board is in view')).toBeVisible();
    const stream = await page
      .locator('dialog video')
      .evaluateHandle((video: HTMLVideoElement) => video.srcObject as MediaStream);
    await laptop.confirm('Watch the board');
    await laptop.press('Enter 10 for Ann');

    webcam.show(photoOf(GAME.slice(0, 2)));
    await laptop.button('Name the blank').waitFor();
    await laptop.press('Back to the sheet');

    await test.step('what was put away is not brought up again when the board is nudged', async () => {
      const read = photoRequest(laptop, 'POST');
      webcam.show(photoOf(GAME.slice(0, 2), { shift: { x: 2, y: 0 } }));
      await (await read).finished();
      await laptop.press('Webcam');
      await laptop.confirm('Show what it reads');
    });
    await nameBlank(laptop, 'W');
    await laptop.press('Enter 7 for Bo');
    await expect(page.getByRole('textbox', { name: 'Turn 3, Ann' })).toBeFocused();

    await laptop.fromMenu('Home');
    await expect.poll(() => stream.evaluate(({ active }) => active)).toBe(false);
    expect(laptop.errors).toEqual([]);
  } finally {
    await browser.close();
    webcam.close();
  }
});

for (const [why, args] of [
  ['The camera is not allowed', ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream=deny']],
  ['No camera was found', ['--use-fake-device-for-media-stream=device-count=0', '--use-fake-ui-for-media-stream']],
] as const) {
  test(`a webcam that cannot be had says why: ${why} @long`, async ({ host }) => {
    const { links } = await host('serve');
    const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...args] });
    try {
      const laptop = await (await Device.open(browser, SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
      await keepScore(laptop, 'Bo');
      await laptop.press('Webcam');
      await expect(laptop.page.getByText(why)).toBeVisible();
      await laptop.confirm('Close');
      await expect(laptop.button('Webcam')).toHaveAttribute('aria-pressed', 'false');
    } finally {
      await browser.close();
    }
  });
}

test('a photo begins a sheet in mid-game, fills in a score and strikes off a play @long', async ({ host, device }) => {
  const { links } = await host('serve');
  const phone = await (await device(SCREENS.phone)).arrive(links.ownerUrl, 'Ann');
  const pad = await new Pad(phone).start('Bo');
  const { page } = phone;
  const other = await (await device(SCREENS.phone)).arrive(links.joinUrl, 'Cy');
  await other.page.goto(page.url());

  await test.step('a file that is no picture is refused', async () => {
    await send(phone, 'Photo', Buffer.from('A shopping list, and nothing else at all.'));
    await expect(headingOf(phone)).toHaveText('That file is not a picture');
    await expectAccessible(phone, 'a refused photo');
  });

  await test.step('the sheet begins from the board as it lies', async () => {
    await send(phone, 'Retake', photoOf(GAME.slice(0, 3)));
    await nameBlank(phone, 'W');
    await phone.choose('How to begin', 'Begin from here');
    await page.getByRole('textbox', { name: 'Ann’s score so far' }).fill('120');
    await page.getByRole('textbox', { name: 'Bo’s score so far' }).fill('95');
    await phone.choose('Who plays next?', 'Bo');
    await expectAccessible(phone, 'a start in mid-game');
    await phone.press('Play on from here');
    await expect(pad.totals).toHaveText(['120', '95']);
  });

  await test.step('a score that another device writes meanwhile gets its word, and stays unless asked', async () => {
    await send(phone, 'Photo', photoOf(GAME));
    await phone.button('Enter 14 for Bo').waitFor();
    await new Pad(other).score(3, '11');
    await expect(page.getByText('The sheet has changed since this photo was taken.')).toBeVisible();
    await expect(page.getByText('11 is written. The tiles come to 14.')).toBeVisible();
    await phone.press('Fill in the board');
    await expect(pad.totals).toHaveText(['120', '106']);
  });

  await test.step('a play that has left the board is struck off', async () => {
    await send(phone, 'Photo', photoOf(GAME.slice(0, 3)));
    await expect(headingOf(phone)).toHaveText('EPIC is not on the board');
    await phone.press('Challenged off');
    await expect(headingOf(phone)).toHaveText('Nothing new');
    await phone.press('Done');
    await expect(pad.totals).toHaveText(['120', '95']);
  });
});

for (const language of [MADE_UP, ...TRANSLATED]) {
  test(`the screens of a photo and a webcam, at 320 px in ${language} @long`, async ({ host, device }) => {
    const { links } = await host('serve', '--language', 'english');
    const narrow = await device({ viewport: { width: 320, height: 568 } });
    const { page } = narrow;
    const ann = await Foreigner.at(narrow, language, ['Ann', 'Bo']);
    await page.goto(links.ownerUrl);
    await ann.introduce('Ann');
    await ann.press('Scrabble scorekeeper');
    await ann.find('textbox', 'Add a player by name').pressSequentially('Bo\n');
    await page.getByRole('listitem', { name: 'Bo' }).waitFor();
    await ann.press('Start');

    async function see(heading: string): Promise<void> {
      await ann.find('heading', heading).waitFor();
      await ann.expectTranslated(heading);
    }
    async function show(photo: Picture | Buffer, heading: string): Promise<void> {
      const buffer = Buffer.isBuffer(photo) ? photo : jpegOf(photo);
      await page.locator('input[type=file]').setInputFiles({ name: 'board.jpg', mimeType: 'image/jpeg', buffer });
      await see(heading);
    }

    await ann.press('Webcam');
    await see('Aim the webcam');
    await ann.press('Close');

    await show(Buffer.from('A shopping list, and nothing else at all.'), 'That file is not a picture');
    await show(photoOf(GAME.slice(0, 1), { shift: { x: 330, y: 0 } }), 'Part of the board is cut off');

    await show(photoOf(GAME.slice(0, 3)), 'Is this the right order?');
    await ann.press('Name the blank');
    await see('Which letter is the blank?');
    await narrow.confirm('W');
    await ann.find('radio', 'Begin from here').click();
    await see('A game under way');
    await ann.find('radio', 'Score every turn').click();
    await ann.press('Move {word}');
    await see('Is this the right order?');
    await narrow.press(/ 3 /); // Enter 3 new turns

    await ann.find('textbox', 'Turn {number}, {name}').pressSequentially('11\n');
    await show(photoOf(GAME), 'Is this right?');
    await ann.press('Mend a square');
    await see('What is on {square}?');
    await ann.press('Close', 'Fill in the board');

    await ann.find('textbox', 'Turn {number}, {name}').waitFor();
    await show(photoOf(GAME.slice(0, 3)), '{word} is not on the board');
    await ann.press('Taken back');
    await see('Nothing new');
  });
}
