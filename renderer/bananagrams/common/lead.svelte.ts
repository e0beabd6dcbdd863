import { untrack } from 'svelte';
import type { View } from '../../../shared/bananagrams/schemas.ts';
import { isRace } from '../../../shared/bananagrams/setup.ts';
import type { Seat } from '../../../shared/core/game.ts';

/** Close rivals pass each other with every tile, so a lead counts only once it has lasted this long. */
const SETTLE_MS = 2000;

/** The racer with the fewest tiles in hand, of those who have laid any. Drawing level does not take the lead from its holder. */
export function leaderOf({ rules, players, lastPlayer }: View, holder?: Seat): Seat | undefined {
  if (!isRace(rules.way) || lastPlayer !== null) return undefined;
  const inHand = players.map((player) => (player.out ? Infinity : player.inHand));
  const fewest = Math.min(...inHand);
  const level = players.flatMap((_, seat) => (inHand[seat] === fewest ? seat : []));
  if (holder !== undefined && level.includes(holder)) return holder;
  return level.length === 1 ? level.find((seat) => players[seat]?.onGrid) : undefined;
}

/** Follows the lead for as long as the calling component is shown. */
export function watchLead(game: () => View): { readonly seat: Seat | undefined } {
  const lead = $state({ seat: untrack(() => leaderOf(game())) });
  const ahead = $derived(leaderOf(game(), lead.seat));
  $effect(() => {
    const seat = ahead;
    const timer = setTimeout(() => (lead.seat = seat), SETTLE_MS);
    return () => clearTimeout(timer);
  });
  return lead;
}
