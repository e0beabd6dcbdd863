// Turns a GCG record into a scorekeeper's game: its rules, its score sheet and its result.
import { itemAt, sum, without } from '../../base/lists.ts';
import { refuse, succeed, type Result } from '../../base/result.ts';
import type { Kind } from '../../games.ts';
import { MAX_LINES, MAX_NOTE_LENGTH, MAX_NOTES, MAX_TILES } from '../../scrabble/constants.ts';
import { endWith } from '../../scrabble/ending.ts';
import { config } from '../../scrabble/game.ts';
import type { Ending, GameEnded, Options, Setup } from '../../scrabble/model.ts';
import { rackValue } from '../../scrabble/score.ts';
import { clockEvent } from '../../scrabble/scorekeeper/clock.ts';
import { endingWithNobodyOut } from '../../scrabble/scorekeeper/decide.ts';
import type { ScoreMismatch, Source } from '../../scrabble/scorekeeper/schemas.ts';
import { seatNext } from '../../scrabble/scorekeeper/sheet.ts';
import { applyAll, initial, type Event, type State } from '../../scrabble/scorekeeper/state.ts';
import { PRESETS, setupOf } from '../../scrabble/setup.ts';
import { LANGUAGES, type Face, type Language } from '../../words/alphabet.ts';
import { allTiles, TILE_SETS } from '../../words/tile-sets.ts';
import type { WordListName } from '../../words/word-list-name.ts';
import type { GcgErrorAt } from './errors.ts';
import { fairGameIn } from './fair-game.ts';
import { makeOwnNote } from './own-notes.ts';
import { LINE_END, readGcg } from './reader.ts';
import type { GcgNote, GcgRecord } from './record.ts';
import { replayRecord } from './replay.ts';
import { countSteps, sheetOf, type CountedStep, type ImportedSheet } from './sheet-lines.ts';

const MAX_TEXT_LINES = 20_000;
const MAX_TITLE_LENGTH = 200;

/** We write at most four moves for one line of the sheet, and a few more to end the game. */
const MAX_EVENTS = 5 * MAX_LINES;

/** In all the notes together, since every view carries them. Lines count too, so that an export stays within its own. */
const NOTE_BUDGET = { characters: 200_000, lines: 5000 } as const;
const NOTES_CUT = makeOwnNote('notes-cut');

/** A scorekeeper's game, ready to be saved. */
export interface ImportedGame {
  readonly kind: Kind;
  /** The tiles that the record was played with. */
  readonly language: Language;
  /** As the record has them, in seat order. */
  readonly names: readonly string[];
  readonly options: Options;
  readonly setup: Setup;
  readonly events: readonly Event[];
}

interface Counted {
  readonly language: Language;
  readonly steps: readonly CountedStep[];
}

/** A wrong score, total or rack is noted as a slip. Only a record that cannot be followed is refused. */
export function importGcg(text: string, words: WordListName): Result<ImportedGame, GcgErrorAt> {
  if (text.split(LINE_END, MAX_TEXT_LINES + 1).length > MAX_TEXT_LINES) {
    return refuse({ code: 'too-long', of: 'lines', limit: MAX_TEXT_LINES, line: MAX_TEXT_LINES + 1 });
  }
  const { record, error } = readGcg(text);
  const counted = withBestTiles({ ...record, events: record.events.slice(0, MAX_EVENTS) }, words.language);
  if (!counted.ok) return counted;

  const { language, steps } = counted.value;
  const options = optionsOf(record, counted.value);
  const seats = record.players.map(() => config.defaultSeatOptions);
  const setup = setupOf(options, seats, language === words.language ? words : { language, name: '', hash: '' });
  const sheet = sheetOf(setup, steps, isOver(record));
  if (!sheet.ok) return sheet;
  const excess = record.events[MAX_EVENTS];
  if (excess) return refuse({ code: 'too-long', of: 'moves', limit: MAX_LINES, line: excess.line });
  if (error) return refuse(error);

  const names = record.players.map(({ name }) => name);
  const events = eventsOf(record, setup, steps, sheet.value);
  return succeed({ kind: 'scorekeeper', language, names, options, setup, events });
}

