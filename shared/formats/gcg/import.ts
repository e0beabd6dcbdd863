import { itemAt } from '../../base/lists.ts';
import { refuse, succeed, type Result } from '../../base/result.ts';
import { config } from '../../scrabble/game.ts';
import type { Options, Setup } from '../../scrabble/model.ts';
import { rackValue } from '../../scrabble/score.ts';
import { clockEvent } from '../../scrabble/scorekeeper/clock.ts';
import { MOST_LINES } from '../../scrabble/scorekeeper/constants.ts';
import { seatNext } from '../../scrabble/scorekeeper/sheet.ts';
import { applyAll, initial, type Event } from '../../scrabble/scorekeeper/state.ts';
import { PRESETS, setupOf } from '../../scrabble/setup.ts';
import { LANGUAGES, type Language } from '../../words/alphabet.ts';
import { TILE_SETS } from '../../words/tile-sets.ts';
import type { WordListName } from '../../words/word-list-name.ts';
import type { GcgErrorAt } from './fault.ts';
import { LINE_END, readGcg } from './reader.ts';
import type { GcgRecord } from './record.ts';
import { replayRecord } from './replay.ts';
import { resultOf, sheetOf } from './sheet.ts';
import { countSteps, type CountedStep } from './slips.ts';

const MAX_TEXT_LINES = 20_000;
const MAX_TITLE_LENGTH = 200;

/** A scorekeeper's game, ready to be saved. */
export interface ImportedGame {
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

/** A wrong score or total is noted as a slip. Only a record that cannot be followed is refused. */
export function importGcg(text: string, words: WordListName): Result<ImportedGame, GcgErrorAt> {
  if (text.split(LINE_END, MAX_TEXT_LINES + 1).length > MAX_TEXT_LINES) {
    return refuse({ code: 'too-long', of: 'lines', limit: MAX_TEXT_LINES, line: MAX_TEXT_LINES + 1 });
  }
  const { record, fault } = readGcg(text);
  const excess = record.events[MOST_LINES];
  if (excess) return refuse({ code: 'too-long', of: 'moves', limit: MOST_LINES, line: excess.line });

  const counted = withBestTiles(record, words.language);
  if (!counted.ok) return counted;
  return fault ? refuse(fault) : succeed(gameOf(record, counted.value, words));
}

/** Few records name their tiles. They are the house's, unless another set explains the scores better. */
function withBestTiles(record: GcgRecord, usual: Language): Result<Counted, GcgErrorAt> {
  const languages = record.language ? [record.language] : [usual, ...LANGUAGES.filter((other) => other !== usual)];
  const tries = languages.map((language): Result<Counted, GcgErrorAt> => {
    const replay = replayRecord(record, language);
    return replay.ok ? succeed({ language, steps: countSteps(replay.value.steps) }) : replay;
  });
  const slipsIn = (tried: Result<Counted, GcgErrorAt>): number =>
    tried.ok ? tried.value.steps.flatMap(({ slips }) => slips).length : Number.MAX_SAFE_INTEGER;
  return itemAt(
    tries.toSorted((a, b) => slipsIn(a) - slipsIn(b)),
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
