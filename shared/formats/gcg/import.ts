// Turns a GCG record into a scorekeeper's game: its rules, its score sheet and its result.
import { itemAt, sum, without } from '../../base/lists.ts';
import { refuse, succeed, type Result } from '../../base/result.ts';
import type { Kind } from '../../games.ts';
import { MAX_LINES, MAX_TILES } from '../../scrabble/constants.ts';
import { endWith } from '../../scrabble/ending.ts';
import { config } from '../../scrabble/game.ts';
import type { Ending, GameEnded, Options, Setup } from '../../scrabble/model.ts';
import { rackValue } from '../../scrabble/score.ts';
import { clockEvent } from '../../scrabble/scorekeeper/clock.ts';
import { endingWithNobodyOut } from '../../scrabble/scorekeeper/decide.ts';
import type { ScoreMismatch, SheetLine } from '../../scrabble/scorekeeper/schemas.ts';
import { playLine, seatNext } from '../../scrabble/scorekeeper/sheet.ts';
import { applyAll, initial, type Event, type State } from '../../scrabble/scorekeeper/state.ts';
import { PRESETS, setupOf } from '../../scrabble/setup.ts';
import { LANGUAGES, type Language } from '../../words/alphabet.ts';
import { allTiles, TILE_SETS } from '../../words/tile-sets.ts';
import type { WordListName } from '../../words/word-list-name.ts';
import type { GcgErrorAt } from './errors.ts';
import { LINE_END, readGcg } from './reader.ts';
import type { GcgPlayer, GcgRecord } from './record.ts';
import { replayRecord, type Step } from './replay.ts';

const MAX_TEXT_LINES = 20_000;
const MAX_TITLE_LENGTH = 200;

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

/** A wrong score or total is noted as a mismatch, in `slips`. Only a record that cannot be followed is refused. */
export function importGcg(text: string, words: WordListName): Result<ImportedGame, GcgErrorAt> {
  if (text.split(LINE_END, MAX_TEXT_LINES + 1).length > MAX_TEXT_LINES) {
    return refuse({ code: 'too-long', of: 'lines', limit: MAX_TEXT_LINES, line: MAX_TEXT_LINES + 1 });
  }
  const { record, error } = readGcg(text);
  const excess = record.events[MAX_LINES];
  if (excess) return refuse({ code: 'too-long', of: 'moves', limit: MAX_LINES, line: excess.line });

  const counted = withBestTiles(record, words.language);
  if (!counted.ok) return counted;
  return error ? refuse(error) : succeed(gameOf(record, counted.value, words));
}