/** Few records name their tiles. They are the house's, unless another set explains the scores better. */
function withBestTiles(record: GcgRecord, usual: Language): Result<Counted, GcgErrorAt> {
  const languages = record.language ? [record.language] : [usual, ...LANGUAGES.filter((other) => other !== usual)];
  const tries = languages.map((language): Result<Counted, GcgErrorAt> => {
    const replay = replayRecord(record, language);
    return replay.ok ? succeed({ language, steps: countSteps(replay.value.steps) }) : replay;
  });
  const mismatchCount = (tried: Result<Counted, GcgErrorAt>): number =>
    tried.ok ? tried.value.steps.flatMap(({ slips }) => slips).length : Number.MAX_SAFE_INTEGER;
  return itemAt(
    tries.toSorted((a, b) => mismatchCount(a) - mismatchCount(b)),
    0,
  );
}

/** A record does not state its rules. They are the club's, save where its sums or its ending show otherwise. */
function optionsOf({ ending, finalScores, description }: GcgRecord, { language, steps }: Counted): Options {
  const bonus = steps.find(({ event }) => event.action.type === 'challenge-bonus')?.points;
  const transfers = steps.some(({ event: { seat, action }, points }) => {
    const gain = finalScores?.find((final) => final.seat === seat)?.leftovers ?? points;
    return action.type === 'leftovers' && gain > 0 && gain === rackValue(TILE_SETS[language], action.tiles);
  });
  const rules = {
    ...PRESETS.club.rules,
    failedChallenge: bonus === 5 || bonus === 10 ? bonus : 'turn',
    leftovers: transfers ? 'transfer' : 'double',
    ...(ending?.how === 'all-pass-twice' && { standstill: ending.how }),
  } as const;
  return { ...PRESETS.classic, rules, starter: null, ...(fairGameIn(description).short && { short: true }) };
}

/** A record is finished once it counts unplayed tiles, or its markers say so. */
function isOver(record: GcgRecord): boolean {
  const isMarked = (statedEnding(record) ?? record.finalScores) !== undefined;
  return isMarked || record.events.some(({ action }) => action.type === 'leftovers');
}

/** Older exports mark each resignation, and not that the last one ended the game. */
function statedEnding({ ending, events, players }: GcgRecord): Ending | undefined {
  const resignations = events.filter(({ action }) => action.type === 'pass' && action.standsFor === 'resignation');
  return ending ?? (resignations.length >= Math.max(1, players.length - 1) ? { how: 'resignation' } : undefined);
}

function eventsOf(record: GcgRecord, setup: Setup, steps: readonly CountedStep[], sheet: ImportedSheet): Event[] {
  const notes = notesByPlace(record.notes, sheet.places);
  const turns = sheet.turns.map((turn, place) => (notes.has(place) ? { ...turn, notes: notes.get(place) } : turn));
  const start = initial(setup);
  const clocked = clockEvent({ ...start, toMove: seatNext(setup, turns) ?? 0 });
  const revised: Event = { type: 'revised', from: 0, turns };
  const racks = statedRacks(record, setup);
  const result = isOver(record) ? resultOf(applyAll(start, [clocked, revised]), record, steps, racks) : undefined;

  const [title = null, lexicon = null] = [record.title, record.lexicon].map((text) => text?.slice(0, MAX_TITLE_LENGTH));
  const hasLastRacks = !result && racks.some((rack) => rack !== undefined);
  const source: Source = {
    title,
    lexicon,
    slips: [...sheet.slips, ...(result ? finalSlips(record, result) : [])].slice(0, 2 * MAX_LINES),
    ...(sheet.rackSlips.length > 0 && { rackSlips: sheet.rackSlips }),
    ...(record.description !== undefined && { description: cutTo(MAX_NOTE_LENGTH, record.description) }),
    ...(fairGameIn(record.description).handicap && { handicap: true }),
    ...(notes.has(-1) && { notes: notes.get(-1) }),
    ...(notes.has(null) && { endNotes: notes.get(null) }),
    ...(hasLastRacks && { lastRacks: { after: turns.length, racks: racks.map((rack) => rack ?? []) } }),
  };
  return [clocked, { type: 'imported', source }, revised, ...(result ? [result] : [])];
}

