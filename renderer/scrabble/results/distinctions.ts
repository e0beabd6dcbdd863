import { itemAt, range } from '../../../shared/base/lists.ts';
import type { Seat } from '../../../shared/core/game.ts';
import { RECORD_CATEGORIES } from '../../../shared/scrabble/constants.ts';
import { forfeiterOf } from '../../../shared/scrabble/ending.ts';
import { multiplierOf } from '../../../shared/scrabble/fair-game.ts';
import type { GameEnded } from '../../../shared/scrabble/model.ts';
import type { View } from '../../../shared/scrabble/schemas.ts';
import type { Face } from '../../../shared/words/alphabet.ts';
import { bestOf, firstOf, recordBeaten, type Distinction, type RecordHolder } from '../../ending/distinction.ts';
import { plural, t } from '../../locale/messages.ts';
import { winnersOf } from '../../table/seats.ts';
import { formatPoints } from '../../ui/format.ts';
import { scoreAfter } from '../common/client.ts';

/** More than a single good play makes up. */
const COMEBACK = 50;
/** A shorter word is no feat, even if it was the longest. */
const LONG_WORD = 5;

interface Play {
  readonly seat: Seat;
  /** With no multiplier, so that plays compare fairly. */
  readonly points: number;
  /** None for a bare score. */
  readonly words: readonly (readonly Face[])[];
  readonly isBingo: boolean;
}

/** The best thing that can truly be said of one player's game. */
export function distinctionOf(
  game: View,
  result: GameEnded,
  seat: Seat,
  holder: RecordHolder,
): Distinction | undefined {
  const plays = playsIn(game);
  const own = plays.filter((play) => play.seat === seat);
  const words = plays.flatMap((play) => play.words.map((word) => ({ seat: play.seat, word })));
  const best = bestOf(plays, seat, ({ points }) => points);
  const longest = bestOf(words, seat, ({ word }) => word.length);
  const busiest = bestOf(plays, seat, (play) => play.words.length);
  const bingos = own.filter(({ isBingo }) => isBingo);
  const hasRivals = game.scores.length > 1;
  const hasFinished = !game.resigned.includes(seat) && seat !== forfeiterOf(result.ending);
  // Behind a bare score there may be any word.
  const knowsEveryWord = plays.every((play) => play.words.length > 0);
  const deficit = winnersOf(result.standings).includes(seat) ? widestDeficit(game, seat) : 0;

  const { total } = itemAt(result.tallies, seat);
  const oldGame = hasRivals && hasFinished ? recordBeaten(holder, RECORD_CATEGORIES.game, total) : undefined;
  const oldPlay = best && recordBeaten(holder, RECORD_CATEGORIES.play, best.points);
  const oldWord = longest && recordBeaten(holder, RECORD_CATEGORIES.word, longest.word.length);
  const worth = ({ points }: Play): string =>
    multiplierOf(game.setup, seat) > 1
      ? plural(points, '{count} point, before the multiplier', '{count} points, before the multiplier')
      : plural(points, '{count} point', '{count} points');
  const ofBest = best && { word: best.words[0], detail: worth(best) };
  const ofLongest = longest && {
    word: longest.word,
    detail: plural(longest.word.length, '{count} tile', '{count} tiles'),
  };

  return firstOf([
    oldGame !== undefined && {
      title: t('A personal best'),
      detail: t('Their highest score, up from {best}', { best: formatPoints(oldGame) }),
    },
    oldPlay !== undefined && { title: t('Their best play ever'), ...ofBest },
    oldWord !== undefined && { title: t('Their longest word ever'), ...ofLongest },
    bingos.length > 1 && { title: t('{count} bingos', { count: bingos.length }), word: bingos[0]?.words[0] },
    best?.beatsAll && { title: t('Best play of the game'), ...ofBest },
    bingos[0] && { title: t('A bingo'), word: bingos[0].words[0], detail: worth(bingos[0]) },
    deficit >= COMEBACK && { title: t('What a comeback'), detail: t('From {deficit} points behind', { deficit }) },
    knowsEveryWord &&
      longest?.beatsAll &&
      longest.word.length >= LONG_WORD && { title: t('Longest word of the game'), ...ofLongest },
    busiest &&
      busiest.words.length >= 3 && {
        title: t('{count} words in one play', { count: busiest.words.length }),
        word: busiest.words[0],
      },
    hasCaughtBadWord(game, seat) && { title: t('Caught a bad word') },
    best && { title: t('Their best play'), ...ofBest },
    { title: hasFinished ? t('Still in at the end') : t('Took a seat at the table') },
  ]);
}

/** Those that scored, and were not challenged off. */
function playsIn({ turns }: View): Play[] {
  return turns.flatMap((turn): Play[] => {
    if ((turn.type !== 'played' && turn.type !== 'scored') || turn.verdict?.good === false) return [];
    const { seat } = turn;
    if (turn.type === 'scored')
      return turn.points > 0 ? [{ seat, points: turn.points, words: [], isBingo: false }] : [];
    const { score } = turn;
    const words = score.words.map(({ faces }) => faces);
    return [{ seat, points: score.multiplied?.from ?? score.total, words, isBingo: score.bonus > 0 }];
  });
}

/** Taken after the seat's own turns, when it has had as many as the others or more. */
function widestDeficit(game: View, seat: Seat): number {
  const deficits = game.turns.flatMap((turn, line) =>
    turn.seat === seat
      ? range(game.scores.length).map((other) => scoreAfter(game, line, other) - scoreAfter(game, line, seat))
      : [],
  );
  return Math.max(0, ...deficits);
}

function hasCaughtBadWord({ turns }: View, seat: Seat): boolean {
  return turns.some((turn) => 'verdict' in turn && turn.verdict?.good === false && turn.verdict.by === seat);
}
