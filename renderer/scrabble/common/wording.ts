import { itemAt } from '../../../shared/base/lists.ts';
import type { Seat, Viewer } from '../../../shared/core/game.ts';
import type { Choice, PlayChoice, ShownHint } from '../../../shared/scrabble/advice.ts';
import type { Premium } from '../../../shared/scrabble/board.ts';
import type { Score, ScoredWord } from '../../../shared/scrabble/model.ts';
import type { PublicTurn, View } from '../../../shared/scrabble/schemas.ts';
import type { Face } from '../../../shared/words/alphabet.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';
import { plural, t } from '../../locale/messages.ts';
import { describeWinners, type NameOf } from '../../table/seats.ts';
import { formatClock, listed } from '../../ui/format.ts';
import { isOnRealBoard, timeLeft, type ScrabbleClient } from './client.ts';
import { formatCoordinate, squareName } from './coordinates.ts';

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
export function lastPlay({ turns }: Pick<View, 'turns'>): PublicPlay | undefined {
  return turns.findLast((turn): turn is PublicPlay => turn.type === 'played' && turn.verdict?.good !== false);
}

export function describeVerdict(play: Extract<PublicTurn, { verdict: unknown }>, nameOf: NameOf): string {
  const { verdict } = play;
  if (!verdict) return '';
  const name = nameOf(verdict.by);
  return [
    verdict.overruled && t('Overruled by the table.'),
    play.type === 'played' ? verdictOnWord(verdict, name, mainWord(play)) : verdictOnScore(verdict, name),
    !verdict.good && verdict.named.length > 0 && t('Not in the list: {words}.', { words: listed(verdict.named) }),
  ]
    .filter(Boolean)
    .join(' ');
}

type Verdict = NonNullable<PublicPlay['verdict']>;

function verdictOnWord(verdict: Verdict, name: string, word: string): string {
  if (!verdict.good) return t('{name} challenged {word}: no good, so it comes off.', { name, word });
  if (verdict.costsTurn) return t('{name} challenged {word}: it is good, so {name} loses a turn.', { name, word });
  const { points } = verdict;
  return points > 0
    ? t('{name} challenged {word}: it is good, and earns {points} more.', { name, word, points })
    : t('{name} challenged {word}: it is good.', { name, word });
}

/** For a play of which a scorekeeper entered only the score. */
function verdictOnScore(verdict: Verdict, name: string): string {
  if (!verdict.good) return t('{name} challenged the play: no good, so it comes off.', { name });
  if (verdict.costsTurn) return t('{name} challenged the play: it is good, so {name} loses a turn.', { name });
  const { points } = verdict;
  return points > 0
    ? t('{name} challenged the play: it is good, and earns {points} more.', { name, points })
    : t('{name} challenged the play: it is good.', { name });
}

export function describeTurn(turn: PublicTurn, nameOf: NameOf): string {
  if ('verdict' in turn && turn.verdict) return describeVerdict(turn, nameOf);
  const name = nameOf(turn.seat);
  switch (turn.type) {
    case 'played':
      return t('{name} played {word} for {score}.', { name, word: mainWord(turn), score: turn.score.total });
    case 'exchanged':
      return turn.count > 0
        ? plural(turn.count, '{name} exchanged {count} tile.', '{name} exchanged {count} tiles.', { name })
        : t('{name} exchanged tiles.', { name });
    case 'passed':
      return turn.timedOut ? t('{name} ran out of time.', { name }) : t('{name} passed.', { name });
    case 'turn-lost':
      return t('{name} sits this turn out.', { name });
    case 'scored':
      return t('{name} scored {score}.', { name, score: turn.points });
    case 'adjusted':
      return t('{name}’s score was adjusted by {points}.', { name, points: turn.points });
    case 'resigned':
      return t('{name} resigned.', { name });
  }
}

/** For the score sheet: a turn with no word to show. */
export function describeNonPlay(turn: Exclude<PublicTurn, PublicPlay>): string {
  if (turn.type === 'exchanged')
    return turn.count > 0 ? plural(turn.count, 'Exchanged {count} tile', 'Exchanged {count} tiles') : t('Exchanged');
  if (turn.type === 'passed') return turn.timedOut ? t('Out of time') : t('Passed');
  return { 'turn-lost': t('Lost a turn'), resigned: t('Resigned'), scored: t('Score only'), adjusted: t('Adjustment') }[
    turn.type
  ];
}

/** Beside a player's score, while the game goes on. `undefined` leaves room for a lesser note. */
export function describeSeat({ game, table }: ScrabbleClient, seat: Seat): string | undefined {
  if (game.resigned.includes(seat)) return t('resigned');
  if (game.result) return '';
  if (itemAt(game.turnsOwed, seat) > 0) return t('loses a turn');
  if (isOnRealBoard(game)) return '';
  if (!itemAt(table.seats, seat).here) return t('away');
  return game.bagSize === 0 ? plural(itemAt(game.rackSizes, seat), '{count} tile', '{count} tiles') : undefined;
}

