// Looking back over a game's events: frame by frame for history, and as a ghost to race in Solitaire.
import { sum } from '../base/lists.ts';
import type { Ghost, Timed } from '../core/game.ts';
import { sameSquare } from '../grid/grid.ts';
import { apply } from './apply.ts';
import { MAX_FRAMES } from './constants.ts';
import type { Event } from './events.ts';
import { placedCount } from './layout.ts';
import type { GridTile, Layout, TileId, Word } from './model.ts';
import type { DealReplay, Frame, GridChange, Replay } from './schemas.ts';
import type { Setup } from './setup.ts';
import { areaOf, initial, lastLayouts, type State } from './state.ts';

const MAX_TILES_LAID = 10_000;

export function replay({ setup, result }: State, events: readonly Timed<Event>[]): Replay {
  const gridsArePublic = result !== null || setup.rules.way === 'cooperative';
  return { of: 'grids', reels: gridsArePublic ? dealReplaysOf(setup, events) : null };
}

export function dealReplaysOf(setup: Setup, events: readonly Timed<Event>[]): DealReplay[] {
  for (let stride = Math.ceil(events.filter(({ event }) => actionOf(event)).length / MAX_FRAMES); ; stride *= 2) {
    const replays = replaysWithStride(setup, events, stride);
    const changes = replays.flatMap(({ frames }) => frames.flatMap((frame) => frame.changes));
    if (sum(changes.map(({ laid }) => laid.length)) <= MAX_TILES_LAID || stride > events.length) return replays;
  }
}

/** With `stride` actions to a frame. */
function replaysWithStride(setup: Setup, events: readonly Timed<Event>[], stride: number): DealReplay[] {
  const replays: { dealt: number[]; frames: Frame[] }[] = [];
  let state = initial(setup);
  let shown: readonly Layout[] = [];
  let pending: Omit<Frame, 'changes'>[] = [];

  const addFrame = (): void => {
    const last = pending.at(-1);
    if (last) replays.at(-1)?.frames.push({ ...last, changes: changesBetween(shown, lastLayouts(state)) });
    shown = lastLayouts(state);
    pending = [];
  };

  for (const { time, event } of events) {
    if (event.type === 'dealt') addFrame();
    state = apply(state, event);
    if (event.type === 'split') {
      shown = lastLayouts(state);
      pending = [];
      replays.push({ dealt: shown.map(({ hand }) => hand.length), frames: [] });
    }
    const action = actionOf(event);
    if (action && state.splitAt !== null && pending.push({ time: time - state.splitAt, ...action }) >= stride)
      addFrame();
  }
  addFrame();
  return replays.map((deal, round) => ({ ...deal, bad: badWordsAfter(state, round) }));
}

function actionOf(event: Event): Pick<Frame, 'seat' | 'deed'> | undefined {
  switch (event.type) {
    case 'moved':
      return { seat: event.seat, deed: 'move' };
    case 'peeled':
      return { seat: event.seat, deed: 'peel' };
    case 'dumped':
      return { seat: event.seat, deed: 'dump' };
    case 'called':
      return { seat: event.call.seat, deed: 'bananas' };
    case 'call-failed':
      return { seat: event.seat, deed: 'bad-call' };
    case 'went-out':
      return { seat: event.seat, deed: event.why };
    default:
      return undefined;
  }
}

function changesBetween(before: readonly Layout[], after: readonly Layout[]): GridChange[] {
  return after.flatMap((layout, grid) => {
    if (layout === before[grid]) return [];
    const old = new Map(before[grid]?.grid.map((tile) => [tile.id, tile]));
    const laid = layout.grid.filter((tile) => {
      const was = old.get(tile.id);
      old.delete(tile.id);
      return !was || !sameSquare(was, tile);
    });
    return { grid, laid, lifted: [...old.keys()], inHand: layout.hand.length };
  });
}

function badWordsAfter({ rounds, result }: State, round: number): (readonly Word[])[] {
  const solitaire = rounds[round];
  return solitaire ? [solitaire.bad] : (result?.tallies.map(({ bad }) => bad) ?? []);
}

interface GridSnapshot {
  readonly grid: readonly GridTile[];
  readonly inHand: number;
}

/** Each grid as it stood after so many frames. */
export function snapshotsAfter({ dealt, frames }: DealReplay, count: number): GridSnapshot[] {
  const snapshots = dealt.map((inHand) => ({ tiles: new Map<TileId, GridTile>(), inHand }));
  for (const { grid, laid, lifted, inHand } of frames.slice(0, count).flatMap(({ changes }) => changes)) {
    const snapshot = snapshots[grid];
    if (!snapshot) continue;
    for (const id of lifted) snapshot.tiles.delete(id);
    for (const tile of laid) snapshot.tiles.set(tile.id, tile);
    snapshot.inHand = inHand;
  }
  return snapshots.map(({ tiles, inHand }) => ({ grid: [...tiles.values()], inHand }));
}

/** A ghost is sent in every view, so it keeps no more samples than this, besides its last. */
const GHOST_SAMPLES = 40;

/** The round of Solitaire that was finished in this time. Its last sample is its finish. */
export function ghostOf(setup: Setup, events: readonly Timed<Event>[], elapsed: number): Ghost {
  let state = initial(setup);
  let samples = new Map<number, { time: number; state: State }>();
  for (const { time, event } of events) {
    state = apply(state, event);
    const since = time - (state.splitAt ?? time);
    if (event.type === 'split') samples = new Map();
    if (event.type === 'moved') samples.set(Math.floor((since / elapsed) * GHOST_SAMPLES), { time: since, state });
    if (event.type === 'round-ended' && event.round.finished && event.round.elapsed === elapsed) {
      const earlier = [...samples.values()].filter((sample) => sample.time < elapsed);
      return [...earlier, { time: elapsed, state }].map((sample) => ({
        time: sample.time,
        placed: placedCount(areaOf(sample.state, 0).layout),
      }));
    }
  }
  return [];
}
