import type { Kind } from '../../../shared/games.ts';
import { isTableside } from '../../ui/game-names.ts';

export interface KeyGroup {
  readonly title: string;
  /** Any one of the `keys` does it. A plus joins keys that are held together. */
  readonly rows: readonly (readonly [keys: readonly string[], does: string])[];
}

const ARROWS = ['←', '↑', '→', '↓'];

const EVERYWHERE: KeyGroup = {
  title: 'On every screen',
  rows: [
    [['Tab', 'Shift+Tab'], 'Go to the next button, or the one before'],
    [['Enter', 'Space'], 'Press the button that you have gone to'],
    [['Esc'], 'Close a sheet such as this one'],
  ],
};

const BOTH_GAMES: KeyGroup = {
  title: 'In both games',
  rows: [
    [['?'], 'The meaning of the word at the arrow, where the dictionary is open'],
    [['Tab'], 'Go to your tiles. The arrows then go along them, and Enter picks one up'],
    [['1', '2', '3'], 'Have a screen reader say your tiles, the words that are down, or how the players stand'],
    [['~', '"'], 'After N, or after A, O or U: Ñ, Ä, Ö or Ü. For CH, LL or RR, type both letters'],
  ],
};

const OWN_KEYS: Readonly<Record<Kind, readonly KeyGroup[]>> = {
  scrabble: [
    {
      title: 'Scrabble',
      rows: [
        [ARROWS, 'Move the arrow'],
        [['Space'], 'Turn the arrow: across or down'],
        [['A–Z'], 'Lay that tile at the arrow, or a blank if you lack it'],
        [['Shift+A–Z'], 'Lay a blank as that letter'],
        [['Backspace'], 'Take the last tile back'],
        [['Esc'], 'Take them all back'],
        [['Enter'], 'Play'],
      ],
    },
    { title: 'In a review or a replay', rows: [[['←', '→'], 'The move before, or the next']] },
  ],
  bananagrams: [
    {
      title: 'Bananagrams',
      rows: [
        [ARROWS, 'Move the arrow, or the chosen tiles'],
        [['Space'], 'Turn the arrow, or flip the chosen tiles'],
        [['A–Z'], 'Lay that tile at the arrow'],
        [['Backspace'], 'Take the last tile back, or the chosen tiles'],
        [['Shift+Arrows'], 'Choose a block of tiles'],
        [['Ctrl+A'], 'Choose every tile on the table'],
        [['Esc'], 'Let go of the choice, or take back the word being typed'],
        [['Ctrl+D'], 'Dump the chosen tile, or else the one at the arrow, or else the only one in hand'],
        [['Ctrl+Z'], 'Undo'],
        [['Ctrl+Y'], 'Redo'],
        [['Enter'], 'Peel, or Bananas'],
      ],
    },
  ],
  scorekeeper: [
    {
      title: 'The scorekeeper',
      rows: [
        [['Enter'], 'Enter the line: 24, WORD, 8H WORD, or WO?RD for a blank R'],
        [['-'], 'A pass'],
        [['='], 'An exchange'],
        [['!'], 'Challenge the last play'],
        [['↑', '↓'], 'Choose where the word went. On an empty line, step through the turns to correct one'],
        [['Space'], 'Pass the clock, on an empty line'],
        [['Tab'], 'Pass the clock, even in mid-word'],
        [['Shift+Tab', 'Esc, Tab'], 'Leave the line for the buttons'],
        [['Esc'], 'Clear the line, or put a verdict away'],
      ],
    },
  ],
  companion: [
    {
      title: 'The Bananagrams companion',
      rows: [
        [['Any key'], 'Bananas: stop the watch'],
        [['1–8'], 'Pick the caller'],
        [['Enter'], 'Judge the words typed, or say that there are none'],
      ],
    },
  ],
};

export function keysOf(kinds: readonly Kind[]): KeyGroup[] {
  const [digital, tableside] = [kinds.filter((kind) => !isTableside(kind)), kinds.filter(isTableside)];
  const own = (some: readonly Kind[]): KeyGroup[] => some.flatMap((kind) => OWN_KEYS[kind]);
  return [...own(digital), ...(digital.length > 0 ? [BOTH_GAMES] : []), ...own(tableside), EVERYWHERE];
}