/** Whose turn it is. `you` is the seat to call by that word. */
export function headline(game: View, you: Viewer, nameOf: NameOf): string {
  if (game.result) return describeWinners(game.result.standings, nameOf);
  if (game.phase !== 'going-out')
    return game.toMove === you ? t('Your turn') : t('{name}’s turn', { name: nameOf(game.toMove) });
  if (game.toAct.some((seat) => seat === you)) return t('Accept or challenge');
  return game.toAct.length > 1
    ? t('The others may challenge')
    : t('{name} may challenge', { name: nameOf(itemAt(game.toAct, 0)) });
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
    return phase === 'going-out' ? `${news} ${t('That was the last tile.')}` : news;
  }
  return draws.length > 0
    ? t('{name} won the draw. The first word covers the star.', { name: nameOf(toMove) })
    : t('The first word covers the star.');
}

export function premiumName({ times, of }: Premium): string {
  if (of === 'word') return times === 2 ? t('double word') : t('triple word');
  return times === 2 ? t('double letter') : t('triple letter');
}

/** What is printed on the square. */
export function premiumLabel({ times, of }: Premium): string {
  if (of === 'word') return times === 2 ? t('2W') : t('3W');
  return times === 2 ? t('2L') : t('3L');
}

/** The theme's tokens for a square and for what is printed on it. */
export function squareColours(premium: Premium | undefined): { colour: string; ink: string } {
  const colour = premium ? `--${premium.times === 2 ? 'double' : 'triple'}-${premium.of}` : '--square';
  return { colour, ink: colour === '--triple-word' ? '--on-triple-word' : '--on-premium' };
}

/** "A, CH, blank": separated, so that a screen reader spells them. */
export function spokenTiles(faces: readonly Face[]): string {
  return faces.map((face) => (face === BLANK ? t('blank') : face)).join(', ');
}

/** A turn for a screen reader, with the position and cross words that the board shows. */
export function spokenTurn(turn: PublicTurn, nameOf: NameOf): string {
  if (turn.type !== 'played' || turn.verdict) return describeTurn(turn, nameOf);
  const [word = '', ...crossing] = wordsOf(turn);
  const play = { name: nameOf(turn.seat), word, square: squareName(turn.at), score: turn.score.total };
  const isAcross = turn.at.direction === 'across';
  if (crossing.length === 0) {
    return isAcross
      ? t('{name} played {word} across from {square} for {score}.', play)
      : t('{name} played {word} down from {square} for {score}.', play);
  }
  const withOthers = { ...play, others: listed(crossing) };
  return isAcross
    ? t('{name} played {word} across from {square}, making {others}, for {score}.', withOthers)
    : t('{name} played {word} down from {square}, making {others}, for {score}.', withOthers);
}

export function spokenDraft(score: Score): string {
  return t('{words} for {score}.', { words: listWords({ score }), score: score.total });
}

export function spokenRack(faces: readonly Face[]): string {
  return faces.length > 0 ? t('Your tiles: {tiles}.', { tiles: spokenTiles(faces) }) : t('No tiles on the rack.');
}

export function spokenScores({ game, table, now }: ScrabbleClient): string {
  const scores = table.seats.map(({ name }, seat) => {
    const [score, left] = [itemAt(game.scores, seat), timeLeft(game, seat, now)];
    return left === undefined
      ? `${name} ${score}.`
      : t('{name} {score}, with {time} left.', { name, score, time: formatClock(left) });
  });
  return scores.join(' ');
}

/** "8G JOG", "Exchange QVV" or "Pass". */
export function describeChoice(choice: Choice): string {
  if (choice.kind === 'play') return `${formatCoordinate(choice.at)} ${choice.word}`;
  return choice.kind === 'exchange' ? t('Exchange {tiles}', { tiles: choice.tiles.join('') }) : t('Pass');
}

export function describeScore({ word, score }: Pick<PlayChoice, 'word' | 'score'>): string {
  return t('{word} scores {score}.', { word: word.toUpperCase(), score });
}

export function describeAdvice(advice: ShownHint): string {
  switch (advice.kind) {
    case 'where': {
      const square = squareName(advice.square);
      return advice.direction === 'across'
        ? t('Look for a word across through {square}.', { square })
        : t('Look for a word down through {square}.', { square });
    }
    case 'start': {
      const start = { length: advice.length, face: advice.tile.face };
      return advice.tile.blank
        ? t('It has {length} letters. Lay a blank {face} first.', start)
        : t('It has {length} letters. Lay {face} first.', start);
    }
    case 'play':
      return describeScore(advice);
    case 'exchange':
      return t('Try exchanging {tiles}.', { tiles: spokenTiles(advice.tiles) });
    case 'pass':
      return t('There is no word to suggest. You may have to pass.');
  }
}

/** For a screen on which the board points to the square. */
export function pointOutAdvice(advice: ShownHint): string {
  if (advice.kind !== 'where') return describeAdvice(advice);
  return advice.direction === 'across'
    ? t('Try a word across, through the lit square.')
    : t('Try a word down, through the lit square.');
}
