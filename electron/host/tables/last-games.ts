// How each person last played each game, so that their next table can be laid the same way.
import { z } from 'zod';
import { kindSchema } from '../../../shared/game-schemas.ts';
import type { Kind } from '../../../shared/games.ts';
import type { Person } from '../store/records.ts';
import { gameOf, type Table } from './table.ts';

const lastGameSchema = z.object({
  kind: kindSchema,
  options: z.unknown(),
  list: z.string().nullable(),
  usesHouseWords: z.boolean(),
  /** False for somebody who kept the score for others. */
  played: z.boolean(),
  /** The other people, in order of play from this one. `sharing`: they played on the same device. */
  people: z.array(z.object({ person: z.int(), sharing: z.boolean() })),
  computers: z.array(z.object({ level: z.string(), options: z.unknown() })),
  /** Of their latest computer opponent in this game, however long ago. */
  level: z.string().nullable(),
});
export type LastGame = z.infer<typeof lastGameSchema>;

const lastGamesSchema = z.array(lastGameSchema).catch([]);

/** One for each kind of game that they have played, latest first. */
export function lastGamesOf(person: Person | undefined): LastGame[] {
  return person?.usual.lastGames === undefined ? [] : lastGamesSchema.parse(person.usual.lastGames);
}

export function lastGameOf(person: Person | undefined, kind: Kind): LastGame | undefined {
  return lastGamesOf(person).find((last) => last.kind === kind);
}

/** Their last options for a game, less those that were meant for that game alone or do not suit so many seats. */
export function lastOptions(person: Person | undefined, kind: Kind, seatCount: number): unknown {
  const { config } = gameOf({ kind });
  const options = config.parseOptions(lastGameOf(person, kind)?.options);
  return options === undefined ? config.defaultOptions : config.optionsToKeep(options, seatCount);
}

/** The person, once this table has started with them at it, or with them keeping its score. */
export function withLastGame(person: Person, { kind, options, list, usesHouseWords, seats }: Table): Person {
  const place = seats.findIndex((seat) => seat.person === person.id);
  const own = seats[place];
  const others = [...seats.slice(place + 1), ...seats.slice(0, Math.max(place, 0))];
  const people = others.flatMap(({ person, device }) =>
    person === null ? [] : { person, sharing: own === undefined || device === own.device },
  );
  const computers = others.flatMap(({ computer, options }) => (computer === null ? [] : { level: computer, options }));
  const level = computers.at(-1)?.level ?? lastGameOf(person, kind)?.level ?? null;
  const latest = { kind, options, list, usesHouseWords, played: own !== undefined, people, computers, level };
  const lastGames = [latest, ...lastGamesOf(person).filter((last) => last.kind !== kind)];
  return { ...person, usual: { ...person.usual, lastGames } };
}
