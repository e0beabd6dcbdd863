// A patch of an empty board, of a make that is invented each time.
import { range } from '../../shared/base/lists.ts';
import type { Chance } from './chance.ts';
import { colourIn, css, fillRounded, fillStar, SQUARE, write, type Colour, type Pen } from './paint.ts';

const PREMIUM_TEXTS = [
  ['DOUBLE LETTER SCORE', 'TRIPLE LETTER SCORE', 'DOUBLE WORD SCORE', 'TRIPLE WORD SCORE'],
  ['DOUBLE LETTER', 'TRIPLE LETTER', 'DOUBLE WORD', 'TRIPLE WORD'],
  ['LETTRE COMPTE DOUBLE', 'LETTRE COMPTE TRIPLE', 'MOT COMPTE DOUBLE', 'MOT COMPTE TRIPLE'],
  ['DOBLE TANTO DE LETRA', 'TRIPLE TANTO DE LETRA', 'DOBLE PALABRA', 'TRIPLE PALABRA'],
  ['DOPPELTER BUCHSTABEN WERT', '3-FACHER BUCHSTABEN WERT', 'DOPPELTER WORT WERT', '3-FACHER WORT WERT'],
  ['2x LETTER', '3x LETTER', '2x WORD', '3x WORD'],
  ['DL', 'TL', 'DW', 'TW', 'DLS', 'TWS'],
  ['2L', '3L', '2W', '3W', 'LD', 'LT', 'MD', 'MT', 'DP', 'TP', '2B', 'x2', 'x3', '2', '3'],
  [''],
  [''],
];

export interface Make {
  readonly ground: Colour;
  readonly line: Colour;
  readonly lineWidth: number;
  readonly raisedGrid: boolean;
  readonly premiums: readonly Colour[];
  readonly texts: readonly string[];
  readonly textHeight: number;
  readonly ink: Colour;
  readonly font: string;
  /** How far the points round a premium square reach into its neighbours. */
  readonly points: number;
  readonly mark: 'none' | 'diamond' | 'dot' | 'star';
  readonly rounding: number;
}

export function inventMake(chance: Chance, fonts: readonly string[]): Make {
  const { between, happens, pick } = chance;
  const white = colourIn(chance, [0, 360], [0, 15], [80, 98]);
  const dark = colourIn(chance, [0, 360], [0, 40], [4, 25]);
  const beige = colourIn(chance, [20, 60], [8, 45], [58, 86]);
  const green = colourIn(chance, [110, 185], [20, 70], [18, 48]);
  const any = colourIn(chance, [0, 360], [10, 70], [15, 80]);
  const ground = pick([white, white, beige, beige, beige, green, green, dark, any]);
  const raisedGrid = happens(0.3);
  return {
    ground,
    line: pick([white, white, dark, beige, raisedGrid ? ground : dark, colourIn(chance, [0, 360], [0, 70], [30, 70])]),
    lineWidth: raisedGrid ? between(6, 14) : between(1.5, 9),
    raisedGrid,
    premiums: [
      colourIn(chance, [180, 225], [25, 80], [55, 85]),
      colourIn(chance, [195, 240], [40, 90], [25, 55]),
      happens(0.7) ? colourIn(chance, [310, 380], [35, 85], [58, 85]) : colourIn(chance, [25, 58], [55, 95], [48, 75]),
      colourIn(chance, [340, 380], [55, 95], [32, 58]),
      ...(happens(0.2) ? [colourIn(chance, [0, 360], [30, 90], [30, 75])] : []),
    ],
    texts: pick(PREMIUM_TEXTS),
    textHeight: between(0.7, 1.15),
    ink: happens(0.7) ? dark : white,
    font: pick(fonts),
    points: happens(0.45) ? between(7, 16) : 0,
    mark: pick(['none', 'none', 'none', 'none', 'none', 'none', 'none', 'none', 'diamond', 'dot', 'star']),
    rounding: happens(0.25) ? between(4, 18) : 0,
  };
}

