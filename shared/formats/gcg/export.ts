import { holds, itemAt } from '../../base/lists.ts';
import type { GameTypes } from '../../core/game.ts';
import type { GameKinds, Kind } from '../../games.ts';
import { applyAll } from '../../scrabble/apply.ts';
import { makeCoordinate, place, rackFace, startOf, writtenFace, type Placement } from '../../scrabble/board.ts';
import { RACK_SIZE } from '../../scrabble/constants.ts';
import type { Event } from '../../scrabble/events.ts';
import type { GameEnded, PlacedTile, Setup } from '../../scrabble/model.ts';
import type { PublicTurn, Scored } from '../../scrabble/schemas.ts';
import { rackValue, scorePlay } from '../../scrabble/score.ts';
import type { Source } from '../../scrabble/scorekeeper/schemas.ts';
import { initial } from '../../scrabble/state.ts';
import { racksHeld, view } from '../../scrabble/view.ts';
import type { Face, Language } from '../../words/alphabet.ts';
import { POINTS_NOTES, type GcgAction, type GcgLetter, type GcgMove } from './record.ts';

type RecordedTurn = PublicTurn & { readonly rack?: readonly Face[]; readonly returned?: readonly Face[] };

/** Any game's view is one. Whatever racks it holds are written. */
export interface RecordedGame {
  readonly setup: Setup;
  readonly turns: readonly RecordedTurn[];
  readonly result: GameEnded | null;
  readonly source?: Source | null;
}

type Play = RecordedTurn & { readonly type: 'played' };

interface StartedGame<T extends GameTypes = GameTypes> {
  readonly setup: T['setup'];
  readonly state: T['state'];
  /** Called only where the state is not enough, since the events may have to be read from the disk. */
  readonly events: () => readonly T['event'][];
}

interface Exporter<T extends GameTypes> {
  recordOf(game: StartedGame<T>): RecordedGame;
}

/** `null` for a game that GCG cannot describe. */
const EXPORTERS: { readonly [K in Kind]: Exporter<GameKinds[K]> | null } = {
  scrabble: { recordOf: ({ setup, events }) => recordOfDigital(setup, events()) },
  scorekeeper: { recordOf: ({ state }) => state },
  bananagrams: null,
  companion: null,
};

/** The GCG text of a game of any kind, or nothing if that kind has none. `names` are in seat order. */
export function exportGame(kind: Kind, game: StartedGame, names: readonly string[]): string | undefined {
  const exporter: Exporter<GameTypes> | null = EXPORTERS[kind];
  return exporter ? exportGcg(exporter.recordOf(game), names) : undefined;
}

/**
 * Other programs check each play and its score. So a play is written as one only if the record's own board bears it
 * out, and whatever else the table counted is written as points under a note. The totals are always the table's.
 */
export function exportGcg({ setup, turns, result, source }: RecordedGame, names: readonly string[]): string {
  const board: PlacedTile[] = [];
  const moves: WrittenMove[] = [];
  for (const turn of turns) {
    const placement = turn.type === 'played' ? legalPlacement(setup, board, turn) : undefined;
    if (turn.type === 'played' && placement) {
      moves.push(...playMoves(setup, turn, placement));
      if (turn.verdict?.good !== false) board.push(...placement.tiles);
    } else {
      moves.push(...otherMoves(turn));
    }
  }

  const header = {
    names,
    language: setup.words.language,
    title: source?.title ?? null,
    lexicon: source?.lexicon ?? null,
  };
  // With more than two players, the finisher's line does not say whose tiles were whose.
  const racks = result && names.length > 2 ? result.tallies.map(({ rack }) => rack) : [];
  return makeGcg(header, [...moves, ...(result ? finalMoves(setup, result) : [])], racks);
}

function legalPlacement(
  { layout }: Setup,
  board: readonly PlacedTile[],
  { tiles, score }: Play,
): Placement | undefined {
  const placement = place(layout, board, tiles);
  if (!placement.ok || tiles.length > RACK_SIZE) return undefined;
  return itemAt(placement.value.words, 0).length === score.words[0]?.faces.length ? placement.value : undefined;
}

