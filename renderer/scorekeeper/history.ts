import type { Scorekeeper } from '../../shared/scrabble/scorekeeper/game.ts';
import { t } from '../locale/messages.ts';
import scrabble from '../scrabble/history/history.ts';
import type { GameHistory } from '../table/game-page.ts';

export default {
  ...scrabble,
  modes: { rivals: t('Scrabble on a real board') },
  listedAfter: 'scrabble',
} satisfies GameHistory<Scorekeeper>;
