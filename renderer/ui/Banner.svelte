<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A question or a warning that does not take over the screen, so it never ends a drag. */
  const { label, children, actions }: { label: string; children: Snippet; actions?: Snippet } = $props();
</script>

<section class="card row" aria-label={label}>
  <p role="status">{@render children()}</p>
  {#if actions}<div class="row">{@render actions()}</div>{/if}
</section>

<style>
  section {
    justify-content: flex-end;
    max-width: 36rem;
    padding: 0.6rem 0.9rem;
    box-shadow:
      0 0 0 2px var(--accent),
      0 8px 28px #0008;
    pointer-events: auto;
    animation: drop 0.25s var(--settle);
  }
  p {
    flex: 1 1 auto;
    font-weight: 700;
  }
  @keyframes drop {
    from {
      transform: translateY(-1rem);
    }
  }
</style>
