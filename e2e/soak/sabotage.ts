import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Edit } from '../../scripts/bundle/import-bundled.ts';
import { ROOT } from '../../scripts/launch/steps.js';
import type { Figure } from '../harness/figures.ts';
import { INVARIANTS, type Invariant, type InvariantError } from '../simulation/invariants.ts';
import type { Part } from './part.ts';
import { loadSimulation } from './simulation.ts';

const MAX_GAMES = 1200;

/** Simulates the broken product until the right check objects, and gives the games that it took. */
async function gamesToCatch(sabotage: Sabotage, seed: number, most = MAX_GAMES): Promise<number> {
  const { simulate, GAMES_PER_RUN } = await loadSimulation(sabotage);
  const tally = new Map<string, number>();
  const otherwise = new Set<string>();
  for (let run = 0; run * GAMES_PER_RUN < most; run++) {
    try {
      await simulate(seed + run, tally);
    } catch (error) {
      const { invariant, message } = error as InvariantError;
      if (invariant === sabotage.breaks) return (tally.get('games') ?? 0) + 1;
      otherwise.add(message.slice(0, 200));
    }
    await setImmediate();
  }
  const others = [...otherwise].slice(0, 3).join('\n');
  throw new Error(`"${sabotage.bug}" got past "${INVARIANTS[sabotage.breaks]}" for ${most} games.\n${others}`);
}

/** Throws, naming every edit that no longer matches the source, before any time is spent on builds. */
export function checkPatterns(edits: readonly Edit[]): void {
  const stale = edits.flatMap(({ file, from }) => {
    const path = join(ROOT, file);
    const times = existsSync(path) ? readFileSync(path, 'utf8').split(from).length - 1 : 0;
    return times === 1 ? [] : `${file} holds "${from}" ${times} times, and should once.`;
  });
  if (stale.length > 0) throw new Error(`These sabotages no longer match the source:\n${stale.join('\n')}`);
}

export const soakSabotage: Part = async ({ seed, count }) => {
  checkPatterns(SABOTAGES);
  const figures: Figure[] = [];
  for (const sabotage of SABOTAGES) {
    figures.push({ name: sabotage.bug, value: await gamesToCatch(sabotage, seed, count), unit: 'games' });
  }
  return [...figures, { name: 'Faults made on purpose, each found by its own check', value: figures.length, unit: '' }];
};

/** A bug put into the product on purpose, and the check that must be the one to find it. */
interface Sabotage extends Edit {
  readonly bug: string;
  readonly breaks: Invariant;
}

