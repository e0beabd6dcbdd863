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
    flex: 1 1 8rem;
    font-weight: 700;
  }
  /* Low enough to lie over the players' names, and leave the board in sight. */
  @media (max-width: 599px), (max-height: 500px) {
    section {
      gap: 0.3rem 0.4rem;
      padding: 0.3rem 0.4rem 0.4rem 0.7rem;
    }
    p {
      font-size: 0.875rem;
      line-height: 1.15;
    }
    div {
      gap: 0.35rem;
    }
    div > :global(button) {
      flex: 1 1 auto;
      padding: 0 0.6rem;
      font-size: 0.9rem;
    }
  }
  @keyframes drop {
    from {
      transform: translateY(-1rem);
    }
  }
</style>
