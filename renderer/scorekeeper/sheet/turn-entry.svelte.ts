import { sameData } from '../../../shared/base/json.ts';
import type { Seat } from '../../../shared/core/game.ts';
import { sameSquare, type Square } from '../../../shared/grid/grid.ts';
import { BONUS } from '../../../shared/scrabble/constants.ts';
import {
  offersShift,
  previewChange,
  seatMissingAt,
  type Change,
} from '../../../shared/scrabble/scorekeeper/correction.ts';
import { parseEntry, type Candidate, type ParsedEntry } from '../../../shared/scrabble/scorekeeper/entry-line.ts';
import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
import type { Entry, SheetLine, View } from '../../../shared/scrabble/scorekeeper/schemas.ts';
import type { Warning } from '../../../shared/scrabble/scorekeeper/state.ts';
import { t } from '../../locale/messages.ts';
import { readCoordinate } from '../../scrabble/common/coordinates.ts';
import type { TableClient } from '../../table/client.svelte.ts';
import { notify } from '../../ui/notice.svelte.ts';
import { describeRefusal } from '../../ui/refusals.ts';
import { playSound } from '../../ui/sounds.ts';
import { hasLetters, hasSquare, likelyPlaces, startingAt, typedLine, typedScore } from './typing.ts';
import { describeStep } from './wording.ts';

/** The line of the sheet that is being corrected, and how. */
interface Correction {
  readonly type: 'edit' | 'insert' | 'remove';
  readonly line: number;
}

const PASS: Entry = { kind: 'pass' };

type EntryClient = Pick<TableClient<Scorekeeper>, 'game' | 'pending' | 'act' | 'nameOf'>;

/**
 * The turn that is being entered or corrected, on the pad or beside the board. The screens show `change`, and Enter sends
 * that same value.
 */
export class TurnEntry {
  text = $state('');
  /** Adds the bonus to a bare score. */
  isBingo = $state(false);
  /** Which of the `places`. */
  choice = $state(0);
  correction = $state.raw<Correction | null>(null);
  /** The player, where the scorekeeper has chosen one. */
  seat = $state<Seat | undefined>();
  /** Whether the later turns are dealt out again in order of play. */
  shifts = $state(false);
  /** The text is still as the chosen turn gave it, so the first key replaces it. */
  isUnedited = $state(false);

  readonly #client: EntryClient;
  readonly #hasBoard: () => boolean;
  /** The length of the sheet when typing began. If another device enters that turn first, this one does not count. */
  #begunAt = $state<number | undefined>();
  /** The game as it stood when a correction was begun. */
  #corrected: View | undefined;
  #warned = $state.raw<{ change: Change; turn: number; warnings: readonly Warning[] } | null>(null);

