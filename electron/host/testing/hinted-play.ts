import { expect } from 'vitest';
import type { ShownHint as BunchHint } from '../../../shared/bananagrams/advice.ts';
import type { Command } from '../../../shared/protocol/commands.ts';
import type { View } from '../../../shared/protocol/views.ts';
import type { ShownHint as BoardHint } from '../../../shared/scrabble/advice.ts';
import { act } from './company.ts';
import { move } from './scrabble-moves.ts';

interface Hinted {
  readonly view: View;
}

export function adviceOn<Advice extends BoardHint | BunchHint>({ view }: Hinted): Advice {
  const hint = view.table?.hint;
  return hint?.status === 'found' ? (hint.advice as Advice) : expect.unreachable(`No hint: ${JSON.stringify(hint)}`);
}

/** Does just what the last step of a Scrabble hint says. */
export function scrabbleAsHinted(page: Hinted): Command {
  const advice = adviceOn<BoardHint>(page);
  return move(page, advice.kind, 'tiles' in advice ? { tiles: advice.tiles } : {});
}

export function bananagramsAsHinted(page: Hinted): Command {
  const advice = adviceOn<BunchHint>(page);
  if (advice.kind === 'move') return act(page, { type: 'move', tiles: advice.move });
  return advice.kind === 'dump' ? act(page, { type: 'dump', tile: advice.tile }) : expect.unreachable(advice.kind);
}
