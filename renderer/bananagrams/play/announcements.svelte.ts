import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
import type { Announcement, Layout, Tile, Word } from '../../../shared/bananagrams/model.ts';
import { WAY_RULES } from '../../../shared/bananagrams/setup.ts';
import type { Square } from '../../../shared/grid/grid.ts';
import type { Key } from '../../board/keyboard.ts';
import { describeNeighbours, describeWords } from '../../board/words.ts';
import type { TableClient } from '../../table/client.svelte.ts';
import { announceHints } from '../../table/hints.svelte.ts';
import { announce } from '../../ui/accessibility.ts';
import { counted, listed } from '../../ui/format.ts';
import { notify } from '../../ui/notice.svelte.ts';
import { onChange } from '../../ui/on-change.svelte.ts';
import { playSound, type Sound } from '../../ui/sounds.ts';
import { describeAnnouncement } from '../common/wording.ts';
import { straysOf } from './blocks.ts';
import type { GridEditor } from './grid-editor.svelte.ts';
import type { LocalPlayer } from './player.svelte.ts';

export const TABLE_HELP =
  'Arrow keys move, Space turns, letters lay tiles and Enter peels. 1 reads your hand, 2 your words and 3 the race.';

export function squareName({ row, col }: Square): string {
  return `row ${row}, column ${col}`;
}

function spokenTiles(tiles: readonly Tile[]): string {
  const faces = tiles.map(({ face }) => face);
  return faces.sort().join(', ');
}

/** Tells a screen reader where the arrow is, or what is chosen. */
export function announceArrow(editor: GridEditor, layout: () => Layout): void {
  onChange(() => {
    const { block, chosen, cursor } = editor;
    if (block[0])
      return `${listed(editor.words) || spokenTiles(block)}, ${block.length} chosen, at ${squareName(block[0])}.`;
    if (chosen[0]) return `${chosen[0].face} chosen.`;
    if (!cursor) return '';
    const around = describeNeighbours(layout().grid, cursor);
    return `${editor.at(cursor)?.face ?? 'Empty'}, ${around && `${around}, `}${squareName(cursor)}, arrow ${cursor.direction}.`;
  }, announce);
}

export function describeGrid(layout: Layout, badWords: readonly Word[]): string {
  const ids = straysOf(layout);
  const strays = layout.grid.filter(({ id }) => ids.has(id));
  const apart = strays[0] ? ` ${counted(strays.length, 'tile')} not joined, at ${squareName(strays[0])}.` : '';
  const bad = badWords.length > 0 ? ` Not in the list: ${listed(badWords.map(({ text }) => text))}.` : '';
  return `${describeWords(layout.grid, squareName)}${apart}${bad}`;
}

export function describeHand({ hand }: Layout): string {
  return hand.length === 0 ? 'No tiles in hand.' : `${hand.length} in hand: ${spokenTiles(hand)}.`;
}

/** Announces draws to a screen reader. Returns the handler for the keys that read out more. */
export function announceGame(
  client: TableClient<Bananagrams>,
  player: LocalPlayer,
): (key: Extract<Key, { is: 'read' }>) => void {
  const { game, table, nameOf } = $derived(client);
  const { layout } = $derived(player);

  // Tiles are dealt face down, and are announced once they are turned over.
  onChange(
    () => game.layout,
    (now, before) => {
      const known = new Set([...(before?.hand ?? []), ...(before?.grid ?? [])].map(({ id, face }) => face && id));
      const drawn = now?.hand.filter(({ id, face }) => face !== '' && !known.has(id)) ?? [];
      if (drawn.length > 0) announce(`You drew ${spokenTiles(drawn)}.`);
    },
  );
  onChange(
    () => (player.whyNotCall === undefined ? game.nextCall : null),
    (call) => call && announce(call === 'peel' ? 'Ready to peel.' : 'Ready for Bananas.'),
  );

  function describeRace(): string {
    const players = game.players.map(
      ({ out, inHand }, seat) => `${nameOf(seat)} ${out ? 'is out' : `has ${inHand} in hand`}.`,
    );
    if (game.rules.way === 'cooperative') return `${counted(layout.hand.length, 'tile')} to place.`;
    return [...(WAY_RULES[game.rules.way].dumps ? [`${game.bunch} in the bunch.`] : []), ...players].join(' ');
  }

  return ({ what }) => {
    if (table.pause || game.phase === 'countdown') announce(player.whyNotMove ?? '');
    else if (what === 'players') announce(describeRace());
    else announce(what === 'words' ? describeGrid(layout, game.badWords) : describeHand(layout));
  };
}

const SOUNDS: Partial<Record<Announcement['type'], Sound>> = {
  split: 'turn',
  peel: 'peel',
  turn: 'turn',
  bananas: 'turn',
  rotten: 'refusal',
  end: 'fanfare',
};

/** Somebody's going out gets a notice, which stays longer than other news and shows over an inspection. */
export const isSerious = ({ type }: Announcement): boolean => ['rotten', 'left', 'removed'].includes(type);

/** Plays a sound or shows a notice when the game changes. Peels come too often to get a notice. */
export function playCues(client: TableClient<Bananagrams>): void {
  announceHints(
    () => client.game.hintsTaken,
    () => client.seats,
    client.nameOf,
  );

  onChange(
    () => client.game.happenings.at(-1)?.number ?? 0,
    (_, lastNumber) => {
      const fresh = client.game.happenings.filter(({ number }) => number > lastNumber);
      const cue = fresh.flatMap(({ type }) => SOUNDS[type] ?? []).at(-1);
      if (cue) playSound(cue);
      else if (fresh.some(({ type }) => type === 'round-over') && client.game.rounds.at(-1)?.finished)
        playSound('fanfare');
      const serious = fresh.findLast(isSerious);
      const text = serious && !client.game.result && describeAnnouncement(serious, client.game, client.nameOf);
      if (text) notify(text);
    },
  );

  onChange(
    () => (client.game.rules.checking === 'live' ? '' : listed(client.game.badWords.map(({ text }) => text))),
    (words) => words !== '' && playSound('refusal'),
  );
}
