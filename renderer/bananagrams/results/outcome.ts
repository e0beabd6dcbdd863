import type { Round } from '../../../shared/bananagrams/model.ts';
import type { Outcome, View } from '../../../shared/bananagrams/schemas.ts';
import { itemAt } from '../../../shared/base/lists.ts';
import { describeWinners, winnersOf, type NameOf } from '../../table/seats.ts';
import { counted, listed } from '../../ui/format.ts';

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
      ? { title: 'Everyone wins!', text: `All ${placed} tiles, in ${counted(wordCount, 'word')}.` }
      : { title: 'Stopped here', text: `You placed ${placed} of the ${placed + unplaced} tiles.` };
  }

  const title = winnersOf(standings).length > 0 ? describeWinners(standings, nameOf) : 'Nobody wins';
  if (ending === 'stalemate') return { title, text: describeStalemate(game, result) };
  if (ending === 'bananas') return { title, text: describeWinningCall(game, result, votedWords) };
  return { title, text: ending === 'last-player' ? 'Nobody else was left in.' : 'Everyone is out.' };
}

function describeSolitaire(rounds: readonly Round[], planned: number): { title: string; text: string } {
  const finished = rounds.filter((round) => round.finished).length;
  if (planned === 1) return { title: finished === 1 ? 'Bananas!' : 'Given up', text: '' };
  if (finished === planned) return { title: 'Bananas!', text: `All ${planned} rounds finished.` };
  const title = finished === 0 ? 'No round finished' : `${finished} of ${planned} rounds finished`;
  return { title, text: rounds.length > 0 ? `The grid is from round ${rounds.length}.` : '' };
}

function describeStalemate({ rules, players }: View, result: Outcome): string {
  const [winner] = winnersOf(result.standings);
  const byTiles = rules.stalemate === 'fewest-unplaced';
  if (winner === undefined) return `Play was stopped with no ${byTiles ? 'tile placed' : 'good word laid'}.`;

  const contenders = players.flatMap(({ out }, seat) => (out ? [] : seat));
  if (!byTiles) return `Play was stopped. ${describeLongest(result, contenders)}`;
  const { unplaced } = itemAt(result.grids, winner);
  const level = contenders.filter((seat) => itemAt(result.grids, seat).unplaced === unplaced);
  return level.length > 1
    ? `Play was stopped, level on ${counted(unplaced, 'tile')} unplaced. ${describeLongest(result, level)}`
    : `Play was stopped. The fewest tiles unplaced wins: ${unplaced}.`;
}

/** How the longest words told these seats apart, if they did. */
function describeLongest({ standings, grids }: Outcome, contenders: readonly number[]): string {
  const [winner = 0, sharer] = winnersOf(standings);
  if (sharer !== undefined) return 'The longest words are level.';
  const [longest, next] = itemAt(grids, winner).longest;
  const isMatched = contenders.some(
    (seat) => seat !== winner && itemAt(grids, seat).longest[0]?.tiles.length === longest?.tiles.length,
  );
  return isMatched
    ? `The longest words are level, so the next longest wins: ${next?.text}.`
    : `The longest good word wins: ${longest?.text}.`;
}

function describeWinningCall(
  { rules, inspections, players }: View,
  result: Outcome,
  votedWords: readonly string[],
): string {
  const callers = inspections.filter(({ good }) => good);
  if (callers.length > 1) {
    const seats = callers.map(({ seat }) => seat);
    return `A photo finish. ${rules.tie === 'first-call' ? 'The first good call wins.' : describeLongest(result, seats)}`;
  }
  const { words } = itemAt(callers, 0);
  const accepted = words.flatMap(({ text, verdict }) => (verdict === 'accepted' ? text : []));
  const allowed = new Set([...accepted, ...votedWords.filter((word) => words.some(({ text }) => text === word))]);
  if (allowed.size === 0) return 'Bananas! Every word passed the inspection.';
  if ([...allowed].every((word) => votedWords.includes(word))) {
    return `Bananas! It passed with ${listed([...allowed])} added to the word list.`;
  }
  return players.filter(({ out }) => !out).length === 1
    ? `Bananas! With nobody left to ask, the caller let ${listed(accepted)} stand, which sets no record.`
    : `Bananas! The table let ${listed([...allowed])} stand.`;
}
