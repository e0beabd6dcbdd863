// What a player is told before a choice, and while nothing can happen. Each sentence is worked out by the rule itself.
import { itemAt, range } from '../../../shared/base/lists.ts';
import type { Seat } from '../../../shared/core/game.ts';
import { isAtStandstill } from '../../../shared/scrabble/ending.ts';
import type { Command, PublicTurn, View } from '../../../shared/scrabble/schemas.ts';
import { linesToTakeBack, stillIn } from '../../../shared/scrabble/state.ts';
import type { Face } from '../../../shared/words/alphabet.ts';
import { plural, t } from '../../locale/messages.ts';
import { listed } from '../../ui/format.ts';
import { describeRefusal } from '../../ui/refusals.ts';
import { hasClocks, type ScrabbleClient } from '../common/client.ts';

type Game = Pick<ScrabbleClient, 'game' | 'nameOf' | 'table'>;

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
    ? t('This pass ends the game. The tiles on each rack count against it.')
    : t('You score nothing and keep your tiles.');
}

export function describeExchange(game: View): string {
  return wouldEnd(game, { type: 'exchanged', seat: game.toMove, count: 1 })
    ? t('Choose the tiles to put back in the bag. This turn with no score ends the game.')
    : t('Choose the tiles to put back in the bag. This uses your turn.');
}

export function whyNotExchange({ bagSize: left, setup }: View, tiles: readonly Face[] = []): string | undefined {
  const needed = Math.max(setup.rules.smallestBagForExchange, tiles.length);
  return left < needed ? describeRefusal({ code: 'bag-too-small', needed, left }) : undefined;
}

export function describeChallenge(game: View): string {
  return `${t('If any word of the play is not in the list, its tiles come off.')} ${describeFailedChallenge(game)}`;
}

function describeFailedChallenge({ setup, phase }: View): string {
  const cost = setup.rules.failedChallenge;
  if (cost !== 'turn' && cost > 0) {
    return phase === 'going-out'
      ? t('If all are good, it earns {points} more points and the game ends.', { points: cost })
      : t('If all are good, it earns {points} more points.', { points: cost });
  }
  if (phase === 'going-out') return t('If all are good, the game ends.');
  return cost === 'turn' ? t('If all are good, you lose your next turn.') : t('If all are good, nothing is lost.');
}

export function describeStop({ phase, scores }: View): string {
  if (phase === 'going-out') return t('The last play stands, and is not challenged.');
  return scores.length === 1
    ? t('The tiles on your rack count against you.')
    : t('The tiles on each rack count against it, and the highest score then wins.');
}

export function describeResignation({ game, nameOf }: Game, seat: Seat): string {
  const others = stillIn(game).filter((other) => other !== seat);
  return others.length === 1
    ? t('The game ends, and {name} wins.', { name: nameOf(itemAt(others, 0)) })
    : t('Your tiles go back in the bag, and you cannot rejoin this game.');
}

/** The player of each move that a take-back would undo: a person, and then any computers that have replied. */
export function playersToTakeBack(client: Game): string[] {
  const { game, table, nameOf } = client;
  const computers = range(table.seats.length).filter((seat) => isComputer(client, seat));
  return linesToTakeBack(game, computers)
    .map((line) => nameOf(itemAt(game.turns, line).seat))
    .reverse();
}

export function describeProposal({ type }: Pick<Command, 'type'>, client: Game, asker: string): string {
  if (type !== 'take-back') return `${t('{asker} asks to end the game here.', { asker })} ${describeStop(client.game)}`;
  const [name, ...replied] = playersToTakeBack(client);
  if (name === undefined) return t('{asker} asks to take back the last move.', { asker });
  if (replied.length === 0 && name === asker) return t('{asker} asks to take back their last move.', { asker });
  if (replied.length === 0) return t('{asker} asks to take back {name}’s last move.', { asker, name });
  const computers = [...new Set(replied)];
  return plural(
    computers.length,
    '{asker} asks to take back {name}’s last move and {computers}’s reply.',
    '{asker} asks to take back {name}’s last move and the replies of {computers}.',
    { asker, name, computers: listed(computers) },
  );
}

export function describeTakeBack(before: View, now: View): string {
  const movesIn = ({ turns }: View): number => turns.filter(({ type }) => type !== 'turn-lost').length;
  const moves = movesIn(before) - movesIn(now);
  return plural(moves, 'The last move was taken back.', 'The last {count} moves were taken back.');
}

/** Why the game is standing still, where that is not just somebody thinking, and what to do about it. */
export function whyWaiting(client: Game): string | undefined {
  const { game, table, nameOf } = client;
  if (game.result || table.pause) return undefined;
  const isHere = (seat: Seat): boolean => itemAt(table.seats, seat).here;
  const isComputersTurn = game.toAct.some((seat) => isComputer(client, seat));
  if (table.vote?.declinedBy === null && !table.clock.running) {
    if (hasClocks(game)) return t('The clocks wait for the table’s answer.');
    if (isComputersTurn) return t('The computer waits for the table’s answer.');
  }

  const people = range(table.seats.length).filter((seat) => !isComputer(client, seat));
  if (people.length > 0 && !people.some(isHere)) return t('Play waits until one of the players is back.');
  const away = game.toAct.filter((seat) => !isHere(seat)).map(nameOf);
  if (away.length === 0) return undefined;
  const who = plural(away.length, '{names} is away.', '{names} are away.', { names: listed(away) });
  return `${who} ${t('Wait, or let a computer take over from the Menu.')}`;
}
