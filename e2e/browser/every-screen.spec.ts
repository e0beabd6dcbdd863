// Walks through the screens at 320 px. In the made-up language nothing may be in English, and in none may text overflow.
import { TRANSLATED } from '../../scripts/messages/catalogues.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import { act, bananagramsOn, bananagramsOptions } from '../harness/bananagrams-moves.ts';
import { SCREENS, type Device } from '../harness/browser/device.ts';
import { test } from '../harness/browser/fixtures.ts';
import { withHistory } from '../harness/browser/history.ts';
import { Foreigner, MADE_UP } from '../harness/browser/translation.ts';
import { SocketClient } from '../harness/clients.ts';
import { playEveryKind } from '../harness/history.ts';
import type { HostProcess } from '../harness/host-process.ts';
import { classic, move, openingPlay } from '../harness/scrabble-moves.ts';

/**
 * A step is a path to open, or the message of a button to press. After `>` come keys to type in a field, and after `#`
 * keys for the board. After `=` comes a radio button to choose, after `?` a button to wait for, and after `!` a text.
 */
type Walk = readonly string[];

const SMALL_PHONE = { ...SCREENS.phone, viewport: { width: 320, height: 568 } };
const TV = { viewport: { width: 1280, height: 720 } };
const NAMES = ['Ann', 'Bo', 'Zoë', 'Olga', 'Maple Street'];
const FLAGS = ['serve', '--seed', '1'];
/** This button's step looks at the page on paper. */
const PRINT = 'Score sheet';
const PAPER = { width: 718, height: 1047 };

// prettier-ignore
const MAIN: Walk = [
  'Settings', 'Close', 'New game of {title}', 'Add a computer player', 'Start', '?Shuffle', 'Menu',
  '/new/bananagrams', 'Add a computer player', 'Start', '?Peel',
];

// prettier-ignore
const WALKS: Record<string, Walk> = {
  'the house': [
    'Your name and face', 'Close', 'More', '/invite', '/house', 'Change {name}', '/house/words', '/house/backup',
    '/house/report', '/table/99',
  ],
  'words': [
    '/dictionary', '>jog\n', 'Anagrams', '>aeinrst\n', 'Pattern', '>q?t\n', 'Two letters', '/judge', '>jog zzq\n',
    '/puzzles', 'Play', '/practice', 'Two-letter words', '/practice', 'Hooks', '/practice', 'Likely bingos',
    '/practice', 'Your missed plays', '/learn', '/learn/scrabble', '/learn/bananagrams',
  ],
  'history': [
    '/history', '/history/games/1', '/history/games/2', '/history/games/6', '/history/games/7', '/history/people',
    '/history/people/1', '/history/fame', '/table/1', 'The sums', '/table/1/review', '?Show the best', 'Show the best',
    '/table/2', '/table/4', '/table/6', '/table/7',
  ],
  'Scrabble': [
    'Play the computer', '/new/scrabble', 'Options for {name}', 'Done', 'Add a player on this device', 'Close',
    'Add a computer player', 'Words: {name}', 'Done', 'More rules', 'Done', 'Read these rules', 'Close', 'Start',
    '?Shuffle', 'Play', 'Hint', 'Exchange', 'Close', 'Pass', 'Cancel', 'Menu', 'Rules', 'Close', 'Menu', 'Pause',
    'Resume', 'Menu', 'More', 'Add a word', 'Close', 'Menu', 'More', 'Resign', 'Resign', '?The sums',
  ],
  'challenges and the printed sheet': [
    '/new/scorekeeper', '>Bo\n', 'Start', '?With the board', 'With the board', '>8H JOG\n', 'Challenge',
    '!{name} challenged {word}: it is good, so {name} loses a turn.', 'Overrule', '!Overruled by the table.', 'OK',
    'Menu', 'Share', PRINT, '/table/1', PRINT,
    '/new/scrabble', 'Add a player on this device', '>Bo\n', '=Classic', 'Start', 'I’m {name}: show my tiles',
    '?Shuffle', '#zyxwvutsrqponmlkjihgfedcba\n', 'I’m {name}: show my tiles', 'Challenge', 'Challenge',
    '!{name} challenged {word}: no good, so it comes off.', '{bagSize} in the bag. Show moves and unseen tiles',
  ],
  'Bananagrams': [
    '/new/bananagrams', 'Options for {name}', 'Done', 'More rules', 'Done', 'Read these rules', 'Close', 'Start',
    '?Say my words', 'Say my words', 'Peel', 'Select', 'Menu', 'Rules', 'Close', 'Menu', 'Give up', 'Give up', '?Home',
  ],
  'real tiles': [
    '/clock', 'Set the clock', '/new/scorekeeper', '>Bo\n', 'More rules', 'Done', 'Start', '?Scores only', '>24\n',
    'Work out a word', 'Close', 'Challenge', 'Close', 'With the board', 'Menu', 'Corrections',
    '/new/companion', '>Bo\n', 'Start', 'Change the way', 'Close', 'Count down', '?Bananas!', 'Bananas!',
  ],
};

async function arrive(device: Device, { links }: HostProcess, language: string): Promise<Foreigner> {
  const ann = await Foreigner.at(device, language, NAMES);
  await device.page.goto(links.ownerUrl);
  await ann.find('textbox', 'Your name').waitFor();
  await ann.expectTranslated('the welcome');
  await ann.introduce('Ann');
  await ann.expectTranslated('the home screen');
  return ann;
}

