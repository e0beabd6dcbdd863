import { expect, type Locator } from '@playwright/test';
import { repairGrid } from '../../../shared/bots/solver/solver.ts';
import { boundsOf, compareSquares, gridOf, runsOf, type Square } from '../../../shared/grid/grid.ts';
import { labelsOf, middleOf, type Device, type Point } from './device.ts';
import { ENGLISH } from './plays.ts';

type Laid = Square & { face: string };

/** A game of Bananagrams as one device shows it. All that it knows, it reads off the screen. */
export class Bananagrams {
  readonly device: Device;
  /** Whether this player lays tiles by typing, or by dragging them. */
  readonly by: 'typing' | 'dragging';

  constructor(device: Device, by: 'typing' | 'dragging' = 'typing') {
    this.device = device;
    this.by = by;
  }

  get table(): Locator {
    return this.device.page.getByRole('application', { name: 'Table' });
  }

  get tray(): Locator {
    return this.device.page.getByRole('group', { name: 'Your hand' });
  }

  get result(): Locator {
    return this.device.page.getByRole('region', { name: 'Result' });
  }

  /** The line that says what play is waiting for. */
  get holdUp(): Locator {
    return this.device.page.getByRole('status', { name: 'What next' });
  }

  /** The verdicts that the grid shows, such as "CAT is a word". */
  readonly marks = (): Promise<string[]> => labelsOf(this.table.getByRole('img', { name: /^\p{Lu}+ is /u }));

  inHand(face: string): Locator {
    return this.device.button(new RegExp(`^${face}(,|$)`), this.tray).first();
  }

  player(name: string): Locator {
    return this.device.page.getByRole('list', { name: 'Players' }).getByRole('listitem', { name, exact: true });
  }

  readonly hand = async (): Promise<string[]> =>
    (await labelsOf(this.device.page.locator('[aria-label="Your hand"] button'))).flatMap((label) => {
      const [face, count = '1'] = label.split(', ');
      return Array(parseInt(count)).fill(face);
    });

  /** In reading order. */
  readonly grid = async (): Promise<Laid[]> =>
    (await labelsOf(this.device.page.locator('[aria-label=Table] [aria-label*=", row "]')))
      .map((label) => label.split(/, \w+ /))
      .map(([face, row, col]) => ({ face: face!, row: Number(row), col: Number(col) }))
      .sort(compareSquares);

  readonly words = async (): Promise<string[]> =>
    runsOf(gridOf(await this.grid())).map((run) => run.map(({ face }) => face).join(''));

  async waitForSplit(): Promise<void> {
    await expect(this.tray.getByRole('button').first()).toHaveAccessibleName(/^\p{Lu}+(,|$)/u);
  }

  async squareSize(): Promise<number> {
    await middleOf(this.#middle);
    return (await this.#middle.boundingBox())!.width;
  }

  /** Where a square is on the screen. */
  async spot({ row, col }: Square): Promise<Point> {
    const [{ x, y }, size] = [await middleOf(this.#middle), (await this.#middle.boundingBox())!.width];
    return { x: x + col * size, y: y + row * size };
  }

  /** Lays out the hand but for `keeping` tiles, moving as little of the grid as the solver can. False if it sees no way. */
  async build(words = ENGLISH, keeping = 0): Promise<boolean> {
    const grid = await this.grid();
    const hand = (await this.hand()).slice(keeping).map((face) => ({ face }));
    const repaired = repairGrid(words, grid, hand);
    if (!repaired) return false;

    const { top, left, bottom, right } = boundsOf(repaired)!;
    const [down, across] = grid.length > 0 ? [0, 0] : [(top + bottom) >> 1, (left + right) >> 1];
    await this.lift(grid.filter((tile) => !repaired.includes(tile)));
    await this.lay(
      repaired
        .filter((tile) => !grid.includes(tile))
        .map((tile) => ({ ...tile, row: tile.row - down, col: tile.col - across })),
    );
    return true;
  }

  /** The whole hand in one row, which joins up but spells nothing. */
  async buildNonsense(): Promise<string> {
    const hand = (await this.hand()).sort();
    await this.lay(hand.map((face, col) => ({ face, row: 0, col })));
    return hand.join('');
  }

  async lay(tiles: Laid[]): Promise<void> {
    for (const tile of tiles.toSorted(compareSquares)) {
      if (this.by === 'dragging') {
        await this.device.drag(this.inHand(tile.face), await this.#inSight(tile));
      } else {
        await this.#steerTo(tile);
        await this.device.typeLetters(tile.face);
      }
    }
  }

  async lift(tiles: Laid[]): Promise<void> {
    for (const tile of tiles) {
      await this.device.drag(await this.#inSight(tile), this.tray);
    }
  }

  get #middle(): Locator {
    return this.device.page.locator('[aria-label="Middle of the table"]');
  }

  /** Pans until the square is well inside the picture, clear of the buttons at its edges. */
  async #inSight(square: Square): Promise<Point> {
    const spot = await this.spot(square);
    const { x, y, width, height } = (await this.table.boundingBox())!;
    const off = { x: x + width / 2 - spot.x, y: y + height / 2 - spot.y };
    if (Math.abs(off.x) < width / 2 - 60 && Math.abs(off.y) < height / 2 - 70) return spot;

    const grid = await this.grid();
    const size = await this.squareSize();
    const isBare = (point: Point) =>
      !grid.some(
        ({ row, col }) =>
          Math.max(
            Math.abs(spot.x + (col - square.col) * size - point.x),
            Math.abs(spot.y + (row - square.row) * size - point.y),
          ) <
          size * 0.6,
      );
    const from = [0, 1, -1, 2, -2]
      .flatMap((a) => [0, 1, -1, 2, -2].map((b) => ({ x: x + width / 2 + a * size, y: y + height / 2 + b * size })))
      .find(isBare)!;
    const stride = (wanted: number) => Math.max(Math.min(wanted, 100), -100);
    await this.device.down(from);
    await this.device.moveTo({ x: from.x + stride(off.x), y: from.y + stride(off.y) });
    await this.device.up();
    return this.#inSight(square);
  }

  async #steerTo(square: Square): Promise<void> {
    const { keyboard } = this.device.page;
    const arrow = this.table.locator('[aria-label^="Arrow "]');
    if (!(await arrow.count())) await keyboard.press('ArrowRight');
    const [row, col] = (await arrow.getAttribute('aria-label'))!.match(/-?\d+/g)!.map(Number);
    for (let at = row!; at !== square.row; at += Math.sign(square.row - at))
      await keyboard.press(at < square.row ? 'ArrowDown' : 'ArrowUp');
    for (let at = col!; at !== square.col; at += Math.sign(square.col - at))
      await keyboard.press(at < square.col ? 'ArrowRight' : 'ArrowLeft');
  }
}