function playMoves(setup: Setup, play: Play, placement: Placement): WrittenMove[] {
  const { seat, tiles } = play;
  const main = itemAt(placement.words, 0);
  const word = main.map((tile): GcgLetter => (tiles.includes(tile) ? { ...tile, through: false } : { through: true }));
  const at = startOf(placement);
  const score = scorePlay(setup, placement).total;
  // Where the rack is not known, the custom is to give the tiles that were played.
  const rack = play.rack && holds(play.rack, tiles.map(rackFace)) ? play.rack : tiles.map(rackFace);

  const played: WrittenMove = { seat, rack, action: { type: 'play', at, word }, score };
  if (play.verdict?.good === false) return [played, { seat, rack, action: { type: 'withdrawal' }, score: 0 - score }];
  return [played, ...bonusFor(play), ...adjustment(seat, play.score.total - score)];
}

function otherMoves(turn: RecordedTurn): WrittenMove[] {
  const { seat, rack } = turn;
  const pass = (note?: string): WrittenMove => ({ seat, rack, action: { type: 'pass' }, score: 0, note });
  const scoreOnly = (play: Play | Scored, score: number, note?: string): WrittenMove[] =>
    play.verdict?.good === false
      ? [pass('A play was challenged off.')]
      : [pass(), { seat, action: { type: 'score-only' }, score, note }, ...bonusFor(play)];

  switch (turn.type) {
    case 'played': {
      const word = turn.score.words[0]?.faces.join('') ?? '';
      return scoreOnly(turn, turn.score.total, `It was ${word} at ${makeCoordinate(turn.at)}.`);
    }
    case 'scored':
      return scoreOnly(turn, turn.points);
    case 'exchanged':
      if (turn.count === 0 || turn.count > RACK_SIZE) return [pass('Tiles were exchanged.')];
      return [{ seat, rack, action: { type: 'exchange', count: turn.count, tiles: turn.returned }, score: 0 }];
    case 'passed':
      return [pass(turn.timedOut ? 'Out of time.' : undefined)];
    case 'turn-lost':
      return [pass('This turn was lost to a challenge.')];
    case 'resigned':
      return [pass('Resigned.')];
    case 'adjusted':
      return adjustment(seat, turn.points);
  }
}

function bonusFor({ seat, verdict }: Play | Scored): WrittenMove[] {
  return verdict?.good && verdict.points !== 0
    ? [{ seat, action: { type: 'challenge-bonus' }, score: verdict.points }]
    : [];
}

function adjustment(seat: number, score: number): WrittenMove[] {
  return score === 0 ? [] : [{ seat, action: { type: 'adjustment' }, score }];
}

/** The finisher's gain, the others' losses, then overtime. */
function finalMoves({ tileSet }: Setup, { ending, tallies }: GameEnded): WrittenMove[] {
  const out = ending.how === 'went-out' ? ending.seat : undefined;
  const seats = [...tallies.keys()].sort((a, b) => Number(b === out) - Number(a === out));
  const counts = seats.flatMap((seat): WrittenMove[] => {
    const { rack, leftovers } = itemAt(tallies, seat);
    const tiles = seat === out ? tallies.flatMap((tally) => tally.rack) : rack;
    if (tiles.length === 0 || (seat !== out && leftovers === 0)) return adjustment(seat, leftovers);
    const value = rackValue(tileSet, tiles);
    const score = seat === out ? value * (leftovers > value ? 2 : 1) : 0 - value;
    return [{ seat, rack, action: { type: 'leftovers', tiles }, score }, ...adjustment(seat, leftovers - score)];
  });
  const penalties = tallies.flatMap(({ rack, overtime }, seat): WrittenMove[] =>
    overtime === 0 ? [] : [{ seat, rack, action: { type: 'time-penalty' }, score: overtime }],
  );
  return [...counts, ...penalties];
}

