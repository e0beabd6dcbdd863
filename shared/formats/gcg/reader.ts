import { refuse, succeed, type Result } from '../../base/result.ts';
import type { GcgError, GcgErrorAt } from './fault.ts';
import { parseMove } from './move.ts';
import { parsePragma, withPragma, type GcgHeader } from './pragma.ts';
import { POINTS_NOTES, type GcgEvent, type GcgNote, type GcgPlayer, type GcgRecord } from './record.ts';

/** With a fault, the record holds what comes before it, where a replay may find an earlier one. */
export interface GcgReading {
  readonly record: GcgRecord;
  readonly fault?: GcgErrorAt;
}

/** A line that begins with `#` or `>`, and the unmarked lines under it. */
interface Entry {
  readonly head: TextLine;
  readonly runOn: TextLine[];
}

interface TextLine {
  readonly line: number;
  readonly text: string;
}

export const LINE_END = /\r{0,2}\n|\r/;
const SCORE_AND_TOTAL = / [+\p{Pd}−]?\d+ [\p{Pd}−]?\d+( |$)/u;

/** Reads the lines of a GCG file, up to the first that makes no sense. */
export function readGcg(text: string): GcgReading {
  let header: GcgHeader = { players: [] };
  const events: GcgEvent[] = [];
  const notes: GcgNote[] = [];
  const reading = (fault?: GcgErrorAt): GcgReading => ({ record: { ...header, events, notes }, fault });

  for (const { head, runOn } of entriesOf(text)) {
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
      const paragraphs = [pragma.text, ...runOn.map(({ text }) => text)].join('\n').trim();
      if (pragma.name === 'note') {
        notes.push({ line, after: events.length, text: paragraphs });
        events.push(...events.splice(-1).map((event) => explainedBy(paragraphs, event)));
      }
      const next = withPragma(header, pragma.name === 'description' ? { ...pragma, text: paragraphs } : pragma);
      if (!next.ok) return reading({ ...next.refusal, line });
      header = next.value;
    }

    for (const { line, text } of runOn) {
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
    if (open && !/^[#>]/.test(line.text)) open.runOn.push(line);
    else entries.push({ head: line, runOn: [] });
  }
  return entries;
}

/** One plain space between words, one spelling of each accent, and nothing invisible save the joiners in a name. */
function normaliseLine(line: string): string {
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

function explainedBy(note: string, event: GcgEvent): GcgEvent {
  const type = (['score-only', 'adjustment'] as const).find((type) => note.startsWith(POINTS_NOTES[type]));
  const isPoints = event.action.type === 'challenge-bonus' || event.action.type === 'time-penalty';
  return type && isPoints ? { ...event, action: { type } } : event;
}

/** A move that has lost its `>` must not pass for free text: were it a player's last, no total would miss it. */
function looksLikeEvent(text: string, players: readonly GcgPlayer[]): boolean {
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
