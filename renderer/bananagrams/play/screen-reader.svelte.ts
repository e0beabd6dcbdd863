import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
import { splitGrid } from '../../../shared/bananagrams/layout.ts';
import type { Layout, Tile, Word } from '../../../shared/bananagrams/model.ts';
import { WAY_RULES } from '../../../shared/bananagrams/setup.ts';
import type { Square } from '../../../shared/grid/grid.ts';
import type { Key } from '../../board/keyboard.ts';
import { describeNeighbours, describeWords } from '../../board/words.ts';
import { plural, t } from '../../locale/messages.ts';
import type { TableClient } from '../../table/client.svelte.ts';
import { announce } from '../../ui/accessibility.ts';
import { listed } from '../../ui/format.ts';
import { onChange } from '../../ui/on-change.svelte.ts';
import type { GridEditor } from './grid-editor.svelte.ts';
import type { LocalPlayer } from './player.svelte.ts';

export const TABLE_HELP = t(
  'Arrow keys move, Space turns, letters lay tiles and Enter peels. 1 reads your hand, 2 your words and 3 the race.',
);

export function squareName(square: Square): string {
  return t('row {row}, column {col}', square);
}

function spokenTiles(tiles: readonly Tile[]): string {
  const faces = tiles.map(({ face }) => face);
  return faces.sort().join(', ');
}

/** Tells a screen reader where the arrow is, or what is chosen. */
export function announceArrow(editor: GridEditor, layout: () => Layout): void {
  onChange(() => {
    const { block, chosen, cursor } = editor;
    if (block[0]) {
      const values = { tiles: listed(editor.words) || spokenTiles(block), square: squareName(block[0]) };
      return plural(
        block.length,
        '{tiles}, {count} chosen, at {square}.',
        '{tiles}, {count} chosen, at {square}.',
        values,
      );
    }
    if (chosen[0]) return t('{face} chosen.', chosen[0]);
    if (!cursor) return '';
    const parts = [
      editor.at(cursor)?.face ?? t('Empty'),
      describeNeighbours(layout().grid, cursor),
      squareName(cursor),
      cursor.direction === 'across' ? t('arrow across') : t('arrow down'),
    ];
    return `${parts.filter(Boolean).join(', ')}.`;
  }, announce);
}

export function describeGrid(layout: Layout, badWords: readonly Word[]): string {
  const { strays } = splitGrid(layout);
  const [stray] = strays;
  const sentences = [
    describeWords(layout.grid, squareName),
    stray &&
      plural(strays.length, '{count} tile not joined, at {square}.', '{count} tiles not joined, at {square}.', {
        square: squareName(stray),
      }),
    badWords.length > 0 && t('Not in the list: {words}.', { words: listed(badWords.map(({ text }) => text)) }),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function describeHand({ hand }: Layout): string {
  return hand.length === 0
    ? t('No tiles in hand.')
    : t('{inHand} in hand: {letters}.', { inHand: hand.length, letters: spokenTiles(hand) });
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
      if (drawn.length > 0) announce(t('You drew {letters}.', { letters: spokenTiles(drawn) }));
    },
  );
  onChange(
    () => (player.whyNotCall === undefined ? game.nextCall : null),
    (call) => call && announce(call === 'peel' ? t('Ready to peel.') : t('Ready for Bananas.')),
  );

  function describeRace(): string {
    if (game.rules.way === 'cooperative')
      return plural(layout.hand.length, '{count} tile to place.', '{count} tiles to place.');
    const players = game.players.map(({ out, inHand }, seat) => {
      const name = nameOf(seat);
      return out ? t('{name} is out.', { name }) : t('{name} has {inHand} in hand.', { name, inHand });
    });
    return [...(WAY_RULES[game.rules.way].dumps ? [t('{bunch} in the bunch.', game)] : []), ...players].join(' ');
  }

  return ({ what }) => {
    if (table.pause || game.phase === 'countdown') announce(player.whyNotMove ?? '');
    else if (what === 'players') announce(describeRace());
    else announce(what === 'words' ? describeGrid(layout, game.badWords) : describeHand(layout));
  };
}
