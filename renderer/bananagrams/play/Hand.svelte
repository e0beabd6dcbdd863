<script lang="ts">
  import type { Tile as Held, TileId } from '../../../shared/bananagrams/model.ts';
  import { claimTouches, contains, pressable, type Point, type Press } from '../../board/pointer.ts';
  import Tile, { type TileLook } from '../../board/Tile.svelte';
  import { t } from '../../locale/messages.ts';
  import { rovingFocus } from '../../ui/accessibility.ts';
  import { preferences } from '../../ui/preferences.svelte.ts';
  import { countTiles } from '../common/wording.ts';
  import { slotKey, tierOf, type HandOrder } from './hand-order.ts';

  interface Props {
    tiles: readonly Held[];
    order: HandOrder;
    lookOf: (id: TileId) => TileLook;
    /** Which of a stack to offer: one that nobody else has hold of. */
    isFree: (id: TileId) => boolean;
    pressOn: (tile: Held) => Press;
  }

  const { tiles, order, lookOf, isFree, pressOn }: Props = $props();
  let tray: HTMLElement | undefined = $state();
  let width = $state(innerWidth);

  const size = $derived.by(() => {
    const usual = width >= 600 ? 56 : 44;
    // Large letters get larger tiles too, so long as seven still go in a row.
    return preferences.largeLetters ? Math.max(Math.min(Math.floor(width / 7), usual * 1.25), usual) : usual;
  });
  const columns = $derived(Math.max(Math.floor(width / size), 1));
  const rows = $derived(Math.max(Math.ceil(Math.max(order.slots.length, order.laidOut) / columns), 1));
  const stacks = $derived(
    order.slots.flatMap((key, slot) => {
      const stack = tiles.filter((tile) => slotKey(order, tile) === key);
      const top = stack.find(({ id }) => isFree(id)) ?? stack[0];
      return top ? [{ key, slot, top, count: stack.length }] : [];
    }),
  );

  /** The slot that a point is over, if it is on the tray. `resting` is the order without the gap that this opens. */
  export function slotAt(point: Point, resting: HandOrder): number | undefined {
    const box = tray?.getBoundingClientRect();
    if (!box || !contains(box, point, 6)) return undefined;
    const within = (at: number, count: number): number => Math.min(Math.max(Math.floor(at / size), 0), count - 1);
    return (
      tierOf(resting, within(box.bottom - point.y, Math.round(box.height / size)), columns) * columns +
      within(point.x - box.left, columns)
    );
  }
</script>

<div class="tray" {@attach claimTouches}>
  <div bind:clientWidth={width}>
    <div
      class="slots"
      role="group"
      aria-label={t('Your hand')}
      bind:this={tray}
      {@attach rovingFocus}
      style:font-size="{size}px"
      style:width="{columns}em"
      style:height="{rows}em"
    >
      {#each stacks as { key, slot, top, count }, index (key)}
        <button
          aria-label="{top.face || t('Face down')}{count > 1 ? `, ${countTiles(count)}` : ''}"
          tabindex={index === 0 ? 0 : -1}
          aria-pressed={lookOf(top.id) === 'chosen'}
          style:translate="{slot % columns}em {-tierOf(order, Math.floor(slot / columns), columns)}em"
          {@attach pressable(() => pressOn(top))}
        >
          {#key top.face}<span class="face"><Tile face={top.face} key={top.id} look={lookOf(top.id)} /></span>{/key}
          {#if count > 1}<span class="count">{count}</span>{/if}
        </button>
      {/each}
    </div>
  </div>
</div>

<style>
  .tray {
    padding: 0.3rem 2px;
    border-radius: 12px;
    background: linear-gradient(#5b3419, #74451f);
    box-shadow:
      inset 0 2px 5px #0007,
      0 1px 0 #fff4;
  }
  .slots {
    position: relative;
    margin: auto;
  }
  button {
    position: absolute;
    bottom: 0;
    left: 0;
    border-radius: 0.15em;
    cursor: grab;
    touch-action: none;
    transition: translate 0.16s var(--settle);
  }
  /* A large letter would run under a stack's count. */
  .slots:has(.count) {
    --large-letter: 0.64em;
  }
  .face {
    display: block;
    animation: turn-over 0.28s var(--settle);
  }
  .count {
    position: absolute;
    right: 0;
    bottom: 0.1em;
    min-width: 1.3em;
    border-radius: 1em;
    background: var(--tile-ink);
    color: #fff;
    font-size: 0.27em;
    font-weight: 900;
    line-height: 1.3;
  }
  @keyframes turn-over {
    from {
      transform: translateY(-0.3em) scaleX(0);
    }
  }
</style>
