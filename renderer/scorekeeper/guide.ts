import type { Scorekeeper } from '../../shared/scrabble/scorekeeper/game.ts';
import { t } from '../locale/messages.ts';
import { rulesAtTable } from '../scrabble/learn/guide.ts';
import type { GameGuide, KeyGroup } from '../table/game-page.ts';

const KEYS: readonly KeyGroup[] = [
  {
    title: t('The scorekeeper'),
    rows: [
      [['Enter'], t('Enter the line: 24, 24+50, WORD, 8H WORD, or WO?RD for a blank R')],
      [['-'], t('With Enter, a pass. -5 takes five points off')],
      [['='], t('With Enter, an exchange. =3 is of three tiles')],
      [['!'], t('Challenge the last play')],
      [['↑', '↓'], t('Choose where the word went. On an empty line, step through the turns to correct one')],
      [['Ctrl+Z'], t('Undo the last change to the sheet')],
      [['Ctrl+Shift+Z', 'Ctrl+Y'], t('Redo it')],
      [['Space'], t('Pass the clock, on an empty line')],
      [['Tab'], t('Pass the clock, even in mid-word')],
      [['Shift+Tab', 'Esc, Tab'], t('Leave the line for the buttons')],
      [['Esc'], t('Clear the line, or put a verdict away')],
    ],
  },
];

export default { keys: KEYS, rules: (table) => rulesAtTable(table, true) } satisfies GameGuide<Scorekeeper>;
