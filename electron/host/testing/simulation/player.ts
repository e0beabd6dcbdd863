import type { Rng } from '../../../../e2e/harness/rng.ts';
import { range } from '../../../../shared/base/lists.ts';
import type { Command } from '../../../../shared/protocol/commands.ts';
import type { TableId, TableView, View } from '../../../../shared/protocol/views.ts';
import { gameOf } from '../../tables/table.ts';
import { DRIVERS } from './games/pastimes.ts';
import type { Environment, PlayerClient } from './venue.ts';

export const SOME_WORDS = ['AE', 'EA', 'cat', 'Été', 'churro', 'x', '4'];

/** A person, who may change phones. */
export interface Player {
  phone: PlayerClient;
  /** The seat that they last had, and will ask for again. */
  seat?: number | undefined;
}

/** Goes only by what the phone shows, which may be long out of date. */
export function takeTurn(venue: Environment, player: Player, id: TableId, isTired: boolean): void {
  const { luck } = venue;
  const { phone } = player;
  const { view, protocol: client } = phone;
  const { length: unanswered } = client.outbox.waiting;
  if (unanswered > 0 && (isTired || unanswered > 20 || luck.chance(75))) return;
  if (client.watching.at !== 'table') return client.watch({ at: 'table', table: id });
  if (view?.table?.id !== id || !view.table.game) return;

  const { table } = view;
  const mine = seatsOf(view, table);
  player.seat = mine[0] ?? player.seat;
  if (!isTired && luck.chance(2)) return sideAction(venue, player, table, mine);
  const chore = requiredCommand(player, view, table, mine, isTired, luck);
  if (chore) return void venue.post(phone, chore);
  if (mine.length === 0) return;

  const waited = mine.filter((seat) => table.toAct.includes(seat));
  const seat = waited.includes(table.viewer!) ? table.viewer! : luck.oneOf(waited.length > 0 ? waited : mine);
  const { openToAll } = gameOf(table).config;
  if (seat !== table.viewer && !openToAll) return client.watch({ at: 'table', table: id, seat });

  const pastime = DRIVERS[table.kind];
  const [word] =
    isTired || !luck.chance(table.kind === 'scrabble' ? 2 : 15) ? [] : (pastime.doubtfulWords?.(table.game) ?? []);
  if (word) return void venue.post(phone, { type: 'propose-word', table: id, seat, word, forGood: luck.chance(30) });
  const deed = isTired ? pastime.finishingMove(table.game, seat) : pastime.play(table.game, seat, luck);
  if (deed) venue.post(phone, { type: deed.proposed ? 'propose' : 'act', table: id, seat, command: deed.command });
}

function seatsOf({ house }: View, { seats }: TableView): number[] {
  return range(seats.length).filter((seat) => seats[seat]!.device === house.you.id);
}

/** What the table needs of this person before play can go on. */
function requiredCommand(
  player: Player,
  { house }: View,
  { id: table, pause, vote, claimed, status }: TableView,
  mine: readonly number[],
  isTired: boolean,
  { chance }: Rng,
): Command | undefined {
  const [claim] = house.claims;
  if (claim) return { type: 'answer-claim', table: claim.table, device: claim.device, agree: isTired || chance(80) };
  if (mine.length === 0) {
    return claimed === null && status === 'playing' && chance(30)
      ? { type: 'claim', table, seat: player.seat! }
      : undefined;
  }
  if (pause && chance(40)) return { type: 'resume', table };
  const isAsked = vote?.declinedBy === null && vote.waitingFor.some((seat) => mine.includes(seat));
  return isAsked && chance(50) ? { type: 'vote', table, vote: vote.id, agree: chance(80) } : undefined;
}

/** The things that people do besides playing. */
function sideAction(venue: Environment, player: Player, table: TableView, mine: readonly number[]): void {
  const { below, oneOf } = venue.luck;
  const { phone } = player;
  const { id, seats, levels } = table;
  const seat = below(seats.length);
  const people = new Set(seats.filter(({ computer }) => computer === null).map(({ device }) => device));
  const strays: Record<string, () => unknown> = {
    pause: () => venue.post(phone, { type: 'pause', table: id }),
    'propose a word': () =>
      venue.post(phone, { type: 'propose-word', table: id, seat, word: oneOf(SOME_WORDS), forGood: below(2) === 0 }),
    'look at the lobby': () => phone.protocol.watch({ at: 'home' }),
    "ask to see another's seat": () => phone.protocol.watch({ at: 'table', table: id, seat }),
    "move for another's seat": () => {
      const deed = DRIVERS[table.kind].finishingMove(table.game, seat);
      if (deed && !mine.includes(seat)) venue.post(phone, { type: 'act', table: id, seat, command: deed.command });
    },
    'hand over to a computer': () => {
      if (mine.length !== 1 || levels.length === 0) return;
      venue.post(phone, { type: 'hand-to-computer', table: id, seat: mine[0]!, level: oneOf(levels) });
    },
    'change phones': () => {
      // Somebody must be left to confirm it.
      if (mine.length !== 1 || people.size < 2 || phone.protocol.outbox.waiting.length > 0) return;
      venue.closeClient(phone);
      player.phone = venue.newClient(phone.name);
      venue.post(player.phone, { type: 'rename', name: phone.name });
    },
  };
  const [what, act] = oneOf(Object.entries(strays));
  venue.note(`people: ${what}`);
  act();
}
