// What a player is told before a choice, and while nothing can happen. Each sentence is worked out by the rule itself.
import { itemAt, range } from '../../../shared/base/lists.ts';
import type { Seat } from '../../../shared/core/game.ts';
import { isAtStandstill } from '../../../shared/scrabble/ending.ts';
import type { PublicTurn, View } from '../../../shared/scrabble/schemas.ts';
import { linesToTakeBack, stillIn } from '../../../shared/scrabble/state.ts';
import type { Face } from '../../../shared/words/alphabet.ts';
import { listed } from '../../ui/format.ts';
import { describeRefusal } from '../../ui/refusals.ts';
import { hasClocks, type ScrabbleClient } from '../common/client.ts';

type Game = Pick<ScrabbleClient, 'game' | 'nameOf' | 'table'>;

const LEFTOVERS = 'The tiles on each rack count against it.';

function isComputer({ table }: Game, seat: Seat): boolean {
  return itemAt(table.seats, seat).computer !== null;
}

/** Those who have a say in a vote. */
export function peopleStillIn(client: Game): Seat[] {
  return stillIn(client.game).filter((seat) => !isComputer(client, seat));
}

/** Whether a turn with no score, and the turns that would be sat out after it, would bring the game to a standstill. */
function wouldEnd(game: View, turn: PublicTurn): boolean {
  const seats = stillIn(game);
  const next = [...seats.filter((seat) => seat > turn.seat), ...seats.filter((seat) => seat <= turn.seat)];
  const firstToPlay = next.findIndex((seat) => itemAt(game.turnsOwed, seat) === 0);
  const satOut = next.slice(0, firstToPlay).map((seat) => ({ type: 'turn-lost', seat }) as const);
  return isAtStandstill({ ...game, turns: [...game.turns, turn, ...satOut] });
}

export function describePass(game: View): string {
  return wouldEnd(game, { type: 'passed', seat: game.toMove, timedOut: false })
    ? `This pass ends the game. ${LEFTOVERS}`
    : 'You score nothing and keep your tiles.';
}

export function describeExchange(game: View): string {
  const ends = wouldEnd(game, { type: 'exchanged', seat: game.toMove, count: 1 });
  return `Choose the tiles to put back in the bag. This ${ends ? 'turn with no score ends the game' : 'uses your turn'}.`;
}

export function whyNotExchange({ bagSize: left, setup }: View, tiles: readonly Face[] = []): string | undefined {
  const needed = Math.max(setup.rules.smallestBagForExchange, tiles.length);
  return left < needed ? describeRefusal({ code: 'bag-too-small', needed, left }) : undefined;
}

export function describeChallenge({ setup, phase }: View): string {
  const cost = setup.rules.failedChallenge;
  const earns = cost !== 'turn' && cost > 0 && `it earns ${cost} more points`;
  const ifGood =
    phase === 'going-out'
      ? `${earns ? `${earns} and ` : ''}the game ends`
      : earns || (cost === 'turn' ? 'you lose your next turn' : 'nothing is lost');
  return `If any word of the play is not in the list, its tiles come off. If all are good, ${ifGood}.`;
}

/** It has no full stop, since a vote's sentence brings its own. */
export function describeStop({ phase, scores }: View): string {
  if (phase === 'going-out') return 'The last play stands, and is not challenged';
  return scores.length === 1
    ? 'The tiles on your rack count against you'
    : 'The tiles on each rack count against it, and the highest score then wins';
}

export function describeResignation({ game, nameOf }: Game, seat: Seat): string {
  const others = stillIn(game).filter((other) => other !== seat);
  return others.length === 1
    ? `The game ends, and ${nameOf(itemAt(others, 0))} wins.`
    : 'Your tiles go back in the bag, and you cannot rejoin this game.';
}

/** "Ann’s last move", or "Ann’s last move and Robin’s reply". Nothing, where no move can be taken back. */
export function movesToTakeBack(client: Game): string | undefined {
  const { game, table, nameOf } = client;
  const computers = range(table.seats.length).filter((seat) => isComputer(client, seat));
  const [mover, ...replied] = linesToTakeBack(game, computers)
    .map((line) => nameOf(itemAt(game.turns, line).seat))
    .reverse();
  return mover && listed([`${mover}’s last move`, ...new Set(replied.map((name) => `${name}’s reply`))]);
}

export function describeTakeBack(before: View, now: View): string {
  const movesIn = ({ turns }: View): number => turns.filter(({ type }) => type !== 'turn-lost').length;
  const moves = movesIn(before) - movesIn(now);
  return moves === 1 ? 'The last move was taken back.' : `The last ${moves} moves were taken back.`;
}

/** Why the game is standing still, where that is not just somebody thinking, and what to do about it. */
export function whyWaiting(client: Game): string | undefined {
  const { game, table, nameOf } = client;
  if (game.result || table.pause) return undefined;
  const isHere = (seat: Seat): boolean => itemAt(table.seats, seat).here;
  const isComputersTurn = game.toAct.some((seat) => isComputer(client, seat));
  if (table.vote?.declinedBy === null && !table.clock.running) {
    if (hasClocks(game)) return 'The clocks wait for the table’s answer.';
    if (isComputersTurn) return 'The computer waits for the table’s answer.';
  }

  const people = range(table.seats.length).filter((seat) => !isComputer(client, seat));
  if (people.length > 0 && !people.some(isHere)) return 'Play waits until one of the players is back.';
  const away = game.toAct.filter((seat) => !isHere(seat)).map(nameOf);
  if (away.length === 0) return undefined;
  return `${listed(away)} ${away.length === 1 ? 'is' : 'are'} away. Wait, or let a computer take over from the Menu.`;
}
