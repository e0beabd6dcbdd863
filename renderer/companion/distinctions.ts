import type { View } from '../../shared/bananagrams/companion/schemas.ts';
import { isFinishedSolitaire } from '../../shared/bananagrams/companion/state.ts';
import { isRace } from '../../shared/bananagrams/setup.ts';
import type { Seat } from '../../shared/core/game.ts';
import { bestOf, firstOf, type Distinction } from '../ending/distinction.ts';
import { plural, t } from '../locale/messages.ts';
import { formatStopwatch } from '../ui/format.ts';

/** The best thing that can truly be said of one player's evening. */
export function distinctionOf({ rounds, wins }: Pick<View, 'rounds' | 'wins'>, seat: Seat): Distinction | undefined {
  const won = wins[seat] ?? 0;
  const wonRounds = plural(won, 'Won {count} round', 'Won {count} rounds');
  // The view of a very long evening lacks its first rounds.
  if (rounds[0]?.number !== 1) return { title: won > 0 ? wonRounds : t('Took a seat at the table') };

  const calls = rounds
    .filter(({ way, ending }) => isRace(way) && ending === 'bananas')
    .flatMap(({ winners, elapsed }) => winners.map((seat) => ({ seat, elapsed })));
  const quickest = bestOf(calls, seat, ({ elapsed }) => -elapsed);
  const runs = rounds.filter((round) => isFinishedSolitaire(round) && round.winners.includes(seat));
  const played = rounds.filter(({ players }) => players.includes(seat)).length;

  return firstOf([
    quickest && {
      title: quickest.beatsAll ? t('Quickest Bananas of the evening') : t('Their quickest Bananas'),
      detail: formatStopwatch(quickest.elapsed),
    },
    runs.length > 0 && {
      title: t('Their quickest Solitaire'),
      detail: formatStopwatch(Math.min(...runs.map(({ elapsed }) => elapsed))),
    },
    won > 0 && { title: wonRounds },
    {
      title:
        played > 0 ? plural(played, 'Played {count} round', 'Played {count} rounds') : t('Took a seat at the table'),
    },
  ]);
}
