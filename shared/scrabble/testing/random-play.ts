import { range } from '../../base/lists.ts';
import { draw, seededRandom, type Random } from '../../base/random.ts';
import { DIRECTIONS, gridOf, neighbours, step, tileAt } from '../../grid/grid.ts';
import { LANGUAGES, type Face } from '../../words/alphabet.ts';
import { alphabetOf, BLANK } from '../../words/tile-sets.ts';
import { isOnBoard, starOf } from '../board.ts';
import type { PlacedTile, Timer } from '../model.ts';
import { stillIn, type State } from '../state.ts';
import { Table } from './table.ts';

export function oneOf<const Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)] as Item;
}

const TIMERS: Timer[] = [{ kind: 'off' }, { kind: 'turn', seconds: 30 }, { kind: 'game', minutes: 1 }];

/** One to four seats, any options, and a list that holds about nine in ten of all strings. */
export function randomTable(seed: number): Table {
  const random = seededRandom(seed);
  const players = 1 + random(4);
  return new Table({
    players,
    random,
    language: oneOf(LANGUAGES, random),
    starter: oneOf([null, random(players)], random),
    rules: {
      smallestBagForExchange: oneOf([1, 7, 8], random),
      failedChallenge: oneOf(['turn', 'turn', 0, 5, 10], random),
      nameBadWords: random(2) === 0,
      standstill: oneOf(['all-pass-twice', 'six-scoreless-turns'], random),
      leftovers: oneOf(['transfer', 'double'], random),
    },
    seats: range(players).map(() => ({
      checkWords: random(4) === 0,
      timer: oneOf(TIMERS, random),
      lookUps: false,
      hints: false,
    })),
    isWord: (faces) => faces.reduce((total, face) => total + face.charCodeAt(0), 0) % 10 !== 0,
  });
}

/** Some of a rack, laid in a line from the star or from beside a tile. The edge may leave it too short to be legal. */
export function randomTiles(
  { setup, board }: Pick<State, 'setup' | 'board'>,
  rack: readonly Face[],
  random: Random,
): PlacedTile[] {
  const grid = gridOf(board);
  const anchors = board.flatMap(neighbours).filter((at) => isOnBoard(setup.layout, at) && !tileAt(grid, at));
  const direction = oneOf(DIRECTIONS, random);
  const way = oneOf([1, -1], random);
  let square = board.length === 0 ? starOf(setup.layout) : oneOf(anchors, random);

  return draw(rack, 1 + random(7), random).flatMap((face) => {
    while (tileAt(grid, square)) square = step(square, direction, way);
    const blank = face === BLANK;
    const tile = { ...square, face: blank ? oneOf(alphabetOf(setup.tileSet), random) : face, blank };
    square = step(square, direction, way);
    return isOnBoard(setup.layout, tile) ? tile : [];
  });
}

/** Somebody does something, allowed or not. `idle` is how many steps in a hundred are passes and exchanges. */
export function randomStep(table: Table, idle: number): void {
  const { state, random } = table;
  const anyone = random(state.racks.length);
  const rack = state.racks[state.toMove]!;
  const chance = (inHundred: number): boolean => random(100) < inHundred;

  if (chance(20)) table.wait(random(45));
  else if (chance(15)) table.say(anyone, 'challenge');
  else if (chance(5)) table.agree('take-back', anyone);
  else if (chance(1)) table.say(anyone, 'resign');
  else if (state.phase === 'going-out') table.say(anyone, oneOf(['accept', 'challenge', 'pass'], random));
  else if (random(250) === 0) table.agree('stop', oneOf(stillIn(state), random));
  else if (!chance(idle)) table.play(randomTiles(state, rack, random), chance(5) ? anyone : state.toMove);
  else if (chance(70)) table.pass();
  else {
    const tiles = draw(rack, 1 + random(7), random);
    table.send({ kind: 'seat', seat: state.toMove }, { type: 'exchange', turn: state.turn, tiles });
  }
}
