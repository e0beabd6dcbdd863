import type { Ghost, GhostRace, Timed } from '../core/game.ts';
import { apply } from './apply.ts';
import { categoryName, categoryOf } from './contests.ts';
import { placedCount } from './crossword.ts';
import type { Event } from './events.ts';
import type { Setup } from './rules.ts';
import { areaOf, initial, type State } from './state.ts';
import type { Bananagrams } from './types.ts';

/** A ghost rides in every view, so it keeps no more moments than this, besides its last. */
const GHOST_SAMPLES = 40;

export const ghostRace: GhostRace<Bananagrams> = {
  category: ({ rules }) => (rules.way === 'solitaire' ? categoryName(categoryOf(rules, 'time')) : undefined),
  ghost: ghostOf,
};

/** The round of Solitaire that was finished in this time. Its last moment is its finish. */
function ghostOf(setup: Setup, events: readonly Timed<Event>[], elapsed: number): Ghost {
  let state = initial(setup);
  let moments = new Map<number, { time: number; state: State }>();
  for (const { time, event } of events) {
    state = apply(state, event);
    const since = time - (state.splitAt ?? time);
    if (event.type === 'split') moments = new Map();
    if (event.type === 'moved') moments.set(Math.floor((since / elapsed) * GHOST_SAMPLES), { time: since, state });
    if (event.type === 'round-ended' && event.round.finished && event.round.elapsed === elapsed) {
      const earlier = [...moments.values()].filter((moment) => moment.time < elapsed);
      return [...earlier, { time: elapsed, state }].map((moment) => ({
        time: moment.time,
        placed: placedCount(areaOf(moment.state, 0).layout),
      }));
    }
  }
  return [];
}
