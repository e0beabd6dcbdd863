import { boundsOf, type Square } from '../../shared/grid/grid.ts';
import { download } from '../ui/browser.ts';

interface Picture {
  /** A board's squares. `colour` and `ink` name design tokens. */
  readonly squares?: readonly (Square & { readonly colour: string; readonly ink: string; readonly label: string })[];
  readonly tiles: readonly (Square & { readonly face: string; readonly value?: number; readonly blank?: boolean })[];
  readonly caption: string;
}

/** In pixels. A square shrinks where the grid is so wide that a browser would refuse the canvas. */
const SIZE = { square: 80, mostSide: 4000 };
const MARGIN = 0.5;
const MIN_COLUMNS = 8;

export function savePicture(name: string, { squares = [], tiles, caption }: Picture): void {
  const { top, left, bottom, right } = boundsOf([...squares, ...tiles]) ?? { top: 0, left: 0, bottom: 0, right: 0 };
  const width = Math.max(right - left + 1, MIN_COLUMNS) + 2 * MARGIN;
  const height = bottom - top + 1 + 2 * MARGIN + 0.8;
  const size = Math.min(SIZE.square, SIZE.mostSide / Math.max(width, height));
  const canvas = Object.assign(document.createElement('canvas'), { width: width * size, height: height * size });
  const context = canvas.getContext('2d');
  if (!context) return;

  const style = getComputedStyle(document.body);
  const colourOf = (token: string): string => style.getPropertyValue(token);
  const across = (width - (right - left + 1)) / 2 - left;
  const at = ({ row, col }: Square, x: number, y: number) =>
    [(col + across + x) * size, (row - top + MARGIN + y) * size] as const;
  const block = (square: Square, colour: string, lower = 0): void => {
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(...at(square, 0.035, 0.035), 0.93 * size, (0.93 - lower) * size, 0.13 * size);
    context.fill();
  };
  const write = (text: string, [x, y]: readonly [number, number], scale: number, colour: string): void => {
    Object.assign(context, {
      fillStyle: colour,
      font: `800 ${scale * size}px ${style.fontFamily}`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    context.fillText(text, x, y, canvas.width - size);
  };

  context.fillStyle = colourOf('--felt');
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const square of squares) {
    block(square, colourOf(square.colour));
    write(square.label, at(square, 0.5, 0.52), 0.36, colourOf(square.ink));
  }
  for (const tile of tiles) {
    block(tile, colourOf('--tile-edge'));
    block(tile, '#faeac6', 0.07);
    write(
      tile.face,
      at(tile, tile.value ? 0.45 : 0.5, 0.5),
      tile.face.length > 1 ? 0.46 : 0.62,
      colourOf(tile.blank ? '--tile-blank-ink' : '--tile-ink'),
    );
    if (tile.value) write(String(tile.value), at(tile, 0.8, 0.76), 0.24, colourOf('--tile-ink'));
  }
  write(caption, [canvas.width / 2, canvas.height - 0.65 * size], 0.5, colourOf('--on-felt'));
  canvas.toBlob((png) => png && download(name, png));
}
