import { refuse } from '../base/result.ts';
import { accept, type Context, type Decision, type Seat } from '../core/game.ts';
import { followedBy } from './apply.ts';
import { refreshMarks } from './bad-words.ts';
import { dumpRandom } from './deal-code.ts';
import { drawTiles } from './deal.ts';
import type { Event } from './events.ts';
import { tilesOf, type TileId } from './layout.ts';
import type { Refusal } from './refusals.ts';
import { DUMP_DRAW } from './rules.ts';
import { areaOf, currentDeal, type State } from './state.ts';
import { WAY_RULES } from './ways.ts';

export function dump(state: State, seat: Seat, id: TileId, context: Context): Decision<Event, Refusal> {
  if (!WAY_RULES[state.setup.rules.way].dumps) return refuse({ code: 'not-in-this-way' });
  const { layout, dumped } = areaOf(state, seat);
  const tile = tilesOf(layout).find((own) => own.id === id);
  if (!tile) return dumped.includes(id) ? accept() : refuse({ code: 'not-your-tiles' });
  const left = state.bunch.length;
  if (left < DUMP_DRAW) return refuse({ code: 'bunch-too-small', needed: DUMP_DRAW, left });

  // Drawn before the old tile goes back, so it cannot return.
  const drawn = drawTiles(state, DUMP_DRAW, context.random);
  const deal = currentDeal(state);
  const depth = deal ? dumpRandom(deal, dumped.length)(left - DUMP_DRAW + 1) : 0;
  const event: Event = { type: 'dumped', seat, returned: { id, face: tile.face }, drawn, depth };
  return accept(...followedBy(state, [event], (after) => refreshMarks(after, seat, context)));
}