/** The setup to save, once the caller has chosen a word list for the game's language. */
export function importedSetup({ setup }: ImportedGame, words: WordListName): Setup {
  return { ...setup, words };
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

function gameOf(record: GcgRecord, counted: Counted, words: WordListName): ImportedGame {
  const { language, steps } = counted;
  const options = optionsOf(counted);
  const seats = record.players.map(() => config.defaultSeatOptions);
  const setup = setupOf(options, seats, language === words.language ? words : { language, name: '', hash: '' });

  const { turns, slips } = sheetOf(setup, steps);
  const [title = null, lexicon = null] = [record.title, record.lexicon].map((text) => text?.slice(0, MAX_TITLE_LENGTH));
  const start = initial(setup);
  const events: Event[] = [
    clockEvent({ ...start, toMove: seatNext(setup, turns) ?? 0 }),
    { type: 'imported', source: { title, lexicon, slips } },
    { type: 'revised', from: 0, turns },
  ];
  const result = resultOf(applyAll(start, events), steps, record.players);
  return {
    kind: 'scorekeeper',
    language,
    names: record.players.map(({ name }) => name),
    options,
    setup,
    events: result ? [...events, result] : events,
  };
}

/** A record does not state its rules. They are the club's, save where its sums show otherwise. */
function optionsOf({ language, steps }: Counted): Options {
  const bonus = steps.find(({ event }) => event.action.type === 'challenge-bonus')?.points;
  const transfers = steps.some(
    ({ event: { action }, points }) =>
      action.type === 'leftovers' && points > 0 && points === rackValue(TILE_SETS[language], action.tiles),
  );
  const rules = {
    ...PRESETS.club.rules,
    failedChallenge: bonus === 5 || bonus === 10 ? bonus : 'turn',
    leftovers: transfers ? 'transfer' : 'double',
  } as const;
  return { ...PRESETS.classic, rules, starter: null };
}

/** A step of a record, with the points that it was counted for at the table. */
interface CountedStep extends Step {
  readonly points: number;
  readonly slips: readonly Omit<ScoreMismatch, 'sheetLine'>[];
}

/**
 * The players' own score counts, unless the running total shows that it is only miswritten. A wrong total is pointed
 * out once, whether the later ones go on from it or from the right one.
 */
function countSteps(steps: readonly Step[]): CountedStep[] {
  const counted: CountedStep[] = [];
  const totals = new Map<number, { readonly recorded: number; readonly computed: number }>();
  for (const step of steps) {
    const { line, seat, score, total, action } = step.event;
    const before = totals.get(seat) ?? { recorded: 0, computed: 0 };
    const leadsToTotal = (points: number): boolean => [before.recorded, before.computed].includes(total - points);

    // A withdrawal takes back whatever the play was counted for, and old programs write it as +0.
    const isWithdrawal = action.type === 'withdrawal';
    const due = isWithdrawal ? 0 - (counted.at(-1)?.points ?? 0) : step.score;
    const mayDiffer = action.type === 'play' || action.type === 'leftovers';
    const points = mayDiffer && !leadsToTotal(due) && leadsToTotal(score) ? score : due;

    const slips: Omit<ScoreMismatch, 'sheetLine'>[] = [];
    const isRight = score === due || (isWithdrawal && score === 0);
    const computed = before.computed + points;
    if (!isRight) slips.push({ of: 'score', line, seat, recorded: score, computed: due });
    if (!leadsToTotal(points)) slips.push({ of: 'total', line, seat, recorded: total, computed });
    counted.push({ ...step, points, slips });
    totals.set(seat, { recorded: total, computed });
  }
  return counted;
}

function sheetOf(setup: Setup, steps: readonly CountedStep[]): { turns: SheetLine[]; slips: ScoreMismatch[] } {
  const isOver = steps.some(({ event }) => event.action.type === 'leftovers');
  let turns: SheetLine[] = [];
  const slips: ScoreMismatch[] = [];
  for (const step of steps) {
    const { type } = step.event.action;
    const isFinal = type === 'leftovers' || (type === 'time-penalty' && isOver);
    if (!isFinal) turns = withStep(setup, turns, step);
    slips.push(...step.slips.map((mismatch) => ({ ...mismatch, sheetLine: isFinal ? null : turns.length - 1 })));
  }
  return { turns, slips };
}

function withStep(setup: Setup, turns: readonly SheetLine[], step: CountedStep): SheetLine[] {
  const { event, placement, points } = step;
  const { seat, action } = event;
  const rack = event.rack && event.rack.length <= MAX_TILES && { rack: event.rack };
  if (placement)
    return [...turns, { ...playLine(setup, seat, placement, points === step.score ? null : points), ...rack }];

  // A record does not say who challenged. With two players it can only be the other.
  const by = (seat + 1) % setup.seats.length;
  const index = turns.findLastIndex((turn) => turn.seat === seat && turn.type !== 'adjusted');
  const last = turns[index];
  const play = last && 'verdict' in last && !last.verdict ? last : undefined;
  if (play && action.type === 'withdrawal')
    return turns.with(index, { ...play, verdict: { by, good: false, named: [] } });
  if (play && action.type === 'challenge-bonus') {
    return turns.with(index, { ...play, verdict: { by, good: true, points, costsTurn: false } });
  }

  switch (action.type) {
    case 'pass':
      return [...turns, { type: 'passed', seat, timedOut: false, ...rack }];
    case 'exchange': {
      const returned = action.tiles && { returned: action.tiles };
      return [...turns, { type: 'exchanged', seat, count: action.count, ...rack, ...returned }];
    }
    case 'score-only': {
      const before = last?.type === 'passed' && index === turns.length - 1 ? turns.slice(0, -1) : turns;
      return [...before, { type: 'scored', seat, points, verdict: null }];
    }
    default:
      return [...turns, { type: 'adjusted', seat, points }];
  }
}

/** A record is finished once it counts unplayed tiles. Its final adjustments stand as it has them. */
function resultOf(state: State, steps: readonly CountedStep[], players: readonly GcgPlayer[]): GameEnded | undefined {
  const counts = steps.flatMap(({ event: { seat, rack, action }, points }) =>
    action.type === 'leftovers' ? { seat, tiles: action.tiles, isLoss: points < 0 || (points === 0 && !!rack) } : [],
  );
  if (counts.length === 0) return undefined;

  const gain = counts.find(({ isLoss }) => !isLoss);
  // No score rests on a #rack line, so one with a tile that is not in the set counts as none.
  const tiles = allTiles(state.setup.tileSet);
  const stated = players.map(({ seat, rack }) => {
    const noted = rack?.every((face) => tiles.includes(face)) ? rack : undefined;
    return seat === gain?.seat ? [] : (counts.find((count) => count.isLoss && count.seat === seat)?.tiles ?? noted);
  });
  // The finisher's line lumps the other racks together.
  const unclaimed = without(
    gain?.tiles ?? [],
    stated.flatMap((rack) => rack ?? []),
  );
  const adjustments = stated.map((rack, seat) => {
    const pointsFor = (type: string): number =>
      sum(steps.filter(({ event }) => event.seat === seat && event.action.type === type).map(({ points }) => points));
    return {
      rack: (rack ?? (seat === stated.indexOf(undefined) ? unclaimed : [])).slice(0, MAX_TILES),
      leftovers: pointsFor('leftovers'),
      overtime: pointsFor('time-penalty'),
    };
  });
  const ending: Ending = gain ? { how: 'went-out', seat: gain.seat } : endingWithNobodyOut(state);
  return endWith(state, ending, adjustments, 0);
}
