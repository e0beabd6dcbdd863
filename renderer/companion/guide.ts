import type { Companion } from '../../shared/bananagrams/companion/game.ts';
import { optionsOf } from '../../shared/bananagrams/companion/setup.ts';
import { DEFAULT_OPTIONS, DEFAULT_SEAT_OPTIONS, seatRules, tableRules } from '../../shared/bananagrams/setup.ts';
import { itemAt } from '../../shared/base/lists.ts';
import type { TableView } from '../../shared/protocol/views.ts';
import { bananagramsRules } from '../bananagrams/learn/guide.ts';
import { t } from '../locale/messages.ts';
import type { GameGuide, KeyGroup, RuleSection } from '../table/game-page.ts';

const KEYS: readonly KeyGroup[] = [
  {
    title: t('The Bananagrams companion'),
    rows: [
      [['Any key'], t('Bananas: stop the watch, once it has run for two seconds')],
      [['1–8'], t('Pick the caller')],
      [['Enter'], t('Judge the words typed, or say that there are none')],
    ],
  },
];

export default { keys: KEYS, rules: rulesAtTable } satisfies GameGuide<Companion>;

/** The way can change from round to round, so the plan in hand counts for more than the options at the start. */
function rulesAtTable({ options, seats, game }: TableView<Companion>): RuleSection[] {
  const { soloist, ...chosen } = game ? optionsOf(game.plan) : options;
  const whole = { ...DEFAULT_OPTIONS, ...chosen };
  const isSolo = chosen.way === 'solitaire' && seats.length > 0;
  const players = isSolo ? [itemAt(seats, Math.min(soloist, seats.length - 1))] : seats;
  return bananagramsRules({
    rules: tableRules(whole),
    seats: players.map(({ name, options: own }) => ({
      name,
      ...seatRules(whole, { ...DEFAULT_SEAT_OPTIONS, ...own }, players.length),
    })),
    realTiles: true,
  });
}
