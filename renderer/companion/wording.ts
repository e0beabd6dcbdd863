import type { Snippet } from 'svelte';
import type { Plan, RottenCall, Round, View } from '../../shared/bananagrams/companion/schemas.ts';
import { dealSize } from '../../shared/bananagrams/setup.ts';
import { itemAt } from '../../shared/base/lists.ts';
import { BUNCH_SIZE } from '../../shared/words/tile-sets.ts';
import { countWords, describeGain, WAY_NAMES } from '../bananagrams/common/wording.ts';
import { rich, t } from '../locale/messages.ts';
import { describeWin, type NameOf } from '../table/seats.ts';
import { formatStopwatch, listed } from '../ui/format.ts';

/** By each player, handicaps aside. */
export function tilesToTake({ way, hands, bunchSize }: Plan): number {
  return way === 'cooperative' ? bunchSize : dealSize(way, hands.length);
}

/** `count` draws the number of tiles. */
export function whatToTake(
  { way, hands }: Plan,
  nameOf: NameOf,
  count: Snippet,
  isNext: boolean,
): ReturnType<typeof rich> {
  if (way === 'cooperative') {
    return isNext
      ? rich('Next, take {count} tiles, face up', { count })
      : rich('Take {count} tiles, face up', { count });
  }
  if (way === 'solitaire') {
    const values = { count, name: nameOf(itemAt(hands, 0).seat) };
    return isNext ? rich('Next, take {count} tiles for {name}', values) : rich('Take {count} tiles for {name}', values);
  }
  return isNext ? rich('Next, take {count} tiles each', { count }) : rich('Take {count} tiles each', { count });
}

/** What to do with the tiles once they are taken. */
export function describeDeal(plan: Plan): string {
  const count = tilesToTake(plan);
  const over = (plan.way === 'solitaire' ? plan.bunchSize : BUNCH_SIZE) - count * plan.hands.length;
  const usual = dealSize(plan.way, 2);
  switch (plan.way) {
    case 'classic':
      return t('Keep them face down until Split.');
    case 'equal-shares':
      return over > 0
        ? t('Face down. No peels and no dumps. Set the other {over} aside.', { over })
        : t('Face down. No peels and no dumps.');
    case 'no-peeling':
      return count < usual
        ? t('Face down. You may dump, but nobody peels. {all} tiles will not stretch to {usual} each.', {
            all: BUNCH_SIZE,
            usual,
          })
        : t('Face down. You may dump, but nobody peels.');
    case 'solitaire':
      return over > 0 ? t('Face down, with {over} more in the bunch to peel.', { over }) : t('Face down.');
    case 'cooperative':
      return t('Build one crossword together. There is no hurry.');
  }
}

export function describeHandicaps({ way, hands }: Plan, nameOf: NameOf): string[] {
  return hands.flatMap(({ seat, tiles, shortestWord: least }) => {
    const values = { name: nameOf(seat), tiles, least };
    const isUsualDeal = tiles === dealSize(way, hands.length);
    if (least <= 2) return isUsualDeal ? [] : t('{name} takes {tiles}', values);
    return isUsualDeal
      ? t('{name} needs words of {least} letters or more', values)
      : t('{name} takes {tiles} and needs words of {least} letters or more', values);
  });
}

/** What the table must do about a call that failed. */
export function describeRotten(call: RottenCall, { way, rotten }: Plan, nameOf: NameOf): string {
  const [name, words] = [nameOf(call.seat), listed(call.words)];
  if (rotten === 'fix') {
    if (way === 'cooperative')
      return words ? t('Fix {words} and call again.', { words }) : t('Fix the grid and call again.');
    return words
      ? t('{name}, fix {words} and call again.', { name, words })
      : t('{name}, fix the grid and call again.', { name });
  }
  if (way === 'equal-shares') return t('{name} is out. The rest play on.', { name });
  return way === 'classic'
    ? t('{name} is out. Mix those tiles face down into the bunch, and play on, peeling again.', { name })
    : t('{name} is out. Mix those tiles face down into the bunch, and play on.', { name });
}

export function describeResult({ way, ending, winners, players, elapsed, tooQuick }: Round, nameOf: NameOf): string {
  const time = formatStopwatch(elapsed);
  if (tooQuick) return t('Too quick to count: {time}', { time });
  if (way === 'cooperative') return ending === 'bananas' ? t('Everyone wins') : t('Stopped short');
  if (way === 'solitaire') {
    const name = listed(players.map(nameOf));
    return ending === 'bananas'
      ? t('{name} finished in {time}', { name, time })
      : t('{name} gave up at {time}', { name, time });
  }
  return winners.length === 0 ? t('Nobody wins') : describeWin(winners.map(nameOf));
}

/** The words that settled a tie or a stalemate. */
export function describeEntries({ entries }: Round, nameOf: NameOf): string[] {
  return entries.flatMap(({ seat, longest, bad, tooShort }) => {
    const withFault = (word: string): string =>
      tooShort?.includes(word) ? t('{word} (too short)', { word }) : t('{word} (not in the list)', { word });
    const words = [...longest, ...bad.map(withFault)].join(', ');
    return words ? t('{name}: {words}', { name: nameOf(seat), words }) : [];
  });
}

/** How a finished Solitaire compares with the player's one before. */
export function describeProgress({ wordCount, elapsed }: Round, before: Round | undefined): string[] {
  return [
    ...(wordCount === null ? [] : [countWords(wordCount)]),
    ...(before ? [describeGain(elapsed, before.elapsed)] : []),
  ];
}

export function headingOf({ plan, rounds, standings }: View): string {
  const number = (rounds.at(-1)?.number ?? 0) + 1;
  return standings ? 'Bananagrams' : t('Round {number}: {way}', { number, way: WAY_NAMES[plan.way].title });
}
