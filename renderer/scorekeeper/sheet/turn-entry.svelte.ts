import type { Seat } from '../../../shared/core/game.ts';
import { sameSquare, type Square } from '../../../shared/grid/grid.ts';
import { makeCoordinate } from '../../../shared/scrabble/board.ts';
import {
  parseEntry,
  type Candidate,
  type Correction,
  type ParsedEntry,
} from '../../../shared/scrabble/scorekeeper/entry-line.ts';
import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
import type { Command, Entry, SheetLine, View } from '../../../shared/scrabble/scorekeeper/schemas.ts';
import type { Warning } from '../../../shared/scrabble/scorekeeper/state.ts';
import { pointedAt } from '../../board/keyboard.ts';
import type { TableClient } from '../../table/client.svelte.ts';
import { sameValue } from '../../ui/form/choices.ts';
import { notify } from '../../ui/notice.svelte.ts';
import { playSound } from '../../ui/sounds.ts';
import { typedLine } from './wording.ts';

type Overrulable = Extract<Command, { type: 'enter' | 'edit' | 'insert' | 'remove' }>;

/** The turn that is being typed: its text, where on the sheet it goes, and the commands that send it. */
export class TurnEntry {
  text = $state('');
  /** Which of the places where the word fits. */
  choice = $state(0);
  correction = $state.raw<Correction | null>(null);
  /** Whose turn it is, where that is not the one in order. */
  seat = $state<Seat | undefined>();
  /** The host's warnings about a command. Sending the command again overrules them. */
  warned = $state.raw<{ readonly command: Overrulable; readonly warnings: readonly Warning[] } | null>(null);

  readonly #client: TableClient<Scorekeeper>;
  /** The length of the sheet when typing began. If another device enters that turn first, this one does not count. */
  #begunAt: number | undefined;
  /** The game as it stood when a correction was begun. */
  #corrected: View | undefined;

  readonly reading: ParsedEntry = $derived.by(() => parseEntry(this.text, this.#game, this.correction ?? undefined));
  readonly candidate: Candidate | undefined = $derived(
    this.reading.kind === 'play' ? this.reading.candidates[this.choice] : undefined,
  );

  constructor(client: TableClient<Scorekeeper>) {
    this.#client = client;
  }

  /** The line of the sheet that is being edited. */
  get replaced(): SheetLine | undefined {
    return this.correction?.type === 'edit' ? this.#game.turns[this.correction.line] : undefined;
  }

  get player(): Seat {
    return this.seat ?? this.replaced?.seat ?? this.#game.toEnter;
  }

  write(text: string): void {
    this.#begunAt = text === '' ? undefined : (this.#begunAt ?? this.#game.turns.length);
    this.text = text;
    this.choice = 0;
    this.warned = null;
  }

  clear(): void {
    this.write('');
    this.correction = null;
    this.seat = undefined;
  }

  correct(type: Correction['type'], line: number): void {
    this.clear();
    this.correction = { type, line };
    this.#corrected = this.#game;
    if (type === 'edit') this.write(typedLine(this.#game, line));
    else this.seat = this.#game.turns[line]?.seat;
  }

  /** Through the places where the word fits if there are several, and otherwise back through the sheet. */
  step(by: 1 | -1): void {
    const places = this.reading.kind === 'play' ? this.reading.candidates.length : 0;
    const line = (this.correction?.line ?? this.#game.turns.length) + by;
    this.warned = null;
    if (places > 1) this.choice = (this.choice + by + places) % places;
    else if (!this.correction && this.text !== '') return;
    else if (line >= this.#game.turns.length) this.clear();
    else if (line >= 0) this.correct('edit', line);
  }

  /** Picks the place that covers the square, or else begins a word there. */
  tapSquare(square: Square): void {
    const { reading } = this;
    const places = reading.kind === 'play' ? reading.candidates : [];
    const covering = places.flatMap(({ tiles }, index) =>
      tiles.some((tile) => sameSquare(tile, square)) ? index : [],
    );
    const next = covering.find((index) => index > this.choice) ?? covering[0];
    if (next !== undefined) this.choice = next;
    else if (reading.kind === 'play' && !this.correction) notify('The word does not fit there.');
    else this.write(`${makeCoordinate(pointedAt(reading.kind === 'unfinished' ? reading.at : null, square))} `);
  }

  /** Sends the entry, or else what is typed. What cannot be sent stays on the line. */
  enter(given?: Entry): void {
    const { reading, correction, seat, warned } = this;
    const entry = given ?? this.candidate?.entry ?? (reading.kind === 'entry' ? reading.entry : undefined);
    if (warned && !given) return void this.#send({ ...warned.command, anyway: true });
    if (!entry) return playSound('refusal');
    void this.#send(
      correction
        ? { ...correction, turn: this.#turnFor(correction.line), seat, entry }
        : { type: 'enter', line: this.#begunAt ?? this.#game.turns.length, seat, entry },
    );
  }

  remove(line: number): void {
    void this.#send({ type: 'remove', turn: this.#turnFor(line), line });
  }

  /** Later turns may have been entered since a correction was begun. Any other change makes it stale, and refused. */
  #turnFor(line: number): number {
    const [before, now] = [this.#corrected ?? this.#game, this.#game];
    return sameValue(before.turns.slice(0, line + 1), now.turns.slice(0, line + 1)) ? now.turn : before.turn;
  }

  /** Clears the line at once for the next turn, and restores it if the host refuses or warns. */
  async #send(command: Overrulable): Promise<void> {
    // A word can be placed only on the board that the last entry leaves.
    if (this.#client.pending.some((sent) => 'entry' in sent)) {
      return notify('The last turn has not reached the host yet. Press Enter again once it has.', 'refusal');
    }
    const { text, choice, correction, seat } = this;
    this.clear();
    const { refusal } = await this.#client.act(command, ['warnings']);
    if (!refusal) {
      if (this.#begunAt !== undefined) this.#begunAt = this.#game.turns.length;
      return playSound('tile');
    }
    if (refusal.code === 'already-entered' || refusal.code === 'sheet-changed') return;

    if (this.text !== '')
      notify(`“${text}” has not gone in. Settle it, and then type “${this.text}” again.`, 'refusal');
    this.write(text);
    Object.assign(this, { choice, correction, seat });
    if (refusal.code !== 'warnings') return;
    this.warned = { command, warnings: refusal.warnings };
    playSound('refusal');
  }

  get #game(): View {
    return this.#client.game;
  }
}
