import { expect, type Locator } from '@playwright/test';
import type { Square } from '../../../shared/grid/grid.ts';
import { columnName, parseCoordinate, rackFace } from '../../../shared/scrabble/board.ts';
import type { PlacedTile } from '../../../shared/scrabble/model.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';
import type { WordList } from '../../../shared/words/word-list.ts';
import { labelsOf, type Device } from './device.ts';
import { ENGLISH, longestPlay, type Play } from './plays.ts';

/** A game of Scrabble as one device shows it. All that it knows, it reads off the screen. */
export class Scrabble {
  readonly device: Device;
  readonly #list: WordList;

  constructor(device: Device, list = ENGLISH) {
    this.#list = list;
    this.device = device;
  }

  get status(): Locator {
    return this.device.page.getByRole('status', { name: 'State of play' });
  }

  get rackTiles(): Locator {
    return this.device.page.getByRole('group', { name: 'Your rack' }).getByRole('button');
  }

  /** By its name, such as `H8`, or its row and column. */
  square(at: string | Square): Locator {
    const name = typeof at === 'string' ? at : `${columnName(at.col)}${at.row + 1}`;
    return this.device.page.locator(`[role=gridcell]:is([aria-label="${name}"], [aria-label^="${name},"])`);
  }

  tile(face: string): Locator {
    const rack = this.device.page.getByRole('group', { name: 'Your rack' });
    return this.device.button(face === BLANK ? 'Blank' : face, rack).first();
  }

  player(name: string): Locator {
    return this.device.page.getByRole('list', { name: 'Scores' }).getByRole('listitem', { name, exact: true });
  }

  score(name: string): Locator {
    return this.player(name).getByRole('strong');
  }

  readonly rack = async (): Promise<string[]> =>
    (await labelsOf(this.rackTiles)).map((label) => (label === 'Blank' ? BLANK : label));

  /** With the tiles that are being tried. */
  readonly board = async (): Promise<PlacedTile[]> =>
    (await labelsOf(this.device.page.locator('[role=gridcell]'))).flatMap((label) => {
      const [, name, blank, face] = /^(\w+), (blank )?(\p{Lu}+)$/u.exec(label) ?? [];
      const at = name && parseCoordinate(name);
      return at && face ? [{ row: at.row, col: at.col, face, blank: Boolean(blank) }] : [];
    });

  async think(suits?: (play: Play) => boolean): Promise<Play | undefined> {
    return longestPlay(await this.board(), await this.rack(), suits, this.#list);
  }

  async type({ tiles, direction }: Play): Promise<void> {
    const { keyboard } = this.device.page;
    await this.device.tap(this.square(tiles[0]!));
    if (direction === 'down') await keyboard.press('Space');
    for (const { face, blank } of tiles) await this.device.typeLetters(face, { shift: blank });
  }

  async drag({ tiles }: Play): Promise<void> {
    for (const tile of tiles) {
      await this.device.drag(this.tile(rackFace(tile)), this.square(tile));
      if (tile.blank) await this.device.confirm(tile.face);
    }
  }

  /** The square, and then the tiles. */
  async tap({ tiles, direction }: Play): Promise<void> {
    await this.device.tap(this.square(tiles[0]!));
    if (direction === 'down') await this.device.tap(this.square(tiles[0]!));
    for (const tile of tiles) {
      await this.device.tap(this.tile(rackFace(tile)));
      if (tile.blank) await this.device.confirm(tile.face);
    }
  }

  async play(play: Play, by: 'type' | 'drag' | 'tap' = 'type'): Promise<void> {
    await this[by](play);
    await expect(this.device.button(`Play ${play.score}`)).toBeEnabled();
    await (by === 'type' ? this.device.page.keyboard.press('Enter') : this.device.press(`Play ${play.score}`));
    await expect(this.device.button('Recall')).toBeHidden();
  }

  async pass(): Promise<void> {
    await this.device.press('Pass');
    await this.device.confirm('Pass');
  }

  async challenge(): Promise<void> {
    await this.device.press('Challenge');
    await this.device.confirm('Challenge');
  }
}
