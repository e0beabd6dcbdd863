import { itemAt, range, without } from '../../../shared/base/lists.ts';
import type { Viewer } from '../../../shared/core/game.ts';
import { sameSquare, step, type Square } from '../../../shared/grid/grid.ts';
import type { Choice, ShownHint } from '../../../shared/scrabble/advice.ts';
import { columnName, makeCoordinate, type Premium } from '../../../shared/scrabble/board.ts';
import type { GameEnded, Score, ScoredWord } from '../../../shared/scrabble/model.ts';
import type { PublicTurn, View } from '../../../shared/scrabble/schemas.ts';
import type { Face } from '../../../shared/words/alphabet.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';
import { describeWinners, type NameOf } from '../../table/seats.ts';
import { counted, formatClock, listed } from '../../ui/format.ts';
import { timeLeft, type ScrabbleClient } from './client.ts';

type PublicPlay = Extract<PublicTurn, { type: 'played' }>;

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
export function lastPlay({ turns }: Pick<View, 'turns'>): PublicPlay | undefined {
  return turns.findLast((turn): turn is PublicPlay => turn.type === 'played' && turn.verdict?.good !== false);
}

export function describeVerdict(play: Extract<PublicTurn, { verdict: unknown }>, nameOf: NameOf): string {
  const { verdict } = play;
  if (!verdict) return '';
  const what = play.type === 'played' ? mainWord(play) : 'the play';
  const challenge = `${verdict.overruled ? 'Overruled by the table. ' : ''}${nameOf(verdict.by)} challenged ${what}`;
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
  return game.toAct.length > 1 ? 'The others may challenge' : `${nameOf(itemAt(game.toAct, 0))} may challenge`;
}

/** What has just happened, in a sentence. */
export function latestNews({ turns, draws, toMove, phase }: View, nameOf: NameOf): string {
  const line = turns.findLastIndex(({ type }) => type !== 'turn-lost');
  const turn = turns[line];
  if (turn) {
    // A verdict has said already that its challenger loses a turn.
    const challenger = 'verdict' in turn ? turn.verdict?.by : undefined;
    const satOut = turns.slice(line + 1).filter(({ seat }) => seat !== challenger);
    const news = [turn, ...satOut].map((each) => describeTurn(each, nameOf)).join(' ');
    return phase === 'going-out' ? `${news} That was the last tile.` : news;
  }
  return draws.length > 0
    ? `${nameOf(toMove)} won the draw. The first word covers the star.`
    : 'The first word covers the star.';
}

export function describeEnding({ ending, tallies }: GameEnded, nameOf: NameOf): string {
  const isAlone = tallies.length === 1;
  switch (ending.how) {
    case 'went-out':
      return `${nameOf(ending.seat)} used the last tile.`;
    case 'all-pass-twice':
      return `${isAlone ? nameOf(0) : 'Everyone'} passed twice running.`;
    case 'six-scoreless-turns':
      return 'Six turns in a row went without a score.';
    case 'agreed':
      return isAlone ? `${nameOf(0)} chose to stop.` : 'The table agreed to stop.';
    case 'resignation':
      return ending.forfeit === undefined
        ? 'The game ended by resignation.'
        : `${nameOf(ending.forfeit)} ran ten minutes over, and forfeits the game.`;
  }
}

/** "double word". */
export function premiumName({ times, of }: Premium): string {
  return `${times === 2 ? 'double' : 'triple'} ${of}`;
}

/** The theme's tokens for a square and for what is printed on it. */
export function squareColours(premium: Premium | undefined): { colour: string; ink: string } {
  const colour = premium ? `--${premiumName(premium).replace(' ', '-')}` : '--square';
  return { colour, ink: colour === '--triple-word' ? '--on-triple-word' : '--on-premium' };
}

/** What is printed on the square: "2W". */
export function premiumLabel({ times, of }: Premium): string {
  return `${times}${of === 'word' ? 'W' : 'L'}`;
}

export function squareName({ row, col }: Square): string {
  return `${columnName(col)}${row + 1}`;
}

/** "A, CH, blank": separated, so that a screen reader spells them. */
export function spokenTiles(faces: readonly Face[]): string {
  return faces.map((face) => (face === BLANK ? 'blank' : face)).join(', ');
}

/** A turn for a screen reader, with the position and cross words that the board shows. */
export function spokenTurn(turn: PublicTurn, nameOf: NameOf): string {
  if (turn.type !== 'played' || turn.verdict) return describeTurn(turn, nameOf);
  const crossing = wordsOf(turn).slice(1);
  const also = crossing.length > 0 ? `, making ${listed(crossing)},` : '';
  return `${nameOf(turn.seat)} played ${mainWord(turn)} ${turn.at.direction} from ${squareName(turn.at)}${also} for ${turn.score.total}.`;
}

export function spokenDraft(score: Score): string {
  return `${listWords({ score })} for ${score.total}.`;
}

/** A rack that has just come into view, or else what is new on it. */
export function spokenDraw(rack: readonly Face[], before: readonly Face[] | null): string {
  if (!before) return `Your tiles: ${spokenTiles(rack)}.`;
  const drawn = without(rack, before);
  return drawn.length > 0 ? `New on your rack: ${spokenTiles(drawn)}.` : '';
}

export function spokenScores({ game, table, now }: ScrabbleClient): string {
  const scores = table.seats.map(({ name }, seat) => {
    const left = timeLeft(game, seat, now);
    return `${name} ${itemAt(game.scores, seat)}${left === undefined ? '' : `, with ${formatClock(left)} left`}.`;
  });
  return scores.join(' ');
}

/** "8G JOG", "Exchange QVV" or "Pass". */
export function describeChoice(choice: Choice): string {
  if (choice.kind === 'play') return `${makeCoordinate(choice.at)} ${choice.word}`;
  return choice.kind === 'exchange' ? `Exchange ${choice.tiles.join('')}` : 'Pass';
}

export function describeAdvice(advice: ShownHint): string {
  switch (advice.kind) {
    case 'where':
      return `Look for a word ${advice.direction} through ${squareName(advice.square)}.`;
    case 'start':
      return `It has ${advice.length} letters. Lay ${advice.tile.blank ? 'a blank ' : ''}${advice.tile.face} first.`;
    case 'play':
      return `${advice.word.toUpperCase()} scores ${advice.score}.`;
    case 'exchange':
      return `Try exchanging ${spokenTiles(advice.tiles)}.`;
    case 'pass':
      return 'There is no word to suggest. You may have to pass.';
  }
}

/** For a screen on which the board points to the square. */
export function pointOutAdvice(advice: ShownHint): string {
  return advice.kind === 'where' ? `Try a word ${advice.direction}, through the lit square.` : describeAdvice(advice);
}

/** The squares that a hint points out. */
export function hintSquares(advice: ShownHint): (Square & { readonly face?: Face })[] {
  if (advice.kind === 'where') return [advice.square];
  if (advice.kind === 'play') return [...advice.tiles];
  if (advice.kind !== 'start') return [];
  const { at, length, tile } = advice;
  return range(length)
    .map((index) => step(at, at.direction, index))
    .map((square) => (sameSquare(square, tile) ? tile : square));
}
