<script lang="ts" module>
  import type { ShownHint } from '../../../shared/bananagrams/advice.ts';
  import { tilesOf } from '../../../shared/bananagrams/layout.ts';
  import type { Layout, TileId } from '../../../shared/bananagrams/model.ts';
  import type { Square } from '../../../shared/grid/grid.ts';

  const faceOf = (layout: Layout, tile: TileId): string => tilesOf(layout).find(({ id }) => id === tile)?.face ?? '';

  /** The squares that a hint points out. */
  export function hintSquares(advice: ShownHint, layout: Layout): (Square & { readonly face?: string })[] {
    if (advice.kind === 'where') return [advice.square];
    if (advice.kind === 'start') return [{ ...advice.square, face: faceOf(layout, advice.tile) }];
    if (advice.kind === 'bad-word') return layout.grid.filter(({ id }) => advice.word.tiles.includes(id));
    return advice.kind === 'move'
      ? advice.move.flatMap(({ tile, to }) => (to ? { ...to, face: faceOf(layout, tile) } : []))
      : [];
  }
</script>

<script lang="ts">
  import type { HintView } from '../../../shared/protocol/views.ts';
  import HintButton from '../../table/HintButton.svelte';
  import { describeHint } from '../../table/hints.svelte.ts';
  import { counted, listed } from '../../ui/format.ts';
  import type { GridEditor } from './grid-editor.svelte.ts';
  import type { LocalPlayer } from './player.svelte.ts';

  const { hint, player, editor }: { hint: HintView<ShownHint> | null; player: LocalPlayer; editor: GridEditor } =
    $props();
  const move = $derived(hint?.status === 'found' && hint.advice.kind === 'move' ? hint.advice.move : undefined);

  function describeAdvice(advice: ShownHint): string {
    switch (advice.kind) {
      case 'where':
        return `There is room here for a word that uses ${counted(advice.count, 'tile')}.`;
      case 'start':
        return `Start with ${faceOf(player.layout, advice.tile)}, and lay ${counted(advice.count, 'tile')} in all.`;
      case 'move':
        return `Try ${listed(advice.words)}.`;
      case 'bad-word':
        return `${advice.word.text} is not in the word list.`;
      case 'dump':
        return `No word turned up. Try dumping the ${faceOf(player.layout, advice.tile)}.`;
      case 'ready':
        return 'Your grid is whole, and every word is good.';
      case 'none':
        return 'No word turned up. Try taking some of the grid apart.';
    }
  }
</script>

<div role="status" aria-label="Hint">
  {#if hint}<p class="card small">{describeHint(hint, describeAdvice)}</p>{/if}
  <HintButton {hint} onask={(step) => player.send({ type: 'hint', step })} onlay={move && (() => editor.move(move))} />
</div>

<style>
  div {
    position: absolute;
    right: 0.4rem;
    bottom: 0.45rem;
    display: grid;
    justify-items: end;
    gap: 0.4rem;
    max-width: min(16rem, 90%);
    pointer-events: none;
  }
  /* A narrow table has no room for this beside the selection bar. */
  @media (max-width: 640px) and (max-height: 500px) {
    div {
      bottom: 3.6rem;
    }
  }
  div > :global(button) {
    min-width: 3.6rem;
    pointer-events: auto;
  }
  p {
    padding: 0.4rem 0.7rem;
    font-weight: 700;
  }
</style>
