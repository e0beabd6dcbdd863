<script lang="ts">
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Scan from '@lucide/svelte/icons/scan';
  import type { Square } from '../../../shared/grid/grid.ts';
  import type { Camera } from '../../board/camera.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';

  /** The zoom buttons, and a mark on each edge beyond which tiles lie. */
  const { camera, tiles, onfit }: { camera: Camera; tiles: readonly Square[]; onfit: () => void } = $props();

  const beyond = $derived.by(() => {
    const points = tiles.map((tile) => camera.toPixels(tile));
    const above = points.filter(({ y }) => y < 0).length;
    const below = points.filter(({ y }) => y > camera.height).length;
    const left = points.filter(({ x }) => x < 0).length;
    const right = points.filter(({ x }) => x > camera.width).length;
    return [
      { side: 'above', count: above, label: t('{above} out of sight, above', { above }) },
      { side: 'below', count: below, label: t('{below} out of sight, below', { below }) },
      { side: 'left', count: left, label: t('{left} out of sight, left', { left }) },
      { side: 'right', count: right, label: t('{right} out of sight, right', { right }) },
    ].filter(({ count }) => count > 0);
  });
</script>

{#each beyond as { side, count, label } (side)}
  <span class={['mark', side]} role="img" aria-label={label}>
    <ChevronUp size={16} strokeWidth={3.5} />{count}
  </span>
{/each}
<div class="zoom on-felt">
  <Button icon={Scan} label={t('Fit to view')} onclick={onfit} />
  <Button icon={Plus} label={t('Zoom in')} onclick={() => camera.zoomBy(1.25)} />
  <Button icon={Minus} label={t('Zoom out')} onclick={() => camera.zoomBy(0.8)} />
</div>

<style>
  .zoom {
    position: absolute;
    top: 0.4rem;
    right: 0.4rem;
    display: grid;
    gap: 0.35rem;
  }
  /* Fingers pinch. Large letters bring the buttons back, for those who cannot. */
  @media (pointer: coarse) {
    :global(:root:not([data-large-letters])) .zoom > :global(:not(:first-child)) {
      display: none;
    }
  }
  .mark {
    position: absolute;
    display: flex;
    align-items: center;
    padding: 0.1rem 0.45rem 0.1rem 0.3rem;
    border-radius: 1rem;
    background: var(--marker);
    box-shadow: 0 1px 4px #0008;
    color: var(--on-marker);
    font-size: 0.8rem;
    font-weight: 900;
    pointer-events: none;
  }
  .mark :global(svg) {
    rotate: var(--turn);
  }
  .above {
    inset: 3px auto auto 50%;
    translate: -50%;
  }
  .below {
    --turn: 180deg;
    inset: auto auto 3px 50%;
    translate: -50%;
  }
  .left {
    --turn: -90deg;
    inset: 50% auto auto 3px;
  }
  .right {
    --turn: 90deg;
    inset: 50% 3px auto auto;
  }
</style>
