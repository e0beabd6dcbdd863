import type { Round } from '../../../shared/bananagrams/model.ts';
import type { Outcome, View } from '../../../shared/bananagrams/schemas.ts';
import { itemAt } from '../../../shared/base/lists.ts';
import { plural, t } from '../../locale/messages.ts';
import { describeWinners, winnersOf, type NameOf } from '../../table/seats.ts';
import { listed } from '../../ui/format.ts';

/** Who won, and what decided it. `votedWords` are those that the table added to the list. */
export function describeOutcome(
  game: View,
  result: Outcome,
  nameOf: NameOf,
  votedWords: readonly string[],
): { title: string; text: string } {
  const { ending, standings, grids } = result;
  if (game.rules.way === 'solitaire') return describeSolitaire(game.rounds, game.rules.rounds);
  if (game.rules.way === 'cooperative') {
    const { placed, unplaced, wordCount } = itemAt(grids, 0);
    return ending === 'finished'
      ? {
          title: t('Everyone wins!'),
          text: plural(wordCount, 'All {placed} tiles, in {count} word.', 'All {placed} tiles, in {count} words.', {
            placed,
          }),
        }
      : {
          title: t('Stopped here'),
          text: t('You placed {placed} of the {all} tiles.', { placed, all: placed + unplaced }),
        };
  }

  const title = winnersOf(standings).length > 0 ? describeWinners(standings, nameOf) : t('Nobody wins');
  if (ending === 'stalemate') return { title, text: describeStalemate(game, result) };
  if (ending === 'bananas') return { title, text: describeWinningCall(game, result, votedWords) };
  return { title, text: ending === 'last-player' ? t('Nobody else was left in.') : t('Everyone is out.') };
}

function describeSolitaire(rounds: readonly Round[], planned: number): { title: string; text: string } {
  const finished = rounds.filter((round) => round.finished).length;
  if (planned === 1) return { title: finished === 1 ? t('Bananas!') : t('Given up'), text: '' };
  if (finished === planned) return { title: t('Bananas!'), text: t('All {planned} rounds finished.', { planned }) };
  const title =
    finished === 0
      ? t('No round finished')
      : plural(finished, '{count} of {planned} rounds finished', '{count} of {planned} rounds finished', { planned });
  return { title, text: rounds.length > 0 ? t('The grid is from round {number}.', { number: rounds.length }) : '' };
}

function describeStalemate({ rules, players }: View, result: Outcome): string {
  const [winner] = winnersOf(result.standings);
  const byTiles = rules.stalemate === 'fewest-unplaced';
  if (winner === undefined) {
    return byTiles ? t('Play was stopped with no tile placed.') : t('Play was stopped with no good word laid.');
  }

  const contenders = players.flatMap(({ out }, seat) => (out ? [] : seat));
  if (!byTiles) return `${t('Play was stopped.')} ${describeLongest(result, contenders)}`;
  const { unplaced } = itemAt(result.grids, winner);
  const level = contenders.filter((seat) => itemAt(result.grids, seat).unplaced === unplaced);
  if (level.length === 1) return t('Play was stopped. The fewest tiles unplaced wins: {unplaced}.', { unplaced });
  const stop = plural(
    unplaced,
    'Play was stopped, level on {count} tile unplaced.',
    'Play was stopped, level on {count} tiles unplaced.',
  );
  return `${stop} ${describeLongest(result, level)}`;
}

/** How the longest words told these seats apart, if they did. */
function describeLongest({ standings, grids }: Outcome, contenders: readonly number[]): string {
  const [winner = 0, sharer] = winnersOf(standings);
  if (sharer !== undefined) return t('The longest words are level.');
  const [longest, next] = itemAt(grids, winner).longest;
  const isMatched = contenders.some(
    (seat) => seat !== winner && itemAt(grids, seat).longest[0]?.tiles.length === longest?.tiles.length,
  );
  return isMatched
    ? t('The longest words are level, so the next longest wins: {word}.', { word: next?.text ?? '' })
    : t('The longest good word wins: {word}.', { word: longest?.text ?? '' });
}

function describeWinningCall(
  { rules, inspections, players }: View,
  result: Outcome,
  votedWords: readonly string[],
): string {
  const callers = inspections.filter(({ good }) => good);
  if (callers.length > 1) {
    const seats = callers.map(({ seat }) => seat);
    const why = rules.tie === 'first-call' ? t('The first good call wins.') : describeLongest(result, seats);
    return `${t('A photo finish.')} ${why}`;
  }
  const { words } = itemAt(callers, 0);
  const accepted = words.flatMap(({ text, verdict }) => (verdict === 'accepted' ? text : []));
  const allowed = new Set([...accepted, ...votedWords.filter((word) => words.some(({ text }) => text === word))]);
  if (allowed.size === 0) return t('Bananas! Every word passed the inspection.');
  if ([...allowed].every((word) => votedWords.includes(word))) {
    return t('Bananas! It passed with {words} added to the word list.', { words: listed([...allowed]) });
  }
  return players.filter(({ out }) => !out).length === 1
    ? t('Bananas! With nobody left to ask, the caller let {words} stand, which sets no record.', {
        words: listed(accepted),
      })
    : t('Bananas! The table let {words} stand.', { words: listed([...allowed]) });
}
