// What a photo would put on the sheet: the lines to show a player, and the command that enters exactly those.
import { sameData } from '../../../base/json.ts';
import { itemAt } from '../../../base/lists.ts';
import type { Seat } from '../../../core/game.ts';
import { gridOf, tileAt } from '../../../grid/grid.ts';
import type { Placement } from '../../board.ts';
import type { PlacedTile } from '../../model.ts';
import { withLine } from '../rewrite.ts';
import type { Entry, PlayLine, SheetLine, View } from '../schemas.ts';
import { playLine, seatNext, takesTurn, tilesDown } from '../sheet.ts';
import type { Transcription } from '../transcription.ts';
import type { Comparison } from './comparison.ts';
import { playsIn, type Order } from './order.ts';

export interface ProposedPlay {
  /** Its place in the order. */
  readonly index: number;
  readonly line: number;
  /** `filled`: the sheet had only its score. `moved`: it had the word elsewhere. `mended`: a tile in its words changes. */
  readonly change: 'new' | 'filled' | 'moved' | 'mended';
  /** Its `score.total` is what will count, and `computed` what its tiles come to. */
  readonly play: PlayLine;
  /** The score on the sheet. */
  readonly written: number | undefined;
  /** Those who must have passed, for this player to have played next. */
  readonly passes: readonly Seat[];
}

export interface Proposal {
  readonly plays: readonly ProposedPlay[];
  /** The tiles that the sheet gains, or has otherwise. */
  readonly tiles: readonly PlacedTile[];
  /** Tiles that belong to no play, and are left out. */
  readonly strays: readonly PlacedTile[];
  /** Nothing if the sheet has it all already. */
  readonly command: Transcription | undefined;
}

export interface Choices {
  /** Who made a new play, by its place in the order. Otherwise the players take turns. */
  readonly players?: ReadonlyMap<number, Seat>;
  /** Whether written scores give way to what their tiles come to. */
  readonly rescores?: boolean;
}

type Game = Pick<View, 'setup' | 'turn' | 'turns' | 'toEnter' | 'result' | 'board'>;

export function propose(game: Game, comparison: Comparison, order: Order, choices: Choices = {}): Proposal {
  const { written } = comparison;
  const placements = playsIn(game.setup, written, order) ?? [];
  const corrected = written.flatMap(
    (_, index) => correctionAt(game, comparison, index, placements[index], choices) ?? [],
  );
  const added = game.result ? [] : newPlays(game, written.length, placements, choices);

  const placed = written.flatMap((turn, index): Transcription['placed'] => {
    const { line } = turn;
    const { play, written: score } = corrected.find((proposed) => proposed.index === index) ?? {};
    if (play) return [{ line, tiles: play.tiles, ...(play.score.total !== score && { rescore: true }) }];
    const isMended = turn.kind === 'known' && !sameData(turn.tiles, tilesDown(itemAt(game.turns, line)));
    return isMended ? [{ line, tiles: turn.tiles }] : [];
  });
  const entries = added.flatMap(({ passes, play: { seat, tiles } }): { seat: Seat; entry: Entry }[] => [
    ...passes.map((passer) => ({ seat: passer, entry: { kind: 'pass' } as const })),
    { seat, entry: { kind: 'play', tiles } },
  ]);

  const onSheet = gridOf(game.board);
  const known = written.flatMap((turn) => (turn.kind === 'known' ? turn.tiles : []));
  const plays = [...corrected, ...added];
  const used = gridOf([...known, ...plays.flatMap(({ play }) => play.tiles)]);
  return {
    plays,
    tiles: [...used.values()].filter((tile) => !sameData(tile, tileAt(onSheet, tile))),
    strays: comparison.tiles.filter((tile) => !tileAt(used, tile)),
    command: placed.length + entries.length > 0 ? { type: 'transcribe', turn: game.turn, placed, entries } : undefined,
  };
}

function correctionAt(
  { setup, turns }: Game,
  { written }: Comparison,
  index: number,
  placement: Placement | null | undefined,
  { rescores }: Choices,
): ProposedPlay | undefined {
  const { kind, line } = itemAt(written, index);
  const old = itemAt(turns, line);
  if (!placement || !('verdict' in old)) return undefined;
  const score = old.type === 'played' ? old.score.total : old.points;
  const play = playLine(setup, old.seat, placement, rescores ? null : score);
  if (old.type === 'played' && sameData([old.tiles, old.score.words], [play.tiles, play.score.words])) return undefined;
  const change = old.type === 'scored' ? 'filled' : kind === 'sought' ? 'moved' : 'mended';
  return { index, line, change, play, written: score, passes: [] };
}

function newPlays(
  game: Game,
  from: number,
  placements: readonly (Placement | null)[],
  choices: Choices,
): ProposedPlay[] {
  const { setup } = game;
  // Only whose turn follows matters here, and a pass tells that as well as a play does.
  let turns = game.turns;
  const next = (): Seat => seatNext(setup, turns) ?? game.toEnter;
  const take = (seat: Seat): void => void (turns = withLine(setup, turns, passBy(seat)));

  return placements.flatMap((placement, index): ProposedPlay[] => {
    if (index < from || !placement) return [];
    const seat = choices.players?.get(index) ?? next();
    const passes: Seat[] = [];
    // Anyone may start.
    while (turns.some(takesTurn) && next() !== seat && passes.length < setup.seats.length) {
      passes.push(next());
      take(next());
    }
    const line = turns.length;
    take(seat);
    return [{ index, line, change: 'new', play: playLine(setup, seat, placement, null), written: undefined, passes }];
  });
}

function passBy(seat: Seat): SheetLine {
  return { type: 'passed', seat, timedOut: false };
}

/** A sheet with no turn and no tile on it can be begun in mid-game. */
export function mayStartMidGame({ turns, board, result }: Game): boolean {
  return !result && board.length === 0 && !turns.some(takesTurn);
}

/** The board as it lies is nobody's play, and each player's score so far takes no turn, so no statistic is made up. */
export function startMidGame(
  game: Pick<View, 'turn' | 'scores'>,
  tiles: readonly PlacedTile[],
  scores: readonly number[],
): Transcription {
  const entries = scores.map((score, seat) => {
    const points = score - itemAt(game.scores, seat);
    return { seat, entry: { kind: 'adjustment', points, ...(seat === 0 && { tiles }) } as const };
  });
  return { type: 'transcribe', turn: game.turn, placed: [], entries };
}
