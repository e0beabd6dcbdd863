import assert from 'node:assert/strict';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import type { Square } from '../../../shared/grid/grid.ts';
import { columnName } from '../../../shared/scrabble/board.ts';
import { bananagramsOn } from '../../harness/bananagrams-moves.ts';
import { longestPlay, type Play } from '../../harness/browser/plays.ts';
import type { Links } from '../../harness/cli.ts';
import { HostProcess } from '../../harness/host-process.ts';
import { SocketClient } from '../../harness/clients.ts';
import { eventually } from '../../harness/eventually.ts';
import { classic, move, scrabbleOn } from '../../harness/scrabble-moves.ts';
import { ENGINES, SIZES, type TourOptions } from './drivers.ts';
import { Screen } from './screen.ts';

// One browser's tour. It is a separate program, so that it can run on the lab's machine with the host and the browser.

const TEXT_BOX = 'input:not([type=radio])';
const RACK = '[aria-label="Your rack"] button';
const HAND = '[aria-label="Your hand"] button';

/** Bo, in the browser, joins Ann's house and plays her at both games. Ann's bare socket tells what the host has had. */
async function visit(bo: Screen, { url, joinUrl, ownerUrl }: Links): Promise<void> {
  const ann = await SocketClient.join(ownerUrl, 'Ann');
  await bo.open(joinUrl);
  assert.equal(
    await bo.driver.evaluate('isSecureContext'),
    false,
    'The origin must be as insecure as a phone finds it',
  );
  await bo.click(TEXT_BOX);
  await bo.driver.type('bo');
  await bo.inspect('door');
  await bo.press('Let’s play');
  await bo.shows('New game');
  await bo.inspect('home');

  await sitDown(ann, bo, 'Scrabble', classic());
  await scrabble(ann, bo);
  await bo.open(`${url}display`);
  await bo.shows('played');
  await bo.inspect('display');

  await ann.must(move(ann, 'resign'));
  await visitLazyPages(bo, url);

  await bo.open(url);
  await sitDown(ann, bo, 'Bananagrams');
  await bananagrams(ann, bo);
  ann.drop();
}

/** The pages that are fetched only when they are wanted. */
async function visitLazyPages(bo: Screen, url: string): Promise<void> {
  await bo.open(`${url}dictionary`);
  await bo.click(TEXT_BOX);
  await bo.driver.type('mice');
  await bo.press('Look up');
  await bo.shows('small rodents');
  await bo.inspect('dictionary');

  for (const [name, path, text] of [
    ['result', 'table/1', 'wins'],
    ['history', 'history', 'Scrabble'],
    ['replay', 'history/games/1', 'Scrabble'],
    ['person', 'history/people/1', 'Ann'],
    ['lesson', 'learn/scrabble', 'HOME'],
  ] as const) {
    await bo.open(url + path);
    await bo.shows(text);
    await bo.inspect(name);
  }
}

async function sitDown(ann: SocketClient, bo: Screen, game: 'Scrabble' | 'Bananagrams', options?: unknown) {
  const kind = game === 'Scrabble' ? 'scrabble' : 'bananagrams';
  const table = (await ann.must({ type: 'open-table', kind, options })).table!;
  await ann.watch({ at: 'table', table });
  await bo.press(`Join: ${game}`);
  await bo.find('button', 'Start');
  await bo.inspect(`${kind}-set-up`);
  await bo.press('Start');
  await eventually('the start', () => ann.view.table?.game);
}

/** He drags one play, and types the next. */
async function scrabble(ann: SocketClient, bo: Screen): Promise<void> {
  const squareAt = ({ row, col }: Square) => bo.find('[role=gridcell]', `${columnName(col)}${row + 1}`);
  async function drag({ tiles }: Play): Promise<void> {
    for (const tile of tiles) await bo.drag(await bo.find(RACK, tile.face), await squareAt(tile));
  }
  async function type({ tiles, direction }: Play): Promise<void> {
    await bo.driver.stroke([await squareAt(tiles[0]!)]);
    await bo.driver.type(`${direction === 'down' ? ' ' : ''}${tiles.map(({ face }) => face.toLowerCase()).join('')}`);
  }

  let points = 0;
  for (const lay of [drag, type]) {
    const hers = longestPlay(scrabbleOn(ann).board, scrabbleOn(ann).rack!);
    await ann.must(hers ? move(ann, 'play', { tiles: hers.tiles }) : move(ann, 'pass'));
    await bo.shows('Your turn');
    const letters = (await bo.labels(RACK)).filter((label) => label.length === 1);
    const his = longestPlay(scrabbleOn(ann).board, letters)!;
    await lay(his);
    await bo.find('button', `Play ${his.score}`);
    await bo.inspect(`scrabble-${lay.name}`);
    await bo.press('Play ');
    points += his.score;
    await eventually(`${his.word} at the host`, () => scrabbleOn(ann).scores[1] === points);
    await bo.shows('Ann’s turn');
  }
}

/** He drags one tile, types the rest in a row, and peels. */
async function bananagrams(ann: SocketClient, bo: Screen): Promise<void> {
  const laid = (count: number) =>
    eventually(`${count} tiles laid`, () => bananagramsOn(ann).players[1]!.onGrid === count);
  const hand = async () =>
    (await bo.labels(HAND))
      .map((label) => label.split(', '))
      .map(([face, count = '1']) => face!.repeat(parseInt(count)));
  await eventually('Split', async () => /^[A-Z]{21}$/.test((await hand()).join('')));

  const middle = await bo.find('[aria-label="Middle of the table"]');
  await bo.drag(await bo.find(HAND), middle);
  await laid(1);
  const width = await bo.driver.evaluate<number>(
    `document.querySelector('[aria-label="Middle of the table"]').getBoundingClientRect().width`,
  );
  await bo.inspect('bananagrams-drag');
  const { x, y } = await bo.find('[aria-label="Middle of the table"]');
  await bo.driver.stroke([{ x: x + width, y }]);
  await bo.driver.type((await hand()).join('').toLowerCase());
  await laid(21);
  await bo.press('Peel');
  await eventually('the peel', async () => bananagramsOn(ann).peels === 1 && (await hand()).length === 1);
  await bo.inspect('bananagrams-peel');
}

const { engine, size, seed, address, scratch, pictures, absenceMs }: TourOptions = JSON.parse(process.argv[2]!);
const host = new HostProcess(['serve', '--seed', String(seed)], {
  address,
  folder: mkdtempSync(join(scratch, 'house-')),
});

/** In seconds. A browser that has been refused for a while makes each new socket wait longer than the last. */
async function timeReconnection(): Promise<number> {
  await host.kill();
  await screen.shows('Reconnecting');
  await wait(absenceMs);
  await host.start();
  const ready = performance.now();
  await screen.shows('Tilehouse was restarted');
  return (performance.now() - ready) / 1000;
}

const { links } = await host.start();
const driver = await ENGINES[engine].open(SIZES[size]);
const screen = new Screen(driver, join(pictures, `${engine}-${size}`));
try {
  await visit(screen, links);
  const width = await driver.evaluate('innerWidth');
  console.log(
    JSON.stringify({
      version: driver.version,
      width,
      screens: screen.picturesTaken,
      backAfter: await timeReconnection(),
    }),
  );
} catch (error) {
  await screen.snap('failure');
  throw error;
} finally {
  await driver.close();
}
process.exit();
