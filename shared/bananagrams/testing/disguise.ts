import type { Viewer } from '../../core/game.ts';
import type { Layout } from '../layout.ts';
import type { State } from '../state.ts';

/** The same state with everything changed that the viewer may not know. */
export function withSecretsChanged(state: State, viewer: Viewer): State {
  const blot = ({ hand, grid }: Layout): Layout => ({
    hand: hand.map((tile) => ({ ...tile, face: '?' })),
    grid: grid.map((tile) => ({ ...tile, face: '?', row: tile.row * 2 })),
  });
  const shown = (seat: number) =>
    state.phase === 'ended' ||
    state.setup.rules.way === 'cooperative' ||
    (seat === viewer && state.phase !== 'countdown') ||
    state.calls.some((call) => call.seat === seat);
  const known = Math.max(state.rounds.length, state.setup.codeGiven ? 1 : 0);
  return {
    ...state,
    setup: {
      ...state.setup,
      deals: state.setup.deals.map(({ code }, round) => ({ code: round < known ? code : '?', order: [] })),
    },
    bunch: state.bunch.map(() => '?'),
    aside: state.aside.map(() => '?'),
    areas: state.areas.map((area, seat) =>
      shown(seat) ? area : { layout: blot(area.layout), badWords: [], dumped: [] },
    ),
    departures: state.departures.map((gone) => (state.result ? gone : { ...gone, lastLayout: blot(gone.lastLayout) })),
  };
}
