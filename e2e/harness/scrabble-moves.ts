import type { Command } from '../../shared/protocol/commands.ts';
import type { Options, Timer } from '../../shared/scrabble/model.ts';
import type { View as ScrabbleView } from '../../shared/scrabble/schemas.ts';
import { PRESETS } from '../../shared/scrabble/setup.ts';
import { alphabetOf, BLANK, TILE_SETS } from '../../shared/words/tile-sets.ts';
import type { HasView } from './clients.ts';
import { isTableOf } from './table-kind.ts';

const LETTERS = alphabetOf(TILE_SETS.english);

/** A list under which `opening` is always good. */
export const EVERY_PAIR = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

/** Classic rules, with seat 0 to start. */
export function classic(timer: Timer = { kind: 'off' }): Options {
  return { ...PRESETS.classic, everySeat: { ...PRESETS.classic.everySeat, timer }, starter: 0 };
}

export function scrabbleOn({ view: { table } }: HasView): ScrabbleView {
  if (!table || !isTableOf('scrabble', table) || !table.game) throw new Error('The client shows no game of Scrabble');
  return table.game;
}

/** A command for the seat and the turn that the client is showing. */
export function move(client: HasView, type: string, more: object = {}): Command {
  const { id, viewer } = client.view.table!;
  const command = { type, turn: scrabbleOn(client).turn, ...more };
  return { type: type === 'stop' || type === 'take-back' ? 'propose' : 'act', table: id, seat: viewer ?? 0, command };
}

/** The rack's first two letters, across from the star. */
export function openingPlay(client: HasView): Command {
  const letters = scrabbleOn(client).rack!.filter((face) => face !== BLANK);
  const tiles = letters.slice(0, 2).map((face, index) => ({ row: 7, col: 7 + index, face, blank: false }));
  return move(client, 'play', { tiles });
}