  readonly reading: ParsedEntry = $derived.by(() => {
    const { text, correction } = this;
    const sum = this.showsBingo && text !== '' ? `${text.replace(/\+\s*$/, '')}+${BONUS}` : text;
    const place = correction?.type === 'remove' ? null : correction && { type: correction.type, line: correction.line };
    return parseEntry(sum, this.#game, place ?? undefined, readCoordinate);
  });

  readonly places: readonly Candidate[] = $derived.by(() =>
    this.reading.kind === 'play' ? likelyPlaces(this.#game, this.line, this.reading.candidates) : [],
  );

  readonly change: Change | undefined = $derived.by(() => this.#changeWith(this.#entry));
  readonly preview = $derived.by(() => this.change && this.correction && previewChange(this.#game, this.change));

  /** It is offered from the start of a correction, before any score has been typed. */
  readonly mayShift: boolean = $derived.by(() => {
    const { correction, player: seat } = this;
    if (!correction || !this.canUndo) return false;
    const { type, line } = correction;
    const untyped: Change = type === 'edit' ? { type: 'reassign', line, seat } : { type, line, seat, entry: PASS };
    return offersShift(this.#game, this.#plainChange(this.#entry) ?? untyped);
  });

  constructor(client: EntryClient, hasBoard: () => boolean) {
    this.#client = client;
    this.#hasBoard = hasBoard;
  }

  /** Where on the sheet the entry goes. */
  get line(): number {
    return this.correction?.line ?? this.#begunAt ?? this.#game.turns.length;
  }

  /** The line of the sheet that is being edited or removed. */
  get replaced(): SheetLine | undefined {
    return this.correction && this.correction.type !== 'insert' ? this.#game.turns[this.line] : undefined;
  }

  get player(): Seat {
    if (this.seat !== undefined) return this.seat;
    if (this.correction?.type === 'insert') return seatMissingAt(this.#game, this.line);
    return this.#game.turns[this.line]?.seat ?? this.#game.toEnter;
  }

  get candidate(): Candidate | undefined {
    return this.places[this.choice];
  }

  get showsBingo(): boolean {
    return this.isBingo && /^[\d\s+]*$/.test(this.text);
  }

  /** A house that runs an older version cannot undo, reassign or shift. */
  get canUndo(): boolean {
    return this.#game.undo !== undefined;
  }

  /** The host's warnings about exactly this change. Enter then overrules them. */
  get warnings(): readonly Warning[] {
    const warned = this.#warned;
    return warned?.turn === this.#game.turn && sameData(warned.change, this.change) ? warned.warnings : [];
  }

  write(text: string): void {
    this.#begunAt = text === '' ? undefined : (this.#begunAt ?? this.#game.turns.length);
    this.text = text;
    this.choice = 0;
    this.isUnedited = false;
    if (this.correction?.type === 'remove') this.correction = { ...this.correction, type: 'edit' };
  }

  /** Adds a worked-out word to the sum. */
  add(points: number): void {
    const sum = this.isUnedited || !/\d/.test(this.text) ? '' : this.text.replace(/\+?$/, '+');
    this.write(`${sum}${points}`);
  }

  toggleBingo(): void {
    this.isBingo = !this.isBingo;
    this.isUnedited = false;
  }

  giveTo(seat: Seat): void {
    if (this.correction?.type === 'remove') this.correct('edit', this.line);
    this.seat = seat;
  }

  clear(): void {
    this.write('');
    this.correction = this.#warned = null;
    this.seat = undefined;
    this.isBingo = this.shifts = false;
  }

  correct(type: Correction['type'], line: number): void {
    this.clear();
    if (type === 'edit') this.write((this.#hasBoard() ? typedLine : typedScore)(this.#game, line));
    this.correction = { type, line };
    this.isUnedited = type === 'edit';
    this.#corrected = this.#game;
  }

  /** Through the places where the word fits if there are several, and otherwise back through the sheet. */
  step(by: 1 | -1): void {
    const { length } = this.places;
    const line = this.line + by;
    if (length > 1 && !this.isUnedited) this.choice = (this.choice + by + length) % length;
    else if (!this.correction && this.text !== '') return;
    else if (line >= this.#game.turns.length) this.clear();
    else if (line >= 0) this.correct('edit', line);
  }

  /** Picks the place that covers the square, or else begins a word there. */
  tapSquare(square: Square): void {
    const { text, places } = this;
    const covering = places.flatMap(({ tiles }, index) =>
      tiles.some((tile) => sameSquare(tile, square)) ? index : [],
    );
    const next = covering.find((index) => index > this.choice) ?? covering[0];
    // Over a gap a word may lie anywhere, so the tap says where it starts.
    const movesWord = !this.isUnedited && this.#game.gaps.some((gap) => gap < this.line);
    if (next !== undefined && !(movesWord && hasSquare(text))) this.choice = next;
    else if (this.reading.kind === 'play' && !this.correction && !movesWord) notify(t('The word does not fit there.'));
    else this.write(startingAt(square, text, movesWord && hasLetters(text)));
  }

  /** Sends what the line shows. What cannot be sent stays on it. */
  async enter(): Promise<void> {
    const { change } = this;
    if (change) return this.#send(change);
    if (this.isUnedited) return this.clear();
    playSound('refusal');
  }

  /** A pass or an exchange, from its button. */
  async enterTyped(text: '-' | '='): Promise<void> {
    if (this.#isWaiting()) return;
    this.write(text);
    await this.enter();
  }

  /** At once if that is all there is to it, and otherwise after showing what else would change. */
  async remove(): Promise<void> {
    const corrected = this.#corrected;
    this.correct('remove', this.line);
    this.#corrected = corrected;
    const changesOthers = this.preview?.ok && this.preview.value.others.length > 0;
    // Anyone may start, so taking out the first turn leaves nobody out of order.
    if (!changesOthers && !(this.mayShift && this.line > 0)) await this.enter();
  }

  async undoOrRedo(type: 'undo' | 'redo'): Promise<void> {
    const { [type]: step, turn } = this.#game;
    if (!step) return notify(describeRefusal({ code: `nothing-to-${type}` }), 'refusal');
    if (this.#isWaiting()) return;
    this.clear();
    const { refusal } = await this.#client.act({ type, turn });
    const done = { step: describeStep(step, this.#client.nameOf) };
    if (!refusal) notify(type === 'undo' ? t('Undid {step}.', done) : t('Redid {step}.', done));
  }

  get #entry(): Entry | undefined {
    const { reading, replaced } = this;
    if (reading.kind === 'play') {
      // A word that cannot be placed yet still has its score.
      const { announced } = reading;
      return this.candidate?.entry ?? (announced === null ? undefined : { kind: 'score', points: announced });
    }
    if (reading.kind !== 'entry') return undefined;
    // An older house would take the word off for a bare score.
    if (this.canUndo || reading.entry.kind !== 'score' || replaced?.type !== 'played') return reading.entry;
    return { kind: 'play', tiles: [...replaced.tiles, ...replaced.covered], announced: reading.entry.points };
  }

  #plainChange(entry: Entry | undefined): Change | undefined {
    const { correction, line, player: seat } = this;
    if (!correction) return entry && { type: 'enter', line, seat, entry };
    if (correction.type === 'remove') return { type: 'remove', line };
    if (this.isUnedited && this.canUndo) return { type: 'reassign', line, seat };
    return entry && { type: correction.type, line, seat, entry };
  }

  #changeWith(entry: Entry | undefined): Change | undefined {
    const change = this.#plainChange(entry);
    if (!change || change.type === 'enter' || change.type === 'overrule') return change;
    if (this.shifts && this.mayShift) return { ...change, shift: true };
    return this.isUnedited && this.player === this.replaced?.seat ? undefined : change;
  }

  /** Later turns may have been entered since a correction was begun. Any other change makes it stale, and refused. */
  #turnFor(line: number): number {
    const [before, now] = [this.#corrected ?? this.#game, this.#game];
    return sameData(before.turns.slice(0, line + 1), now.turns.slice(0, line + 1)) ? now.turn : before.turn;
  }

  /** Each change builds on the sheet that the last one leaves. */
  #isWaiting(): boolean {
    const isWaiting = this.#client.pending.some((sent) => 'line' in sent || 'turn' in sent);
    if (isWaiting) notify(t('The last turn has not reached the host yet. Try again once it has.'), 'refusal');
    return isWaiting;
  }

  /** A removal or a shift is asked for with the other turns in sight, so those need no second Enter. */
  #isAgreed(change: Change): boolean {
    if (this.warnings.length > 0 || change.type === 'remove') return true;
    // Only the host can warn of a play's words.
    const isPlay = 'entry' in change && change.entry.kind === 'play';
    const warnings = this.preview?.ok ? this.preview.value.warnings : [];
    return 'shift' in change && !isPlay && warnings.every(({ code }) => code === 'other-turns-change');
  }

  /** Clears the line at once for the next turn, and restores it if the host refuses or warns. */
  async #send(change: Change): Promise<void> {
    if (this.#isWaiting()) return;
    const anyway = this.#isAgreed(change);
    const command = change.type === 'enter' ? change : { ...change, turn: this.#turnFor(change.line) };
    const { text, isBingo, choice, correction, seat, shifts, isUnedited } = this;
    this.clear();
    const { refusal } = await this.#client.act({ ...command, ...(anyway && { anyway }) }, ['warnings']);
    if (!refusal) {
      if (this.#begunAt !== undefined) this.#begunAt = this.#game.turns.length;
      return playSound('tile');
    }
    if (refusal.code === 'already-entered' || refusal.code === 'sheet-changed') return;

    const typed = { first: text, second: this.text };
    if (this.text !== '')
      notify(t('“{first}” has not gone in. Settle it, and then type “{second}” again.', typed), 'refusal');
    this.write(text);
    Object.assign(this, { isBingo, choice, correction, seat, shifts, isUnedited });
    if (refusal.code !== 'warnings') return;
    this.#warned = { change, turn: this.#game.turn, warnings: refusal.warnings };
    playSound('refusal');
  }

  get #game(): View {
    return this.#client.game;
  }
}