/** Squares have their centres on whole multiples of `SQUARE`, up to `reach` squares from the origin. */
export function drawBoard(pen: Pen, make: Make, reach: number, chance: Chance): void {
  const places = range(2 * reach + 1).map((index) => (index - reach) * SQUARE);
  const extent = (reach + 1) * SQUARE;
  const inner = SQUARE - make.lineWidth;
  pen.fillStyle = css(make.line);
  pen.fillRect(-extent, -extent, 2 * extent, 2 * extent);
  const squares = places.flatMap((y) => places.map((x) => ({ x, y, premium: chance.happens(0.3) })));
  pen.fillStyle = css(make.ground);
  for (const { x, y } of squares) fillRounded(pen, x, y, inner, inner, make.rounding);
  // A board can be turned under its tiles, and some are printed to be read from either side.
  const turn = chance.pick([0, 0, 0, 1, 2, 3]);
  for (const { x, y, premium } of squares) {
    pen.save();
    pen.translate(x, y);
    pen.rotate((turn * Math.PI) / 2);
    if (premium) drawPremium(pen, make, chance);
    else if (make.mark !== 'none') drawMark(pen, make, chance);
    pen.restore();
  }
  if (!make.raisedGrid) return;
  const shadow = { x: chance.around(10), y: chance.around(10) };
  const ridges = [
    { ...shadow, style: css([0, 0, 0], 0, chance.between(0.1, 0.45)), width: make.lineWidth },
    { x: 0, y: 0, style: css(make.line), width: make.lineWidth },
    { x: -shadow.x / 3, y: -shadow.y / 3, style: css([0, 0, 100], 0, chance.between(0, 0.8)), width: 2.5 },
  ];
  for (const { x, y, style, width } of ridges) {
    pen.fillStyle = style;
    for (const place of places) {
      pen.fillRect(place + x + (SQUARE - width) / 2, -extent, width, 2 * extent);
      pen.fillRect(-extent, place + y + (SQUARE - width) / 2, 2 * extent, width);
    }
  }
}

function drawMark(pen: Pen, { mark, ground, textHeight }: Make, chance: Chance): void {
  pen.fillStyle = css(ground, (ground[2] > 50 ? -1 : 1) * chance.between(8, 25));
  const radius = 14 * textHeight ** 2;
  if (mark === 'dot') fillRounded(pen, 0, 0, radius, radius, radius / 2);
  else fillStar(pen, mark === 'star' ? 4 : 2, radius, mark === 'star' ? radius / 3 : radius);
}

function drawPremium(pen: Pen, make: Make, chance: Chance): void {
  const { between, happens, pick } = chance;
  const inner = SQUARE - make.lineWidth;
  pen.fillStyle = css(pick(make.premiums));
  fillRounded(pen, 0, 0, inner, inner, make.rounding);
  if (make.points > 0) drawPoints(pen, inner / 2, make.points, pick([2, 3]));
  pen.fillStyle = css(make.ink, 0, between(0.6, 1));
  if (happens(0.14)) {
    const outer = between(24, 46);
    const points = pick([2, 4, 5, 5, 5, 5, 6, 8, 12]);
    fillStar(pen, points, outer, points === 2 ? outer : outer * between(0.35, 0.6));
    return;
  }
  const text = pick(make.texts);
  if (text === '') return;
  const lines = text.split(' ');
  const height = make.textHeight * (lines.length === 1 ? 33 : 42 / lines.length);
  lines.forEach((line, index) => {
    const y = (index - (lines.length - 1) / 2) * height * 1.5;
    write(pen, line, 0, y, { font: make.font, height, widest: inner * 0.88 });
  });
}

function drawPoints(pen: Pen, edge: number, length: number, count: number): void {
  pen.beginPath();
  for (let side = 0; side < 4; side++) {
    for (const index of range(count)) {
      const along = (index - (count - 1) / 2) * 24;
      pen.moveTo(along - 9, edge);
      pen.lineTo(along, edge + length);
      pen.lineTo(along + 9, edge);
    }
    pen.rotate(Math.PI / 2);
  }
  pen.fill();
}

/** Covers all that lies beyond `edge` on one side with a border, which may bear coordinates or a name. */
export function drawBorder(pen: Pen, make: Make, edge: number, chance: Chance): void {
  const { between, happens, pick } = chance;
  const far = 10 * SQUARE;
  const anyColour = (): Colour => colourIn(chance, [0, 360], [0, 80], [5, 95]);
  pen.fillStyle = css(pick([make.ground, make.line, anyColour()]));
  pen.fillRect(-far, edge, 2 * far, far);
  pen.fillStyle = css(anyColour());
  pen.fillRect(-far, edge + between(15, 120), 2 * far, far);
  if (happens(0.5)) return;
  pen.fillStyle = css(anyColour());
  const lettering = { font: make.font, height: between(12, 28), widest: SQUARE };
  for (const place of range(9)) {
    write(pen, pick('A B E H K O 1 4 8 12 15 SCORE E-12'.split(' ')), (place - 4) * SQUARE, edge + 25, lettering);
  }
}
