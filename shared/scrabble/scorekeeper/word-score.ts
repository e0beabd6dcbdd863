// Works out one word with no board: the players say which premium squares its letters lie on.
import { sum } from '../../base/lists.ts';
import { spell } from '../../words/alphabet.ts';
import { alphabetOf, BLANK, valueOf, type TileSet } from '../../words/tile-sets.ts';
import type { Premium } from '../board.ts';
import type { PlacedTile } from '../model.ts';

export interface WordLetter extends Pick<PlacedTile, 'face' | 'blank'> {
  /** `null` too for a tile that was on the board already, since a premium counts once. */
  readonly premium: Premium | null;
}

interface WordScore {
  /** Each letter's value, after its letter premium. */
  readonly points: readonly number[];
  /** The word premiums, multiplied together. */
  readonly times: number;
  readonly total: number;
}

const PREMIUMS: readonly Premium[] = [
  { of: 'letter', times: 2 },
  { of: 'letter', times: 3 },
  { of: 'word', times: 2 },
  { of: 'word', times: 3 },
];

/** A blank is marked by `?` before it, and not told by its case: people type in small letters, or with Caps Lock on. */
export function lettersOf(text: string, tileSet: TileSet): WordLetter[] | undefined {
  return spell(text, [...alphabetOf(tileSet), BLANK])?.flatMap((face, index, faces) =>
    face === BLANK ? [] : { face, blank: faces[index - 1] === BLANK, premium: null },
  );
}

/** Each premium in turn, and then none. */
export function nextPremium(premium: Premium | null): Premium | null {
  return PREMIUMS[PREMIUMS.findIndex(({ of, times }) => of === premium?.of && times === premium.times) + 1] ?? null;
}

export function scoreWord(tileSet: TileSet, letters: readonly WordLetter[]): WordScore {
  const factor = ({ premium }: WordLetter, of: Premium['of']): number => (premium?.of === of ? premium.times : 1);
  const points = letters.map(
    (letter) => valueOf(tileSet, letter.blank ? BLANK : letter.face) * factor(letter, 'letter'),
  );
  const times = letters.reduce((product, letter) => product * factor(letter, 'word'), 1);
  return { points, times, total: sum(points) * times };
}
