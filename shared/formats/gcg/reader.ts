// Parses GCG text: its lines, then its pragmas (`#name text`), then its moves (`>nickname: ...`). It checks no play.
import { refuse, succeed, type Result } from '../../base/result.ts';
import { MAX_SEATS } from '../../scrabble/constants.ts';
import { LANGUAGES, type Language } from '../../words/alphabet.ts';
import type { GcgError, GcgErrorAt } from './errors.ts';
import { parseMove, parseRack } from './move-text.ts';
import { withMarkersRead } from './notes.ts';
import type { GcgEvent, GcgNote, GcgPlayer, GcgRecord } from './record.ts';

/** With an error, the record holds what comes before it, where a replay may find an earlier one. */
interface GcgReading {
  readonly record: GcgRecord;
  readonly error?: GcgErrorAt;
}

/** A line that begins with `#` or `>`, and the unmarked lines under it. */
interface Entry {
  readonly head: TextLine;
  readonly continuation: TextLine[];
}

interface TextLine {
  readonly line: number;
  readonly text: string;
}

export const LINE_END = /\r{0,2}\n|\r/;
const SCORE_AND_TOTAL = / [+\p{Pd}−]?\d+ [\p{Pd}−]?\d+( |$)/u;

/** Not a move, even if a player's nickname is `note`. */
const FREE_TEXT_PRAGMA = /^#(note|title|description|lexicon|player\d) /;

/** Editors change a file's encoding and leave its pragma, so the name says only that the text could be decoded. */
const ENCODINGS = /^(utf8|utf16([lb]e)?|iso88591|latin1|(windows|cp)1252|(us)?ascii)$/;
const BOARDS = /^(standard(15)?|classic|crosswordgame)$/;

/** Reads the lines of a GCG file, up to the first that makes no sense. */
export function readGcg(text: string): GcgReading {
  let header: GcgHeader = { players: [] };
  const events: GcgEvent[] = [];
  const notes: GcgNote[] = [];
  const reading = (error?: GcgErrorAt): GcgReading => ({
    record: withMarkersRead({ ...header, events, notes }),
    error,
  });

  for (const { head, continuation } of entriesOf(text)) {
    const { line } = head;
    const isEvent = head.text.startsWith('>');
    if (isEvent) {
      const event = parseEvent(head, header.players);
      if (!event.ok) return reading({ ...event.refusal, line });
      events.push(event.value);
    } else if (looksLikeEvent(head.text, header.players)) {
      return reading({ code: 'unmarked-event', line });
    } else if (head.text.startsWith('#')) {
      const pragma = parsePragma(line, head.text);
      const paragraphs = [pragma.text, ...continuation.map(({ text }) => text)].join('\n').trim();
      if (pragma.name === 'note') notes.push({ line, after: events.length, text: paragraphs });
      const next = withPragma(header, pragma.name === 'description' ? { ...pragma, text: paragraphs } : pragma);
      if (!next.ok) return reading({ ...next.refusal, line });
      header = next.value;
    }

    for (const { line, text } of continuation) {
      if (looksLikeEvent(text, header.players)) return reading({ code: 'unmarked-event', line });
      if (isEvent && text !== '') return reading({ code: 'stray-text', line });
    }
  }
  return reading(seatingError(header.players));
}

