import { range } from '../../shared/base/lists.ts';
import { GAMES } from '../../shared/games.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { TableId } from '../../shared/protocol/views.ts';
import { arrive, leave, must, type Environment, type PlayerClient, type Script } from './players.ts';

const ROUNDS = 80;
const SEATS = 3;

/** What only a simulated house can be made to do. */
export interface ContestEnvironment extends Environment {
  /** The client's link is cut, and stays so for some rounds. */
  takeOffline(client: PlayerClient, rounds: number): void;
  /** Before the next round, the house is backed up and that backup is restored. */
  restoreSoon(): void;
}

/** Nobody plays. Three players, two spare phones and the owner ask for seats, hand them over and answer for them. */
export function* contestSeats(env: ContestEnvironment, owner: PlayerClient): Script {
  const { rng } = env;
  const clients: PlayerClient[] = [];
  while (clients.length < SEATS + 2) clients.push((yield* arrive(env)).client);
  const [opener, ...others] = clients.slice(0, SEATS);
  const table = (yield* must(env, [[opener!, { type: 'open-table', kind: 'scrabble' }]]))[0]!.table!;
  yield* must(
    env,
    others.map((client) => [client, { type: 'sit', table, name: client.name }]),
  );
  yield* must(env, [[opener!, { type: 'start', table }]]);

  const restoreAt = rng.below(2 * ROUNDS);
  for (const round of range(ROUNDS)) {
    if (round === restoreAt) env.restoreSoon();
    for (const client of [...clients, owner]) {
      if (client.protocol.outbox.waiting.length < 3 && rng.chance(30)) meddle(env, client, [...clients, owner], table);
    }
    yield;
  }
  for (const client of clients) yield* leave(env, client);
  // While any claim is open, every arrival refreshes every view, which would hide a missed update from later checks.
  yield* must(env, [[owner, { type: 'delete-table', table }]]);
}

function meddle(
  env: ContestEnvironment,
  client: PlayerClient,
  everyone: readonly PlayerClient[],
  table: TableId,
): void {
  const { below, chance, oneOf } = env.rng;
  const post = (command: Command): unknown => env.post(client, command);
  const seat = below(SEATS);
  const [asked] = client.view?.house.claims ?? [];
  if (asked && chance(50)) return void post({ type: 'answer-claim', table, device: asked.device, agree: chance(50) });

  oneOf([
    () => post({ type: 'claim', table, seat }),
    () => post({ type: 'hand-to-computer', table, seat, level: GAMES.scrabble.config.levels[0]! }),
    // Whether they were asked or not.
    () => post({ type: 'answer-claim', table, device: oneOf(everyone).view?.house.you.id ?? 1, agree: true }),
    () => client.protocol.watch(oneOf([{ at: 'home' }, { at: 'display' }, { at: 'table', table, seat }])),
    () => chance(50) && env.takeOffline(client, below(15)),
  ])();
}