export const SABOTAGES: readonly Sabotage[] = [
  {
    bug: 'Exchanged tiles never reach the bag',
    breaks: 'tiles',
    file: 'shared/scrabble/apply.ts',
    from: '[...without(state.bag, event.drawn), ...event.returned]',
    to: 'without(state.bag, event.drawn)',
  },
  {
    bug: 'A word that is challenged off stays on the board',
    breaks: 'tiles',
    file: 'shared/scrabble/apply.ts',
    from: 'sameSquare(off, tile)',
    to: 'false',
  },
  {
    bug: 'A dumped tile stays in the hand too',
    breaks: 'tiles',
    file: 'shared/bananagrams/apply.ts',
    from: 'withoutTile(area.layout, returned.id)',
    to: 'area.layout',
  },
  {
    bug: 'A finished puzzle takes more tries',
    breaks: 'progress',
    file: 'shared/bots/puzzles/attempt.ts',
    from: "if (attempt.result) return refuse({ code: 'puzzle-finished' });",
    to: '',
  },
  {
    bug: 'A second answer to a card counts too',
    breaks: 'progress',
    file: 'electron/host/commands/drill-commands.ts',
    from: 'daysUntilDue(before, wall) <= 0',
    to: 'true',
  },
  {
    bug: 'The latest command is run again if it comes again',
    breaks: 'once',
    file: 'electron/host/commands/commands.ts',
    from: 'number <= before.last',
    to: 'number < before.last',
  },
  {
    bug: "Streams' numbers are not saved",
    breaks: 'once',
    file: 'electron/host/state/house-state.ts',
    from: 'const streams = [...this.#draftStreams.values()];',
    to: 'const streams = [...this.#draftStreams.values()].map((stream) => ({ ...stream, device: 0 }));',
  },
  {
    bug: 'A commit that fails is taken for done',
    breaks: 'once',
    file: 'electron/host/house/house.ts',
    from: 'RETRY_SAVING_EVERY_MS };',
    to: 'RETRY_SAVING_EVERY_MS }; for (const then of afterwards) then();',
  },
  {
    bug: 'The outbox loses refusals',
    breaks: 'once',
    file: 'shared/protocol/outbox.ts',
    from: 'reply.number === number',
    to: 'reply.number === number && !reply.refusal',
  },
  {
    bug: 'The outbox keeps the command that was just acknowledged',
    breaks: 'converge',
    file: 'shared/protocol/outbox.ts',
    from: 'number > last',
    to: 'number >= last',
  },
  {
    bug: 'Only the mover is told of a move',
    breaks: 'converge',
    file: 'electron/host/sessions/sessions.ts',
    from: 'this.#changedTables).add(id);',
    to: 'new Set()).add(id);',
  },
  {
    bug: 'An update that was held back from a busy connection is forgotten',
    breaks: 'converge',
    file: 'electron/host/sessions/sessions.ts',
    from: 'session.staleWhenIdle ||=\n',
    to: 'session.staleWhenIdle =\n',
  },
  {
    bug: 'Nobody is told when a player comes or goes',
    breaks: 'converge',
    file: 'electron/host/sessions/sessions.ts',
    from: 'this.#changedTables.add(tableWatchedBy(session));',
    to: '',
  },
  {
    bug: 'An event holds a value that JSON cannot',
    breaks: 'replay',
    file: 'shared/scrabble/ending.ts',
    from: '(value) => 0 - value',
    to: '(value) => -value',
  },
  {
    bug: 'Applying an event is not deterministic',
    breaks: 'replay',
    file: 'shared/bananagrams/apply.ts',
    from: 'bunch.toSpliced(depth, 0,',
    to: 'bunch.toSpliced(Math.random() * bunch.length, 0,',
  },
  {
    bug: 'The score sheet shows what was drawn',
    breaks: 'secrets',
    file: 'shared/scrabble/view.ts',
    from: 'state.turns.map(publicTurn)',
    to: "state.turns.map((turn) => (turn.type === 'played' ? turn : publicTurn(turn)))",
  },
  {
    bug: 'Tiles lie face up during the countdown',
    breaks: 'secrets',
    file: 'shared/bananagrams/view.ts',
    from: 'faceDown(area.layout)',
    to: 'area.layout',
  },
  {
    bug: 'A client is shown any seat that it asks for',
    breaks: 'secrets',
    file: 'electron/host/tables/access.ts',
    from: 'held.find((seat) => seat === watching.seat) ?? null',
    to: 'watching.seat',
  },
  {
    bug: "A table's whole setup rides in its view",
    breaks: 'secrets',
    file: 'electron/host/sessions/views.ts',
    from: 'seed: table.seed,',
    to: 'seed: table.seed, setup: table.setup,',
  },
  {
    bug: 'A seat that a computer stands in at is nobody’s',
    breaks: 'consent',
    file: 'electron/host/tables/access.ts',
    from: 'const player = standsInFor ?? device;',
    to: 'const player = device;',
  },
  {
    bug: 'A player on another screen is replaced by a computer unasked',
    breaks: 'consent',
    file: 'electron/host/tables/computer-seats.ts',
    from: 'succeed(withClaim(table, { device: device.id, seat, level }))',
    to: 'handed',
  },
  {
    bug: 'A restore forgets whose the seats were',
    breaks: 'consent',
    file: 'electron/host/tables/access.ts',
    from: '{ ...seat, waitsFor: playerOf(before) }',
    to: '{ ...seat, device: seat.device - 1000 }',
  },
  {
    bug: 'Passing never ends a game',
    breaks: 'end',
    file: 'shared/scrabble/ending.ts',
    from: 'turn.seat === seat).length >= 2',
    to: 'turn.seat === seat).length >= Infinity',
  },
  {
    bug: 'The review of a bad word has no deadline',
    breaks: 'end',
    file: 'shared/bananagrams/state.ts',
    from: 'review: REVIEW_MS,',
    to: '',
  },
  {
    bug: 'A pause cannot be lifted',
    breaks: 'end',
    file: 'electron/host/commands/table-commands.ts',
    from: "{ why: 'asked', by } : null",
    to: "{ why: 'asked', by } : table.pause",
  },
  {
    bug: 'A challenge with nothing to judge throws',
    breaks: 'sound',
    file: 'shared/scrabble/moves.ts',
    from: "play?.type !== 'played' || !challengers(state).includes(by)",
    to: 'false',
  },
];
