import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { gridOf, keyOf, tileAt } from '../../shared/grid/grid.ts';
import { rackFace } from '../../shared/scrabble/board.ts';
import { compare, type Letter } from '../../shared/scrabble/scorekeeper/photo/comparison.ts';
import { likeliestOrder } from '../../shared/scrabble/scorekeeper/photo/order.ts';
import { propose } from '../../shared/scrabble/scorekeeper/photo/proposal.ts';
import type { View } from '../../shared/scrabble/scorekeeper/schemas.ts';
import { BLANK } from '../../shared/words/tile-sets.ts';
import { SocketClient } from '../harness/clients.ts';
import type { Figure } from '../harness/figures.ts';
import { HostProcess } from '../harness/host-process.ts';
import { openSheet } from '../harness/photos.ts';
import { isTableOf } from '../harness/table-kind.ts';
import { PHOTOS_FOLDER } from './photos.ts';

const GAME = 'scrap-12';
/** The host takes a photo from one device this often. */
const PACE_MS = 2000;

/** Scores a real game on a real host, a photo a turn, as a player would who mends whatever is wrong and then accepts. */
export async function benchPhotoGame(): Promise<Figure[]> {
  if (!existsSync(PHOTOS_FOLDER)) {
    console.log(`\nA game from photos: skipped, since they are not at ${PHOTOS_FOLDER}`);
    return [];
  }
  const photos = readFileSync(`${PHOTOS_FOLDER}boards.tsv`, 'utf8')
    .split('\n')
    .map((line) => line.split('\t'))
    .flatMap(([file, , game, , board]) =>
      game === GAME ? { file: file!, truth: [...board!.replaceAll('/', '')] } : [],
    );

  const host = await new HostProcess(['serve']).start();
  try {
    const owner = await SocketClient.join(host.links.ownerUrl, 'Olga');
    await owner.must({ type: 'set-usual-list', list: 'german' });
    const { ann, ben, table, send } = await openSheet(host.links.joinUrl);
    const sheet = (): View => {
      const shown = ann.view.table!;
      if (!isTableOf('scorekeeper', shown)) throw new Error('No score sheet is shown');
      return shown.game!;
    };
    const counts = { right: 0, marked: 0, unmarked: 0, doubts: 0 };
    for (const { file, truth } of photos) {
      const [{ squares, error }] = await Promise.all([send(readFileSync(PHOTOS_FOLDER + file)), setTimeout(PACE_MS)]);
      if (!squares) throw new Error(`${file}: ${error?.message}`);
      const { tiles, doubts, gone, isOtherBoard } = compare(sheet(), squares, new Map());
      const taken = gridOf(tiles);
      const mends = new Map<string, Letter | null>();
      const wrong: string[] = [];
      for (const [index, square] of squares.entries()) {
        const tile = tileAt(taken, square);
        const face = truth[index]!;
        const isWrong = (tile ? rackFace(tile) : '.') !== face;
        if (isWrong) wrong.push(keyOf(square));
        // The labels do not say what a blank stands for, and no score depends on it.
        if (isWrong || tile?.face === BLANK)
          mends.set(keyOf(square), face === '.' ? null : { face: face.replace(BLANK, 'E'), blank: face === BLANK });
      }
      const isMisjudged = gone !== undefined || isOtherBoard;
      const isMarked = !isMisjudged && wrong.every((key) => doubts.map(keyOf).includes(key));
      counts[!isMarked ? 'unmarked' : wrong.length > 0 ? 'marked' : 'right']++;
      counts.doubts += doubts.length;
      if (!isMarked) console.log(`${file}: not all are marked of the wrong squares ${wrong.join(' ')}`);

      const game = sheet();
      const mended = compare(game, squares, mends);
      const { command } = propose(game, mended, likeliestOrder(game.setup, mended.tiles, mended.written)!);
      if (command) await ann.must({ type: 'act', table, seat: 0, command });
      const board = gridOf(sheet().board);
      const entered = squares.map((square) => tileAt(board, square)).map((tile) => (tile ? rackFace(tile) : '.'));
      if (entered.join('') !== truth.join('')) throw new Error(`${file}: the sheet's board is not the photo's`);
    }
    // The first photo is of the empty board, and one shows no new play.
    const played = new Set(photos.map(({ truth }) => truth.join(''))).size - 1;
    const turns = sheet().turns.length;
    for (const client of [owner, ann, ben]) client.drop();
    return [
      { name: `${GAME}, photo by photo: proposed rightly`, value: counts.right, unit: 'photos' },
      { name: `${GAME}: wrong, with every wrong square marked`, value: counts.marked, unit: 'photos' },
      { name: `${GAME}: wrong, and not marked`, value: counts.unmarked, unit: 'photos', atMost: 0 },
      { name: `${GAME}: squares marked`, value: counts.doubts / photos.length, unit: 'a photo' },
      { name: `${GAME}: turns too many or too few`, value: Math.abs(turns - played), unit: '', atMost: 0 },
    ];
  } finally {
    await host.close();
  }
}
