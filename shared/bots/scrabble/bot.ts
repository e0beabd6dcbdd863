import type { Hint } from '../../scrabble/advice.ts';
import type { Scrabble } from '../../scrabble/game.ts';
import { LEVEL_IDS, LEVEL_WORDS, MAX_THINKING_MS } from '../../scrabble/levels.ts';
import type { Command, View } from '../../scrabble/schemas.ts';
import { checkTried } from '../../scrabble/tried-move.ts';
import { HINT_COMMONNESS } from '../../words/lexicon.ts';
import type { Bot, Plan, Situation } from '../common/bot.ts';
import { findHint, hintAtStep } from './hint.ts';
import { chooseCommand } from './player.ts';
import { refineTurn, reviewGame, turnsToReview } from './review.ts';

const REPLY_MS = 1000;
/** A move ends the chance to challenge the one before. This is under the shortest limit on a turn. */
const TIME_TO_CHALLENGE_MS = 4000;
/** A search looks at the time only now and then, so it is told to stop a little early. */
const SEARCH_MS = MAX_THINKING_MS - 300;

export const scrabbleBot: Bot<Scrabble, { readonly turn: number; readonly hint: Hint }> = {
  nextTask({ view, seat }) {
    const canAct = view.toAct.includes(seat) || view.challengers.includes(seat);
    return canAct ? { key: `turn ${view.turn}`, restMs: 0 } : undefined;
  },

  plan(situation, { lexicon, random, elapsed }) {
    const level = LEVEL_IDS.find((id) => id === situation.level) ?? LEVEL_IDS[0];
    const vocabulary = lexicon.vocabulary(LEVEL_WORDS[level]);
    const deps = { ...lexicon, vocabulary, random, timeIsUp: () => elapsed() >= SEARCH_MS };
    return delayed(chooseCommand(situation.view, situation.seat, level, deps), situation);
  },

  fallback(situation) {
    const { phase, turn, toAct } = situation.view;
    const type = phase === 'going-out' ? 'accept' : 'pass';
    return delayed(toAct.includes(situation.seat) ? { type, turn } : undefined, situation);
  },

  findHint(view, seat, { lexicon }) {
    const hint = findHint(view, seat, { ...lexicon, vocabulary: lexicon.vocabulary(HINT_COMMONNESS) });
    return hint && { turn: view.turn, hint };
  },

  showHint: ({ turn, hint }, step, view) => (turn === view.turn ? hintAtStep(hint, step) : undefined),

  review: (setup, events, { lexicon }) => reviewGame(setup, turnsToReview(setup, events), lexicon),
  checkTried,
  refineTurn,
};

function delayed(command: Command | undefined, { view, people }: Situation<View>): Plan<Command> {
  if (!command) return [];
  const isMove = command.type !== 'challenge' && command.type !== 'accept';
  const endsChance = isMove && view.challengers.some((seat) => people.includes(seat));
  return [{ afterMs: endsChance ? TIME_TO_CHALLENGE_MS : REPLY_MS, command }];
}