/** A title above the record makes an entry too, with an unmarked head. */
function entriesOf(text: string): Entry[] {
  const entries: Entry[] = [];
  for (const [index, raw] of text.split(LINE_END).entries()) {
    const line = { line: index + 1, text: normaliseLine(raw) };
    const open = entries.at(-1);
    if (open && !/^[#>]/.test(line.text)) open.continuation.push(line);
    else entries.push({ head: line, continuation: [] });
  }
  return entries;
}

/** One plain space between words, one spelling of each accent, and nothing invisible save the joiners in a name. */
export function normaliseLine(line: string): string {
  return line
    .replace(/\p{Cf}(?<![^\p{ASCII}][\u200C\u200D](?=[^\p{ASCII}]))/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize('NFC')
    .trim();
}

function parseEvent({ line, text }: TextLine, players: readonly GcgPlayer[]): Result<GcgEvent, GcgError> {
  const [, nickname, rest] = /^> ?(\S+) ?:(.*)$/.exec(text) ?? [];
  if (nickname === undefined || rest === undefined) return refuse({ code: 'unreadable-event' });
  const player = players.find((player) => player.nickname === nickname);
  if (!player) return refuse({ code: 'undeclared-player', text: nickname });

  const move = parseMove(rest);
  return move.ok ? succeed({ line, seat: player.seat, ...move.value }) : move;
}

/** A move that has lost its `>` must not pass for free text: were it a player's last, no total would miss it. */
export function looksLikeEvent(text: string, players: readonly Pick<GcgPlayer, 'nickname'>[]): boolean {
  if (FREE_TEXT_PRAGMA.test(text)) return false;
  return players.some(({ nickname }) => {
    const start = text.indexOf(nickname);
    if (start < 0 || /\p{L}/u.test(text.slice(0, start).replace('&gt;', ''))) return false;
    const rest = text.slice(start + nickname.length);
    return /^ ?:/.test(rest) ? SCORE_AND_TOTAL.test(rest) : rest.startsWith(' ') && parseMove(rest).ok;
  });
}

function seatingError(players: readonly GcgPlayer[]): GcgErrorAt | undefined {
  if (players.length === 0) return { code: 'no-players', line: 1 };
  const seat = players.findIndex((player, index) => player.seat !== index);
  const misplaced = players[seat];
  return misplaced && { code: 'missing-player', seat, line: misplaced.line };
}

/** What the pragmas say of the game as a whole. */
type GcgHeader = Omit<GcgRecord, 'events' | 'notes' | 'ending' | 'finalScores'>;

interface Pragma {
  readonly line: number;
  /** In lower case, without the `#`. */
  readonly name: string;
  readonly text: string;
}

function parsePragma(line: number, text: string): Pragma {
  const [name, rest] = firstWord(text.slice(1).trimStart());
  return { line, name: name.toLowerCase(), text: rest };
}

/** A pragma that is not known changes nothing: programs add their own. */
function withPragma(header: GcgHeader, pragma: Pragma): Result<GcgHeader, GcgError> {
  const { name, text } = pragma;
  const seat = Number(name.replace(/\D/g, '')) - 1;
  if (/^player\d+$/.test(name)) return withPlayer(header, seat, pragma);
  if (/^rack\d+$/.test(name)) return withRack(header, seat, text);
  if (text === '') return succeed(header);

  const supported = (what: 'encoding' | 'game type' | 'board', names: RegExp): Result<GcgHeader, GcgError> =>
    names.test(text.toLowerCase().replace(/[-_ ]/g, ''))
      ? succeed(header)
      : refuse({ code: 'unsupported', what, text });

  switch (name) {
    case 'character-encoding':
      return supported('encoding', ENCODINGS);
    case 'game-type':
      return supported('game type', /^classic$/);
    case 'board-layout':
      return supported('board', BOARDS);
    case 'tile-distribution': {
      const language = languageIn(text);
      return language ? succeed({ ...header, language }) : refuse({ code: 'unsupported-tiles', text });
    }
    case 'tile-set': {
      // This is a free name, so the distribution outranks it.
      const language = header.language ?? languageIn(text);
      return succeed(language ? { ...header, language } : header);
    }
    case 'description':
      return succeed({ ...header, description: header.description ? `${header.description}\n${text}` : text });
    case 'title':
    case 'lexicon':
      return succeed({ ...header, [name]: text });
    default:
      return succeed(header);
  }
}

function withPlayer(header: GcgHeader, seat: number, { line, text }: Pragma): Result<GcgHeader, GcgError> {
  const [nickname, name] = firstWord(text);
  if (nickname === '' || seat < 0 || seat >= MAX_SEATS) return refuse({ code: 'unreadable-player' });

  const twin = header.players.find((player) => player.seat === seat || player.nickname === nickname);
  if (twin) return refuse({ code: 'declared-twice', text: twin.seat === seat ? `#player${seat + 1}` : nickname });

  const players = [...header.players, { line, seat, nickname, name: name || nickname }];
  return succeed({ ...header, players: players.sort((a, b) => a.seat - b.seat) });
}

function withRack(header: GcgHeader, seat: number, text: string): Result<GcgHeader, GcgError> {
  const rack = parseRack(text.replaceAll(' ', ''));
  if (!rack.ok) return rack;
  const players = header.players.map((player) => (player.seat === seat ? { ...player, rack: rack.value } : player));
  return succeed({ ...header, players });
}

function languageIn(text: string): Language | undefined {
  const [word] = firstWord(text.toLowerCase());
  return LANGUAGES.find((language) => language === word);
}

function firstWord(text: string): [word: string, rest: string] {
  const space = text.indexOf(' ');
  return space < 0 ? [text, ''] : [text.slice(0, space), text.slice(space + 1)];
}
