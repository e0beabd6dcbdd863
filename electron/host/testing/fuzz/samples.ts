import type { Rng } from '../../../../e2e/harness/rng.ts';
import { GAMES, type Kind } from '../../../../shared/games.ts';
import type { Command } from '../../../../shared/protocol/commands.ts';
import type { Question } from '../../../../shared/protocol/questions.ts';
import { DRIVERS } from '../simulation/games/pastimes.ts';

/** One of each, by its type, so that a new command or question cannot be left out. */
type OneOfEach<Union, Key extends keyof Union> = {
  readonly [Name in Union[Key] & string]: Omit<Union & Record<Key, Name>, Key>;
};

export function commandSamples(table: number, kind: Kind, luck: Rng): Command[] {
  const { options, seats } = DRIVERS[kind].choose(luck);
  const at = { table, seat: luck.below(2) };
  const level = luck.oneOf([...GAMES.scrabble.config.levels, ...GAMES.bananagrams.config.levels]);
  const samples: OneOfEach<Command, 'type'> = {
    rename: { name: 'Zoë' },
    'open-table': { kind, options },
    invite: { address: '192.168.1.2' },
    'close-house': {},
    'look-around': {},
    'new-code': {},
    'rename-house': { name: 'Attic' },
    'remove-guest': { device: 9 },
    'add-person': { name: 'Cy' },
    'rename-person': { person: 1, name: 'Anne' },
    'colour-person': { person: 1, colour: 3 },
    'merge-people': { person: 1, into: 2 },
    'delete-person': { person: 2 },
    'set-usual-list': { list: 'german' },
    'delete-list': { list: 'english' },
    'rule-on-word': { language: 'english', word: 'cat', ruling: 'banned' },
    sit: { table, name: 'Di' },
    'seat-computer': { table, level },
    stand: at,
    'name-seat': { ...at, name: 'Flo' },
    'colour-seat': { ...at, colour: 5 },
    'set-game': { table, kind },
    'set-options': { table, options },
    'set-seat-options': { ...at, options: seats[0] },
    'set-words': { table, list: 'german', houseWords: false },
    start: { table },
    act: { ...at, command: { type: luck.oneOf(['resign', 'leave', 'start', 'time-up']) } },
    propose: { ...at, command: { type: 'remove', seat: 1 } },
    'propose-word': { ...at, word: 'dog', forGood: true },
    vote: { table, vote: 1, agree: true },
    pause: { table },
    resume: { table },
    rematch: { table, kind, options },
    'delete-table': { table },
    'set-level': { ...at, level },
    'hand-to-computer': { ...at, level },
    claim: at,
    'answer-claim': { table, device: 4, agree: true },
  };
  return Object.entries(samples).map(([type, fields]) => ({ type, ...fields }) as Command);
}

export function questionSamples(table: number): Question[] {
  const samples: OneOfEach<Question, 'about'> = {
    word: { word: 'cat', table },
    anagrams: { letters: 'cat?', list: 'german' },
    pattern: { pattern: 'c?t*', list: 'german' },
    'two-letter-words': { table },
    games: { person: 1, kind: 'scrabble', since: 0, before: { playedAt: 2 ** 50, id: 9 } },
    replay: { table },
    players: {},
    statistics: { person: 1 },
    'hall-of-fame': {},
  };
  return Object.entries(samples).map(([about, fields]) => ({ about, ...fields }) as Question);
}