/** A digital game as it may be exported: what a watcher sees, and after the end every rack too. */
export function recordOfDigital(setup: Setup, events: readonly Event[]): RecordedGame {
  const state = applyAll(initial(setup), events);
  const game = view(state, null);
  if (!game.result) return game;

  const racks = racksHeld(setup, events);
  const turns = game.turns.map((turn, line) => {
    const whole = itemAt(state.turns, line);
    const returned = whole.type === 'exchanged' ? whole.returned : undefined;
    return turn.type === 'resigned' ? turn : { ...turn, rack: itemAt(racks, line), returned };
  });
  return { ...game, turns };
}

interface Header {
  /** In seat order. */
  readonly names: readonly string[];
  readonly language: Language;
  readonly title: string | null;
  readonly lexicon: string | null;
}

/** A move to write. Its running total is worked out. */
interface WrittenMove extends Omit<GcgMove, 'total' | 'rack'> {
  readonly seat: number;
  readonly rack?: readonly Face[];
  readonly note?: string;
}

/** `racks` are those held at the end, for the seats whose racks no line gives. */
function makeGcg(header: Header, moves: readonly WrittenMove[], racks: readonly (readonly Face[])[]): string {
  const { names, language, title, lexicon } = header;
  const nicknames = nicknamesOf(names);
  const lines = [
    '#character-encoding UTF-8',
    ...names.map((name, seat) => `#player${seat + 1} ${itemAt(nicknames, seat)} ${name}`),
    ...(title ? [`#title ${title}`] : []),
    ...(lexicon ? [`#lexicon ${lexicon}`] : []),
    ...(language === 'english' ? [] : [`#tile-distribution ${language}`]),
  ];

  const totals = names.map(() => 0);
  for (const { seat, rack = [], action, score, note } of moves) {
    const total = itemAt(totals, seat) + score;
    totals[seat] = total;
    const points = score < 0 ? `${score}` : `+${score}`;
    // An unknown rack leaves two spaces, as in other programs' files.
    lines.push(`>${itemAt(nicknames, seat)}: ${makeRack(rack)} ${makeAction(action, score)} ${points} ${total}`);
    const reason = action.type === 'score-only' || action.type === 'adjustment' ? POINTS_NOTES[action.type] : undefined;
    if (reason ?? note) lines.push(['#note', reason, note].filter(Boolean).join(' '));
  }
  lines.push(...racks.flatMap((rack, seat) => (rack.length > 0 ? `#rack${seat + 1} ${makeRack(rack)}` : [])));
  return `${lines.join('\n')}\n`;
}

/** One word each, and no two alike. */
export function nicknamesOf(names: readonly string[]): string[] {
  const nicknames: string[] = [];
  for (const [seat, name] of names.entries()) {
    const words = name.normalize('NFC').match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
    let nickname = words?.join('_') ?? `Player${seat + 1}`;
    while (nicknames.includes(nickname)) nickname += `_${seat + 1}`;
    nicknames.push(nickname);
  }
  return nicknames;
}

function makeAction(action: GcgAction, score: number): string {
  switch (action.type) {
    case 'play':
      return `${makeCoordinate(action.at)} ${action.word.map(makeLetter).join('')}`;
    case 'withdrawal':
      return '--';
    case 'exchange':
      return `-${action.tiles ? makeRack(action.tiles) : action.count}`;
    case 'pass':
      return '-';
    case 'leftovers':
      return `(${makeRack(action.tiles)})`;
    case 'time-penalty':
      return '(time)';
    case 'challenge-bonus':
    case 'score-only':
    case 'adjustment':
      return score < 0 ? '(time)' : '(challenge)';
  }
}

function makeLetter(letter: GcgLetter): string {
  return letter.through ? '.' : makeFace(writtenFace(letter));
}

function makeRack(faces: readonly Face[]): string {
  return faces.toSorted().map(makeFace).join('');
}

function makeFace(face: Face): string {
  return face.length > 1 ? `[${face}]` : face;
}
