import { WAYS, type Way } from '../../../shared/bananagrams/constants.ts';
import type { Options, SeatOptions, Word } from '../../../shared/bananagrams/model.ts';
import type { View } from '../../../shared/bananagrams/schemas.ts';
import { dealSize, seatRules, WAY_RULES } from '../../../shared/bananagrams/setup.ts';
import type { Stage } from '../../../shared/bananagrams/state.ts';
import type { TableSummary } from '../../../shared/protocol/views.ts';
import { BUNCH_SIZE } from '../../../shared/words/tile-sets.ts';
import { plural, t } from '../../locale/messages.ts';
import { formatStopwatch, listed } from '../../ui/format.ts';

export const WAY_NAMES: Readonly<Record<Way, { readonly title: string; readonly text: string }>> = {
  classic: { title: t('Classic'), text: t('Race to use your tiles. Each Peel makes everyone draw.') },
  'equal-shares': { title: t('Equal shares'), text: t('The tiles are shared out at once. No peels and no dumps.') },
  'no-peeling': { title: t('No peeling'), text: t('A quick race: the first to use their own tiles wins.') },
  solitaire: { title: t('Solitaire'), text: t('Use the whole bunch against the stopwatch.') },
  cooperative: { title: t('Cooperative'), text: t('Build one crossword together, with no hurry.') },
};

export const WAY_CARDS = WAYS.map((value) => ({ value, ...WAY_NAMES[value] }));

export function titleWithWay(game: string, way: Way): string {
  return t('{game}: {way}', { game, way: WAY_NAMES[way].title });
}

export const countTiles = (count: number): string => plural(count, '{count} tile', '{count} tiles');
export const countWords = (count: number): string => plural(count, '{count} word', '{count} words');

/** How a Solitaire time compares with the one before. It subtracts the tenths that are shown, so that the sum looks right. */
export function describeGain(elapsed: number, before: number): string {
  const time = formatStopwatch(Math.abs(Math.floor(elapsed / 100) - Math.floor(before / 100)) * 100);
  return elapsed < before ? t('{time} faster', { time }) : t('{time} slower', { time });
}

const MOST_NAMED = 3;

/** Each word once, and of many only the first few. */
export function nameWords(all: readonly Word[]): { words: string; count: number } {
  const texts = [...new Set(all.map(({ text }) => text))];
  const more = texts.length - MOST_NAMED;
  const named = more > 1 ? [...texts.slice(0, MOST_NAMED), t('{more} more', { more })] : texts;
  return { words: listed(named), count: texts.length };
}

export function describeTooShort(problem: { words: readonly Word[]; shortestWord: number }): string {
  const { words, count } = nameWords(problem.words);
  return plural(
    count,
    '{words} is too short. Your words need {least} letters or more.',
    '{words} are too short. Your words need {least} letters or more.',
    { words, least: problem.shortestWord },
  );
}

/** The true deal, handicaps and all. */
export function describeDeal(options: Options, own: readonly SeatOptions[], names: readonly string[]): string {
  const seatCount = Math.max(own.length, WAY_RULES[options.way].fewestSeats);
  const usual = dealSize(options.way, seatCount);
  const exceptions = own.flatMap((chosen, seat) => {
    const { tiles } = seatRules(options, chosen, seatCount);
    return tiles === usual ? [] : t('{name} is dealt {tiles} tiles.', { name: names[seat] ?? '', tiles });
  });
  if (exceptions.length === seatCount) return exceptions.join(' ');
  if (exceptions.length > 0) return [...exceptions, t('Everyone else gets {usual}.', { usual })].join(' ');

  const [over, withFewer] = [BUNCH_SIZE - usual * seatCount, dealSize(options.way, 2)];
  if (options.way === 'equal-shares' && over > 0) {
    return t('Each player is dealt {usual} tiles, and the other {over} are set aside.', { usual, over });
  }
  return options.way === 'no-peeling' && usual < withFewer
    ? t('Each player is dealt {usual} tiles, as {all} will not stretch to {withFewer} each.', {
        usual,
        all: BUNCH_SIZE,
        withFewer,
      })
    : t('Each player is dealt {usual} tiles.', { usual });
}

/** What ending the game now would decide, for those who are asked. */
export function describeStop({ rules: { way, stalemate }, phase, rounds }: View): string {
  if (way === 'cooperative') return t('Nobody wins, and you see how far you got.');
  if (way === 'solitaire') {
    const lost =
      phase === 'playing'
        ? t('This round and any still to come are given up.')
        : t('The rounds still to come are given up.');
    return rounds.some(({ finished }) => finished) ? `${lost} ${t('Finished rounds keep their times.')}` : lost;
  }
  return stalemate === 'longest-word'
    ? t('The longest good word wins, or nobody if none is laid.')
    : t('The fewest tiles unplaced wins, or nobody if none is placed.');
}

export function describeStage({ stage, toAct, seats }: TableSummary): string | undefined {
  const texts: Record<Stage, string | undefined> = {
    race: t('The race is on'),
    inspection: t('Bananas has been called'),
    'last-player': t('{name} is the last one in', { name: seats[toAct[0] ?? 0]?.name ?? '' }),
    solitaire: t('Against the stopwatch'),
    'between-rounds': t('Between rounds'),
    together: t('Building one crossword'),
    turns: undefined,
  };
  return Object.entries(texts).find(([known]) => known === stage)?.[1];
}
