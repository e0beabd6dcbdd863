import type { Plan, RottenCall, Round, View } from '../../shared/bananagrams/companion/schemas.ts';
import { dealSize } from '../../shared/bananagrams/setup.ts';
import { BUNCH_SIZE } from '../../shared/words/tile-sets.ts';
import { WAY_NAMES } from '../bananagrams/common/wording.ts';
import type { NameOf } from '../table/seats.ts';
import { counted, formatStopwatch, listed } from '../ui/format.ts';

/** What to take from the bag, handicaps aside. `what` follows the count. */
export function describeDeal(
  { way, hands, bunchSize }: Plan,
  nameOf: NameOf,
): { count: number; what: string; how: string } {
  const count = dealSize(way, hands.length);
  const each = { count, what: 'tiles each' };
  switch (way) {
    case 'classic':
      return { ...each, how: 'Keep them face down until Split.' };
    case 'equal-shares': {
      const over = BUNCH_SIZE - count * hands.length;
      return { ...each, how: `Face down. No peels and no dumps.${over > 0 ? ` Set the other ${over} aside.` : ''}` };
    }
    case 'no-peeling': {
      const usual = dealSize(way, 2);
      const short = count < usual ? ` ${BUNCH_SIZE} tiles will not stretch to ${usual} each.` : '';
      return { ...each, how: `Face down. You may dump, but nobody peels.${short}` };
    }
    case 'solitaire':
      return {
        count,
        what: `tiles for ${listed(hands.map(({ seat }) => nameOf(seat)))}`,
        how: bunchSize > count ? `Face down, with ${bunchSize - count} more in the bunch to peel.` : 'Face down.',
      };
    case 'cooperative':
      return { count: bunchSize, what: 'tiles, face up', how: 'Build one crossword together. There is no hurry.' };
  }
}

export function describeHandicaps({ way, hands }: Plan, nameOf: NameOf): string[] {
  return hands.flatMap(({ seat, tiles, shortestWord }) => {
    const terms = [
      ...(tiles === dealSize(way, hands.length) ? [] : [`takes ${tiles}`]),
      ...(shortestWord > 2 ? [`needs words of ${shortestWord} letters or more`] : []),
    ];
    return terms.length > 0 ? `${nameOf(seat)} ${listed(terms)}` : [];
  });
}

/** What the table must do about a call that failed. */
export function describeRotten({ seat, words }: RottenCall, { way, rotten }: Plan, nameOf: NameOf): string {
  const name = nameOf(seat);
  if (rotten === 'fix') {
    const what = words.length > 0 ? listed(words) : 'the grid';
    return `${way === 'cooperative' ? 'Fix' : `${name}, fix`} ${what} and call again.`;
  }
  if (way === 'equal-shares') return `${name} is out. The rest play on.`;
  return `${name} is out. Mix those tiles face down into the bunch, and play on${way === 'classic' ? ', peeling again' : ''}.`;
}

export function describeResult(round: Round, nameOf: NameOf): string {
  const { way, ending, winners, players, elapsed } = round;
  if (round.tooQuick) return `Too quick to count: ${formatStopwatch(elapsed)}`;
  if (way === 'cooperative') return ending === 'bananas' ? 'Everyone wins' : 'Stopped short';
  if (way === 'solitaire') {
    return `${listed(players.map(nameOf))} ${ending === 'bananas' ? 'finished in' : 'gave up at'} ${formatStopwatch(elapsed)}`;
  }
  if (winners.length === 0) return 'Nobody wins';
  return `${listed(winners.map(nameOf))} ${winners.length === 1 ? 'wins' : 'share the win'}`;
}

/** The words that settled a tie or a stalemate. */
export function describeEntries({ entries }: Round, nameOf: NameOf): string[] {
  return entries.flatMap(({ seat, longest, bad, tooShort }) => {
    const faultOf = (word: string): string => (tooShort?.includes(word) ? 'too short' : 'not in the list');
    const words = [...longest, ...bad.map((word) => `${word} (${faultOf(word)})`)];
    return words.length > 0 ? `${nameOf(seat)}: ${words.join(', ')}` : [];
  });
}

/** How a finished Solitaire compares with the player's one before. */
export function describeProgress(round: Round, before: Round | undefined): string[] {
  const gain = before && before.elapsed - round.elapsed;
  return [
    ...(round.wordCount === null ? [] : [counted(round.wordCount, 'word')]),
    ...(gain === undefined ? [] : [`${formatStopwatch(Math.abs(gain))} ${gain > 0 ? 'faster' : 'slower'}`]),
  ];
}

export function headingOf({ plan, rounds, standings }: View): string {
  return standings ? 'Bananagrams' : `Round ${(rounds.at(-1)?.number ?? 0) + 1}: ${WAY_NAMES[plan.way].title}`;
}
