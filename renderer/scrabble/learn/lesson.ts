import { itemAt } from '../../../shared/base/lists.ts';
import { sameSquare, step } from '../../../shared/grid/grid.ts';
import type { PlayChoice } from '../../../shared/scrabble/advice.ts';
import { parseCoordinate, place, STANDARD_LAYOUT } from '../../../shared/scrabble/board.ts';
import { scrabble, type Scrabble } from '../../../shared/scrabble/game.ts';
import type { PlacedTile } from '../../../shared/scrabble/model.ts';
import type { View } from '../../../shared/scrabble/schemas.ts';
import { scorePlay } from '../../../shared/scrabble/score.ts';
import { PRESETS } from '../../../shared/scrabble/setup.ts';
import { BLANK, TILE_SETS } from '../../../shared/words/tile-sets.ts';
import { LEARNER, LESSON_WORDS, TUTOR, TUTOR_NAME, type Coaching, type Lesson } from '../../learn/lesson.ts';
import { t } from '../../locale/messages.ts';
import { squareName } from '../common/coordinates.ts';

/** The two racks, and then what each of them draws in turn. */
const BAG = Array.from('MSEHUNO' + 'APFISLO' + 'I?NW' + 'OB' + 'RNS' + 'ATE' + 'EW');

/** As a score sheet has them, with a blank in lower case. The last of the tutor's is no word. */
const PLAYS = ['8H HOME', 'J8 MAP', 'L8 SUN', 'H5 FISH', '10L NeW', '5H FLOOB', '11D WINNERS'];
const PHONY = 5;

const STEPS = [
  [
    t('Start on the star'),
    t(
      'Lay HOME across from the star, H8. Drag the tiles to the marks, or tap the star and then tap or type them. Press Play.',
    ),
  ],
  [
    t('Join on'),
    t(
      'Each word joins the others. Lay SUN down from {square}: its S makes HOMES too, and both score. A second tap turns the arrow.',
      { square: squareName({ row: 7, col: 11 }) },
    ),
  ],
  [
    t('A blank is any letter'),
    t(
      'Make NEW from the N of SUN, with your blank on {square} as the E. A blank scores nothing, but 3L triples the W.',
      { square: squareName({ row: 9, col: 12 }) },
    ),
  ],
  [
    t('Challenge'),
    t('{name} has played FLOOB. Is that a word? Press Challenge. If you are right, it comes off.', {
      name: TUTOR_NAME,
    }),
  ],
  [
    t('All seven'),
    t('FLOOB is gone. Now lay WINNERS across from {square}. All seven tiles at once earn 50 more.', {
      square: squareName({ row: 10, col: 3 }),
    }),
  ],
  [
    t('You won!'),
    t('The bag was empty and you used your last tile. When you are stuck in a real game, exchange tiles or pass.'),
  ],
] as const;

const { rules, everySeat } = PRESETS.classic;

const opening = scrabble.initial({
  layout: STANDARD_LAYOUT,
  tileSet: {
    letters: TILE_SETS.english.letters.map((kind) => ({ ...kind, count: countOf(kind.face) })),
    blanks: countOf(BLANK),
  },
  words: LESSON_WORDS,
  rules,
  seats: [{ ...everySeat, checkWords: true }, everySeat],
  starter: LEARNER,
});

export const scrabbleLesson: Lesson<Scrabble> = {
  game: scrabble,
  opening: { ...opening, bag: BAG },
  steps: STEPS.length - 1,
  words: new Set(['HOME', 'MAP', 'SUN', 'HOMES', 'FISH', 'NEW', 'WINNERS', 'MAPS']),
  coach,
  marks: (view) => (view.toMove === LEARNER && !mustChallenge(view) ? nextPlay(view) : undefined),

  objection(command, view) {
    if (mustChallenge(view)) return command.type === 'challenge' ? undefined : t('Challenge FLOOB first.');
    if (command.type === 'challenge') return t('That word is good, and a challenge would cost you a turn.');
    const play = nextPlay(view);
    if (!play || (command.type === 'play' && areAlike(command.tiles, play.tiles))) return undefined;
    return t('For this lesson, play {word} on the marked squares.', { word: play.word.toUpperCase() });
  },

  tutor(view) {
    const play = view.toMove === TUTOR ? nextPlay(view) : undefined;
    return play && { type: 'play', turn: view.turn, tiles: play.tiles };
  },
};

function countOf(face: string): number {
  return BAG.filter((tile) => tile === face).length;
}

function mustChallenge({ openMove }: View): boolean {
  return openMove === PHONY;
}

function coach(view: View): Coaching {
  const played = view.turns.length;
  const index = Math.floor(played / 2) + Number(played > PHONY && !mustChallenge(view)) + Number(view.result !== null);
  const [title, text] = itemAt(STEPS, index);
  const isWaiting = view.toMove === TUTOR && !view.result;
  return {
    step: index + 1,
    title,
    text: isWaiting ? t('Well played. Now it is {name}’s turn.', { name: TUTOR_NAME }) : text,
  };
}

function nextPlay({ turns, board, setup }: View): PlayChoice | undefined {
  const [coordinate = '', word = ''] = PLAYS[turns.length]?.split(' ') ?? [];
  const at = parseCoordinate(coordinate);
  if (!at) return undefined;
  const tiles = Array.from(word, (letter, index) => {
    const face = letter.toUpperCase();
    return { ...step(at, at.direction, index), face, blank: face !== letter };
  }).filter((tile) => !board.some((other) => sameSquare(other, tile)));
  const placement = place(setup.layout, board, tiles);
  const score = placement.ok ? scorePlay(setup, placement.value).total : 0;
  return { kind: 'play', at, word, length: word.length, tiles, score };
}

function areAlike(tiles: readonly PlacedTile[], wanted: readonly PlacedTile[]): boolean {
  const isWanted = (tile: PlacedTile): boolean =>
    wanted.some((other) => sameSquare(other, tile) && other.face === tile.face && other.blank === tile.blank);
  return tiles.length === wanted.length && tiles.every(isWanted);
}