async function take(ann: Foreigner, step: string): Promise<void> {
  const { page } = ann.device;
  if (step.startsWith('/')) {
    await page.goto(new URL(step, page.url()).href);
    await page.getByRole('button').first().waitFor();
  } else if (step.startsWith('>')) await page.getByRole('textbox').first().pressSequentially(step.slice(1));
  else if (step.startsWith('#')) await page.keyboard.type(step.slice(1));
  else if (step.startsWith('=')) await ann.find('radio', step.slice(1)).check();
  else if (step.startsWith('!')) await waitForText(ann, step.slice(1));
  else if (step.startsWith('?')) await ann.find('button', step.slice(1)).waitFor();
  // Even one that would only say why it cannot be pressed.
  else await ann.find('button', step).dispatchEvent('click');
  await ann.expectTranslated(`${new URL(page.url()).pathname} after ${step}`);
  if (step === PRINT) await lookAtPaper(ann);
}

function waitForText(ann: Foreigner, message: string): Promise<void> {
  return ann.device.page.getByText(ann.says(message)).first().waitFor();
}

async function lookAtPaper(ann: Foreigner): Promise<void> {
  const { page } = ann.device;
  await page.setViewportSize(PAPER);
  await page.emulateMedia({ media: 'print' });
  await page.getByRole('article', { name: ann.says(PRINT) }).waitFor();
  await ann.expectTranslated('the printed sheet');
  await page.emulateMedia({ media: 'screen' });
  await page.setViewportSize(SMALL_PHONE.viewport);
}

async function switchOn(device: Device, { links }: HostProcess, language: string): Promise<Foreigner> {
  const tv = await Foreigner.at(device, language, NAMES);
  await device.page.goto(links.joinUrl.replace('/#', '/display#'));
  return tv;
}

test('the main screens in a made-up language', async ({ host, device }) => {
  const ann = await arrive(await device(SMALL_PHONE), await host(...FLAGS), MADE_UP);
  for (const step of MAIN) await take(ann, step);
});

for (const language of [MADE_UP, ...TRANSLATED]) {
  for (const [name, walk] of Object.entries(WALKS)) {
    test(`${name} in ${language}, with a TV looking on @long`, async ({ host, device }) => {
      const house = await withHistory(await host(...FLAGS, '--language', 'english'), playEveryKind);
      const ann = await arrive(await device(SMALL_PHONE), house, language);
      const tv = await switchOn(await device(TV), house, language);
      for (const step of walk) {
        await take(ann, step);
        if (/^[/?!]/.test(step)) await tv.expectTranslated(`the TV after ${step}`);
      }
    });
  }

  test(`votes and requests in ${language}, with a TV looking on @long`, async ({ host, device }) => {
    const house = await host(...FLAGS, '--language', 'english');
    const ann = await arrive(await device(SMALL_PHONE), house, language);
    const tv = await switchOn(await device(TV), house, language);
    const bo = await SocketClient.join(house.links.joinUrl, 'Bo');
    const zoe = await SocketClient.join(house.links.joinUrl, 'Zoë');
    const walk = async (...steps: Walk): Promise<void> => {
      for (const step of steps) {
        await take(ann, step);
        await tv.expectTranslated(`the TV after ${step}`);
      }
    };
    const answer = async (question: Command, button: string): Promise<void> => {
      await bo.must(question);
      await walk(`?${button}`, button);
      await bo.until(() => bo.view.table?.vote?.declinedBy !== null);
    };

    const table = (await bo.must({ type: 'open-table', kind: 'scrabble', options: classic() })).table!;
    await bo.watch({ at: 'table', table });
    const owner = bo.view.lobby!.people.find(({ name }) => name === 'Ann')!;
    await answer({ type: 'offer-seat', table, device: owner.id }, 'Take the seat');
    await walk('?Start', 'Start', '?Shuffle');
    await bo.until(() => bo.view.table?.game);
    await bo.must(openingPlay(bo));
    await answer(move(bo, 'take-back'), 'No');
    await answer({ type: 'propose-word', table, seat: 0, word: 'floob', forGood: true }, 'Agree');
    await walk('Menu', 'More', 'Add a word', '>zzq\n', '?Withdraw');
    await bo.until(() => bo.view.table?.vote?.proposer === 1);
    await bo.must({ type: 'vote', table, vote: bo.view.table!.vote!.id, agree: false });
    await walk('!{name} said no.');
    await zoe.must({ type: 'claim', table, seat: 1 });
    await walk('?Give the seat', 'No');
    await answer(move(bo, 'stop'), 'Agree');

    const options = bananagramsOptions({ way: 'no-peeling' });
    const next = (await bo.must({ type: 'rematch', table, kind: 'bananagrams', options })).table!;
    await bo.watch({ at: 'table', table: next });
    await walk('?Join the next game', 'Join the next game', '?Start', 'Start');
    await bo.until(() => bo.view.table?.game && bananagramsOn(bo).phase === 'playing');
    await answer({ type: 'propose', table: next, seat: 0, command: { type: 'stop' } }, 'No');
    const tiles = bananagramsOn(bo).layout!.hand.map(({ id }, col) => ({ tile: id, to: { row: 0, col } }));
    await bo.must(act(bo, { type: 'move', tiles }));
    await bo.must(act(bo, { type: 'bananas' }));
    await walk('?Accept {words}');
    await answer({ type: 'propose', table: next, seat: 0, command: { type: 'accept-words', seat: 0 } }, 'Agree');
    await walk('?Rematch');
    for (const client of [bo, zoe]) client.drop();
  });
}
