import { range } from '../../../base/lists.ts';
import { draw, seededRandom, type Random } from '../../../base/random.ts';
import { LANGUAGES } from '../../../words/alphabet.ts';
import { allTiles } from '../../../words/tile-sets.ts';
import { oneOf, randomTiles } from '../../testing/random-play.ts';
import type { Command, CommandOf, Entry } from '../schemas.ts';
import { boardOf } from '../sheet.ts';
import type { State } from '../state.ts';
import { Table } from './table.ts';

/** A table at which anything at all is entered and corrected. `look` sees it after each command. */
export function randomTable(seed: number, look: (table: Table) => void = () => undefined): Table {
  const random = seededRandom(seed);
  const table = new Table({
    players: 2 + random(3),
    language: oneOf(LANGUAGES, random),
    rules: { failedChallenge: oneOf(['turn', 0, 5], random), leftovers: oneOf(['transfer', 'double'], random) },
    everySeat: { timer: oneOf([{ kind: 'off' }, { kind: 'turn', seconds: 30 }, { kind: 'game', minutes: 1 }], random) },
  });
  for (let step = 0; step < 50; step++) {
    table.wait(random(20));
    table.send(randomCommand(table.state, random));
    look(table);
  }
  return table;
}

type Sheet = Pick<State, 'setup' | 'turn' | 'turns' | 'result'>;

export function randomCommand(state: Sheet, random: Random): Command {
  const { turn, turns, setup } = state;
  const seat = random(setup.seats.length);
  const line = random(turns.length + 1);
  const anyway = random(4) > 0;
  if (random(2) === 0)
    return { type: 'enter', line: turns.length, entry: randomEntry(state, turns.length, random), anyway };

  const racks = setup.seats.map((_, other) => (other === seat ? [] : draw(allTiles(setup.tileSet), random(8), random)));
  return oneOf<Command>(
    [
      randomCorrection(state, random),
      randomCorrection(state, random),
      randomCorrection(state, random),
      randomTranscription(state, random),
      { type: oneOf(['undo', 'undo', 'redo'], random), turn },
      { type: 'challenge', turn, line, by: seat, words: oneOf([[], ['CAT']], random) },
      { type: 'overrule', turn, line, by: seat, good: oneOf([true, false, null], random) },
      oneOf(
        [
          { type: 'pass-clock', seat, shared: !anyway },
          { type: 'give-clock', seat },
        ],
        random,
      ),
      { type: oneOf(['start-clock', 'stop-clock', 'reopen'], random) },
      state.result ? { type: 'reopen' } : { type: 'end', turn, out: oneOf([seat, null], random), racks, anyway },
    ],
    random,
  );
}

export function randomCorrection(state: Sheet, random: Random): CommandOf<'edit' | 'insert' | 'remove' | 'reassign'> {
  const line = random(state.turns.length + 1);
  const seat = random(state.setup.seats.length);
  const common = { turn: state.turn, line, shift: random(3) === 0, anyway: random(4) > 0 };
  const type = oneOf(['edit', 'insert', 'remove', 'reassign'], random);
  if (type === 'remove') return { type, ...common };
  if (type === 'reassign') return { type, seat, ...common };
  return { type, seat: oneOf([seat, undefined], random), entry: randomEntry(state, line, random), ...common };
}

/** Tiles for a line or two, and a few new lines. On a bare board the first brings starting tiles. */
function randomTranscription(state: Sheet, random: Random): Command {
  const { setup, turn, turns } = state;
  const tilesAt = (line: number) =>
    randomTiles({ setup, board: boardOf(turns.slice(0, line)) }, draw(allTiles(setup.tileSet), 7, random), random);
  const placed = range(random(3))
    .map(() => random(turns.length + 1))
    .map((line) => ({ line, tiles: tilesAt(line), rescore: random(3) === 0 }));
  const starting: Entry[] = boardOf(turns).length > 0 ? [] : [{ kind: 'adjustment', points: 90, tiles: tilesAt(0) }];
  const entries = [...starting, ...range(random(3)).map(() => randomEntry(state, turns.length, random))].map(
    (entry) => ({ seat: random(setup.seats.length), entry }),
  );
  return { type: 'transcribe', turn, placed, entries, anyway: random(4) > 0 };
}

function randomEntry({ setup, turns }: Sheet, line: number, random: Random): Entry {
  const rack = draw(allTiles(setup.tileSet), 7, random);
  const tiles = randomTiles({ setup, board: boardOf(turns.slice(0, line)) }, rack, random);
  if (random(3) > 0) return { kind: 'play', tiles, announced: random(5) === 0 ? random(60) : undefined };
  return oneOf<Entry>(
    [
      { kind: 'score', points: random(60) },
      { kind: 'pass' },
      { kind: 'exchange', count: oneOf([undefined, 3], random) },
      { kind: 'adjustment', points: random(20) - 10 },
    ],
    random,
  );
}
