import type { Viewer } from '../../shared/core/game.ts';
import type { Ending, ScoredWord } from '../../shared/scrabble/model.ts';
import type { PublicTurn, View } from '../../shared/scrabble/schemas.ts';
import { describeWinners, type NameOf } from '../table/seats.ts';
import { counted, listed } from '../ui/format.ts';

export type PublicPlay = Extract<PublicTurn, { type: 'played' }>;

export function mainWord({ score }: PublicPlay): string {
  return score.words[0]?.faces.join('') ?? '';
}

/** The main word first. */
export function wordsOf({ score }: Pick<PublicPlay, 'score'>): string[] {
  return score.words.map(({ faces }) => faces.join(''));
}

export function listWords(play: Pick<PublicPlay, 'score'>): string {
  return listed(wordsOf(play));
}

/** "(8+1+2)×2". */
export function arithmetic({ points, times }: ScoredWord): string {
  return times > 1 ? `(${points.join('+')})×${times}` : points.join('+');
}

/** The last play that is still on the board. */
export function lastPlay({ turns }: View): PublicPlay | undefined {
  return turns.findLast((turn): turn is PublicPlay => turn.type === 'played' && turn.verdict?.good !== false);
}

export function describeVerdict(play: Extract<PublicTurn, { verdict: unknown }>, nameOf: NameOf): string {
  const { verdict } = play;
  if (!verdict) return '';
  const challenge = `${nameOf(verdict.by)} challenged ${play.type === 'played' ? mainWord(play) : 'the play'}`;
  if (!verdict.good) {
    const named = verdict.named.length > 0 ? ` Not in the list: ${listed(verdict.named)}.` : '';
    return `${challenge}: no good, so it comes off.${named}`;
  }
  if (verdict.costsTurn) return `${challenge}: it is good, so ${nameOf(verdict.by)} loses a turn.`;
  return `${challenge}: it is good${verdict.points > 0 ? `, and earns ${verdict.points} more` : ''}.`;
}

export function describeTurn(turn: PublicTurn, nameOf: NameOf): string {
  const name = nameOf(turn.seat);
  switch (turn.type) {
    case 'played':
      return turn.verdict ? describeVerdict(turn, nameOf) : `${name} played ${mainWord(turn)} for ${turn.score.total}.`;
    case 'exchanged':
      return `${name} exchanged ${turn.count > 0 ? counted(turn.count, 'tile') : 'tiles'}.`;
    case 'passed':
      return turn.timedOut ? `${name} ran out of time.` : `${name} passed.`;
    case 'turn-lost':
      return `${name} sits this turn out.`;
    case 'scored':
      return turn.verdict ? describeVerdict(turn, nameOf) : `${name} scored ${turn.points}.`;
    case 'adjusted':
      return `${name}’s score was adjusted by ${turn.points}.`;
    case 'resigned':
      return `${name} resigned.`;
  }
}

/** For the score sheet: a turn with no word to show. */
export function describeNonPlay(turn: Exclude<PublicTurn, PublicPlay>): string {
  if (turn.type === 'exchanged') return turn.count > 0 ? `Exchanged ${counted(turn.count, 'tile')}` : 'Exchanged';
  if (turn.type === 'passed') return turn.timedOut ? 'Out of time' : 'Passed';
  return { 'turn-lost': 'Lost a turn', resigned: 'Resigned', scored: 'Score only', adjusted: 'Adjustment' }[turn.type];
}

/** Whose turn it is. `you` is the seat to call by that word. */
export function headline(game: View, you: Viewer, nameOf: NameOf): string {
  if (game.result) return describeWinners(game.result.standings, nameOf);
  if (game.phase !== 'going-out') return game.toMove === you ? 'Your turn' : `${nameOf(game.toMove)}’s turn`;
  if (game.toAct.some((seat) => seat === you)) return 'Accept or challenge';
  return `${listed(game.toAct.map(nameOf))} may challenge`;
}

/** What has just happened, in a sentence. */
export function latestNews({ turns, draws, toMove, phase }: View, nameOf: NameOf): string {
  const turn = turns.findLast(({ type }) => type !== 'turn-lost');
  if (turn) return `${describeTurn(turn, nameOf)}${phase === 'going-out' ? ' That was the last tile.' : ''}`;
  return draws.length > 0
    ? `${nameOf(toMove)} won the draw. The first word covers the star.`
    : 'The first word covers the star.';
}

export function describeEnding(ending: Ending, nameOf: NameOf): string {
  switch (ending.how) {
    case 'went-out':
      return `${nameOf(ending.seat)} used the last tile.`;
    case 'all-pass-twice':
      return 'Everyone passed twice running.';
    case 'six-scoreless-turns':
      return 'Six turns in a row went without a score.';
    case 'agreed':
      return 'The table agreed to stop.';
    case 'resignation':
      return 'The game ended by resignation.';
  }
}
