import type { Way } from '../../../shared/bananagrams/constants.ts';
import type { Announcement, Round } from '../../../shared/bananagrams/model.ts';
import type { Outcome, View } from '../../../shared/bananagrams/schemas.ts';
import { describeWinners, type NameOf } from '../../table/seats.ts';
import { counted, formatStopwatch } from '../../ui/format.ts';

export const WAY_NAMES: Readonly<Record<Way, { readonly title: string; readonly text: string }>> = {
  classic: { title: 'Classic', text: 'Race to use your tiles. Each Peel makes everyone draw.' },
  'equal-shares': { title: 'Equal shares', text: 'All 144 tiles are dealt at once. No peels and no dumps.' },
  'no-peeling': { title: 'No peeling', text: 'A quick race: the first to use their own tiles wins.' },
  solitaire: { title: 'Solitaire', text: 'Use the whole bunch against the stopwatch.' },
  cooperative: { title: 'Cooperative', text: 'Build one crossword together, with no hurry.' },
};

export function describeAnnouncement(announcement: Announcement, { rules }: View, nameOf: NameOf): string | undefined {
  if (!('seat' in announcement))
    return announcement.type === 'split' && rules.way !== 'cooperative' ? 'Split!' : undefined;
  const name = nameOf(announcement.seat);
  switch (announcement.type) {
    case 'peel':
      return rules.way === 'solitaire' ? undefined : `${name} peeled`;
    case 'dump':
      return rules.way === 'solitaire' ? undefined : `${name} dumped a tile`;
    case 'bananas':
      return `${name} called Bananas!`;
    case 'accepted':
      return `The table accepts ${name}’s words`;
    case 'turn':
      return `${name}’s turn`;
    case 'rotten':
      return `Rotten banana! ${name} ${rules.rotten === 'out' ? 'is out' : 'has words to fix'}, and play goes on.`;
    case 'left':
      return `${name} has left the game`;
    case 'removed':
      return `${name} was removed from the game`;
  }
}

export function latestNews(game: View, nameOf: NameOf): { readonly number: number; readonly text: string } | undefined {
  return game.happenings
    .flatMap((announcement) => {
      const text = describeAnnouncement(announcement, game, nameOf);
      return text === undefined ? [] : [{ number: announcement.number, text }];
    })
    .at(-1);
}

export function describeRound({ finished, elapsed, wordCount, placed }: Round): string {
  const time = formatStopwatch(elapsed);
  return finished
    ? `${time}, with ${counted(wordCount, 'word')}`
    : `Gave up at ${time}, with ${counted(placed, 'tile')} placed`;
}

export function describeOutcome(
  { rules, inspections }: View,
  result: Outcome,
  nameOf: NameOf,
): { title: string; text: string } {
  const { ending, standings, grids } = result;
  const { placed = 0, unplaced = 0, wordCount = 0 } = grids[0] ?? {};
  if (rules.way === 'solitaire') return { title: ending === 'finished' ? 'Bananas!' : 'Game over', text: '' };
  if (rules.way === 'cooperative') {
    return ending === 'finished'
      ? { title: 'Everyone wins!', text: `All ${placed} tiles, in ${counted(wordCount, 'word')}.` }
      : { title: 'Stopped here', text: `You placed ${placed} of the ${placed + unplaced} tiles.` };
  }

  const title = describeWinners(standings, nameOf);
  if (ending === 'stalemate') {
    const measure = rules.stalemate === 'longest-word' ? 'the longest good word' : 'the fewest tiles unplaced';
    return { title, text: `The table agreed to stop, so ${measure} wins.` };
  }
  if (ending !== 'bananas')
    return { title, text: ending === 'last-player' ? 'Nobody else was left in.' : 'Everyone is out.' };
  const tied = inspections.filter(({ good }) => good).length > 1;
  if (tied) return { title, text: 'A photo finish, decided by the longest words.' };
  const byVote = inspections.some(({ good, words }) => good && words.some(({ verdict }) => verdict === 'accepted'));
  const how = byVote ? 'The table let every word stand' : 'Every word passed the inspection';
  return { title, text: `Bananas! ${how}.` };
}
