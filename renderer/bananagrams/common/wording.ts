import type { Way } from '../../../shared/bananagrams/constants.ts';
import type { Announcement, Options, Round, SeatOptions, Word } from '../../../shared/bananagrams/model.ts';
import type { View } from '../../../shared/bananagrams/schemas.ts';
import { dealSize, seatRules, WAY_RULES } from '../../../shared/bananagrams/setup.ts';
import type { Stage } from '../../../shared/bananagrams/state.ts';
import type { TableSummary } from '../../../shared/protocol/views.ts';
import { BUNCH_SIZE } from '../../../shared/words/tile-sets.ts';
import type { NameOf } from '../../table/seats.ts';
import { counted, formatStopwatch, listed } from '../../ui/format.ts';

export const WAY_NAMES: Readonly<Record<Way, { readonly title: string; readonly text: string }>> = {
  classic: { title: 'Classic', text: 'Race to use your tiles. Each Peel makes everyone draw.' },
  'equal-shares': { title: 'Equal shares', text: 'The tiles are shared out at once. No peels and no dumps.' },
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

const MOST_NAMED = 3;

/** Each word once, and of many only the first few. */
export function nameWords(words: readonly Word[]): string {
  const texts = [...new Set(words.map(({ text }) => text))];
  const more = texts.length - MOST_NAMED;
  return listed(more > 1 ? [...texts.slice(0, MOST_NAMED), `${more} more`] : texts);
}

export function describeTooShort({ words, shortestWord }: { words: readonly Word[]; shortestWord: number }): string {
  const verb = new Set(words.map(({ text }) => text)).size === 1 ? 'is' : 'are';
  return `${nameWords(words)} ${verb} too short. Your words need ${shortestWord} letters or more.`;
}

/** The true deal, handicaps and all. */
export function describeDeal(options: Options, own: readonly SeatOptions[], names: readonly string[]): string {
  const seatCount = Math.max(own.length, WAY_RULES[options.way].fewestSeats);
  const usual = dealSize(options.way, seatCount);
  const dealt = own.map((chosen) => seatRules(options, chosen, seatCount).tiles);
  const exceptions = dealt.flatMap((tiles, seat) => (tiles === usual ? [] : `${names[seat]} is dealt ${tiles} tiles`));
  if (exceptions.length === seatCount) return `${listed(exceptions)}.`;
  if (exceptions.length > 0) return `${listed([...exceptions, `everyone else ${usual}`])}.`;

  const each = `Each player is dealt ${usual} tiles`;
  const [over, withFewer] = [BUNCH_SIZE - usual * seatCount, dealSize(options.way, 2)];
  if (options.way === 'equal-shares' && over > 0) return `${each}, and the other ${over} are set aside.`;
  const isShort = options.way === 'no-peeling' && usual < withFewer;
  return isShort ? `${each}, as ${BUNCH_SIZE} will not stretch to ${withFewer} each.` : `${each}.`;
}

/** What ending the game now would decide, for those who are asked. */
export function describeStop({ rules: { way, stalemate }, phase, rounds }: View): string {
  if (way === 'cooperative') return 'Nobody wins, and you see how far you got';
  if (way === 'solitaire') {
    const lost = phase === 'playing' ? 'This round and any still to come' : 'The rounds still to come';
    return `${lost} are given up${rounds.some(({ finished }) => finished) ? '. Finished rounds keep their times' : ''}`;
  }
  return stalemate === 'longest-word'
    ? 'The longest good word wins, or nobody if none is laid'
    : 'The fewest tiles unplaced wins, or nobody if none is placed';
}

export function describeStage({ stage, toAct, seats }: TableSummary): string | undefined {
  const texts: Record<Stage, string | undefined> = {
    race: 'The race is on',
    inspection: 'Bananas has been called',
    'last-player': `${seats[toAct[0] ?? 0]?.name} is the last one in`,
    solitaire: 'Against the stopwatch',
    'between-rounds': 'Between rounds',
    together: 'Building one crossword',
    turns: undefined,
  };
  return Object.entries(texts).find(([known]) => known === stage)?.[1];
}
