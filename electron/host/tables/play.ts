import { createHash } from 'node:crypto';
import { seededRandom, type Random } from '../../../shared/base/random.ts';
import { refuse, succeed } from '../../../shared/base/result.ts';
import type { Actor, Context, Seat } from '../../../shared/core/game.ts';
import type { WordList } from '../../../shared/words/word-list.ts';
import type { Device, TimedEvent } from '../store/records.ts';
import { mayHearVerdicts } from './access.ts';
import type { CommandContext, Outcome } from './context.ts';
import { actsFor, computersAt, gameOf, isRunning, liveAfter, type Table } from './table.ts';

/**
 * With a seed, a draw depends only on the table and its place in the log, so a restart does not change it.
 * Any other `use` of randomness gets numbers of its own, which tell nothing of the draws.
 */
export function randomFor({ seed, id, eventCount }: Table, { random }: CommandContext, use = ''): Random {
  if (seed === null) return random;
  return seededRandom(createHash('sha256').update(`${seed} ${id} ${eventCount}${use}`).digest().readInt32BE());
}

function gameContext(table: Table, context: CommandContext): Context {
  const noWordList = !context.library.hasWords(table.words);
  let list: WordList | undefined;
  return {
    now: table.clock,
    random: randomFor(table, context),
    isWord: (faces) => noWordList || (list ??= context.library.wordList(table)).has(faces),
    noWordList,
  };
}

/** Puts a command to the rules, and gives the table as its events leave it. */
export function runGameCommand(table: Table, actor: Actor, command: unknown, context: CommandContext): Outcome {
  if (!table.live) return refuse({ code: 'not-started' });
  const decision = gameOf(table).decide(table.live.state, actor, command, gameContext(table, context));
  return decision.ok ? succeed(withEvents(table, decision.value, context)) : decision;
}

/** The table's words have changed, which may change a verdict in the game. */
export function rejudged(table: Table, context: CommandContext): Table {
  if (!table.live) return table;
  const events = gameOf(table).rejudge?.(table.live.state, gameContext(table, context), computersAt(table)) ?? [];
  return withEvents(table, events, context);
}

function withEvents(table: Table, events: readonly TimedEvent['event'][], context: CommandContext): Table {
  const live = liveAfter(table, table.live?.state, events);
  return {
    ...table,
    // Nobody could resume a finished game, or answer its vote.
    ...(live.summary.standings && { pause: null, vote: null }),
    live,
    eventCount: table.eventCount + events.length,
    unsaved: [...table.unsaved, ...events.map((event) => ({ time: table.clock, event }))],
    playedAt: context.wall,
  };
}

/** A seat's command as its game reads it, if this device may send it now. */
export function readMove(table: Table, device: Device, seat: Seat, input: unknown): Outcome<unknown> {
  if (!actsFor(table, device.id, seat)) return refuse({ code: 'not-your-seat' });
  if (table.pause?.why === 'asked') return refuse({ code: 'paused' });
  const command = gameOf(table).parseCommand(input);
  return command === undefined ? refuse({ code: 'bad-command' }) : succeed(command);
}

export function act(table: Table, device: Device, seat: Seat, input: unknown, context: CommandContext): Outcome {
  const command = readMove(table, device, seat, input);
  if (!command.ok) return command;
  // A move that was on its way when the host stopped must not be lost to the pause that followed.
  const run = mayHearVerdicts(table, device.id, context) ? runGameCommand : runWithoutWords;
  return run({ ...table, pause: null }, { kind: 'seat', seat }, command.value, context);
}

/**
 * For a device to which the dictionary is shut. A real table goes on as it does with no word list. Anywhere else, a
 * command that would judge a word is refused.
 */
function runWithoutWords(table: Table, actor: Actor, command: unknown, context: CommandContext): Outcome {
  const game = gameOf(table);
  const judged: unknown[] = [];
  const isWord: Context['isWord'] = (faces) => judged.push(faces) > 0;
  const noWordList = game.config.openToAll === true;
  const decision = game.decide(table.live?.state, actor, command, {
    ...gameContext(table, context),
    isWord,
    noWordList,
  });
  const neededWords = noWordList ? !decision.ok && decision.refusal.code === 'no-word-list' : judged.length > 0;
  if (neededWords) return refuse({ code: 'dictionary-shut' });
  return decision.ok ? succeed(withEvents(table, decision.value, context)) : decision;
}

/** Runs the deadlines that have come. It gives the same table back if none has. */
export function runDue(table: Table, context: CommandContext): Table {
  const due = table.live && isRunning(table) ? gameOf(table).due(table.live.state) : undefined;
  if (!due || due.at > table.clock) return table;
  const after = runGameCommand(table, { kind: 'host' }, due.command, context);
  return after.ok && after.value.eventCount > table.eventCount ? runDue(after.value, context) : table;
}
