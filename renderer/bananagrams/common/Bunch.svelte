<script lang="ts" module>
  import { t } from '../../locale/messages.ts';

  const ROWS = [7, 6, 5, 3];

  /** Where each tile of a full heap lies, the last to be taken first. The scatter is fixed, so the heap never jumps. */
  const HEAP = ROWS.flatMap((length, row) =>
    Array.from({ length }, (_, index) => ({ row, fromMiddle: index - (length - 1) / 2 })),
  )
    .sort((a, b) => a.row * 1.3 + Math.abs(a.fromMiddle) - (b.row * 1.3 + Math.abs(b.fromMiddle)))
    .map(({ row, fromMiddle }, index) => ({
      x: 32 + fromMiddle * 7.6 + ((index * 7) % 3) - 1,
      y: 24 - row * 5.6,
      turn: ((index * 37) % 60) - 30,
    }));
</script>

<script lang="ts">
  /** The bunch, as a heap of face-down tiles that shrinks. It was `full` after the deal. */
  const { count, full }: { count: number; full: number } = $props();
  const shown = $derived(Math.min(Math.ceil((HEAP.length * count) / Math.max(full, count, 1)), count));
</script>

<div>
  <svg viewBox="0 0 64 31" aria-hidden="true" data-heap>
    <ellipse cx="32" cy="27" rx="29" ry="3.5" />
    {#each HEAP.slice(0, shown) as { x, y, turn }, index (index)}
      <rect x="-5" y="-5" width="10" height="10" rx="2" transform="translate({x} {y}) rotate({turn})" />
    {/each}
  </svg>
  <p><strong>{count}</strong> {t('in bunch')}</p>
</div>

<style>
  div {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    min-width: 4.4em;
    height: 3em;
    color: var(--ink);
  }
  svg {
    width: 4em;
    overflow: visible;
  }
  ellipse {
    fill: #40220a40;
  }
  rect {
    fill: #fff3d6;
    stroke: var(--banana-deep);
    stroke-width: 0.9;
  }
  p {
    font-size: 0.66em;
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }
  strong {
    font-size: 1.45em;
    font-weight: 900;
    line-height: 1;
  }
</style>
