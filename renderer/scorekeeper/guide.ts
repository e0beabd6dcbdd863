import type { Scorekeeper } from '../../shared/scrabble/scorekeeper/game.ts';
import { rulesAtTable } from '../scrabble/learn/guide.ts';
import type { GameGuide, KeyGroup } from '../table/game-page.ts';

const KEYS: readonly KeyGroup[] = [
  {
    title: 'The scorekeeper',
    rows: [
      [['Enter'], 'Enter the line: 24, 24+50, WORD, 8H WORD, or WO?RD for a blank R'],
      [['-'], 'With Enter, a pass. -5 takes five points off'],
      [['='], 'With Enter, an exchange. =3 is of three tiles'],
      [['!'], 'Challenge the last play'],
      [['↑', '↓'], 'Choose where the word went. On an empty line, step through the turns to correct one'],
      [['Ctrl+Z'], 'Undo the last change to the sheet'],
      [['Ctrl+Shift+Z', 'Ctrl+Y'], 'Redo it'],
      [['Space'], 'Pass the clock, on an empty line'],
      [['Tab'], 'Pass the clock, even in mid-word'],
      [['Shift+Tab', 'Esc, Tab'], 'Leave the line for the buttons'],
      [['Esc'], 'Clear the line, or put a verdict away'],
    ],
  },
];

export default { keys: KEYS, rules: (table) => rulesAtTable(table, true) } satisfies GameGuide<Scorekeeper>;