/** No score rests on a `#rack` line, so one with a tile that is not in the set counts as none. */
function statedRacks({ players }: GcgRecord, { tileSet }: Setup): (readonly Face[] | undefined)[] {
  const tiles = allTiles(tileSet);
  return players.map(({ rack }) =>
    rack?.length && rack.every((face) => tiles.includes(face)) ? rack.slice(0, MAX_TILES) : undefined,
  );
}

/** The notes for each place on the sheet. Too many are cut, and a first note says so, rather than refuse the game. */
function notesByPlace(notes: readonly GcgNote[], places: ImportedSheet['places']): Map<number | null, string[]> {
  const byPlace = new Map<number | null, string[]>();
  const left: Record<keyof typeof NOTE_BUDGET, number> = { ...NOTE_BUDGET };
  let isCut = false;
  for (const { after, text } of notes) {
    const place = after === 0 ? -1 : itemAt(places, after - 1);
    const kept = byPlace.get(place) ?? [];
    const short = cutTo(MAX_NOTE_LENGTH, text);
    left.characters -= short.length;
    left.lines -= short.split('\n').length;
    const fits = left.characters >= 0 && left.lines >= 0 && kept.length < MAX_NOTES;
    if (fits) byPlace.set(place, [...kept, short]);
    isCut ||= !fits || short !== text;
  }
  const opening = (byPlace.get(-1) ?? []).filter((note) => note !== NOTES_CUT);
  return isCut ? byPlace.set(-1, [NOTES_CUT, ...opening].slice(0, MAX_NOTES)) : byPlace;
}

function cutTo(length: number, text: string): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…` : text;
}

/** The final adjustments stand as the record has them: in its markers, or else in its last lines. */
function resultOf(
  state: State,
  record: GcgRecord,
  steps: readonly CountedStep[],
  noted: readonly (readonly Face[] | undefined)[],
): GameEnded {
  const counts = steps.flatMap(({ event: { seat, rack, action }, points }) =>
    action.type === 'leftovers' ? { seat, tiles: action.tiles, isLoss: points < 0 || (points === 0 && !!rack) } : [],
  );
  const gain = counts.find(({ isLoss }) => !isLoss);
  const stated = noted.map((rack, seat) =>
    seat === gain?.seat ? [] : (counts.find((count) => count.isLoss && count.seat === seat)?.tiles ?? rack),
  );
  // The finisher's line lumps the other racks together.
  const unclaimed = without(
    gain?.tiles ?? [],
    stated.flatMap((rack) => rack ?? []),
  );
  const unstated = stated.findIndex((rack, seat) => rack === undefined && !state.resigned.includes(seat));
  const adjustments = stated.map((rack, seat) => {
    const pointsFor = (type: string): number =>
      sum(steps.filter(({ event }) => event.seat === seat && event.action.type === type).map(({ points }) => points));
    const final = record.finalScores?.find((one) => one.seat === seat);
    return {
      rack: (rack ?? (seat === unstated ? unclaimed : [])).slice(0, MAX_TILES),
      leftovers: final?.leftovers ?? pointsFor('leftovers'),
      overtime: final?.overtime ?? pointsFor('time-penalty'),
    };
  });
  const counted: Ending = gain ? { how: 'went-out', seat: gain.seat } : endingWithNobodyOut(state);
  return endWith(state, statedEnding(record) ?? counted, adjustments, 0);
}

function finalSlips({ finalScores = [] }: GcgRecord, { tallies }: GameEnded): ScoreMismatch[] {
  return finalScores.flatMap(({ line, seat, total: recorded }) => {
    const computed = itemAt(tallies, seat).total;
    return recorded === computed ? [] : { of: 'total', line, sheetLine: null, seat, recorded, computed };
  });
}
