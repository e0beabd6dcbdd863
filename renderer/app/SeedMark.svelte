<script lang="ts">
  /** With a seed the deals can be known, so every screen of the table says so. */
  const { seed }: { seed: number | null } = $props();
</script>

{#if seed !== null}<p>Repeatable deals: seed {seed}</p>{/if}

<style>
  p {
    position: fixed;
    top: 0;
    right: 0;
    z-index: 5;
    padding: 0 0.4rem;
    border-bottom-left-radius: 6px;
    background: var(--frame);
    color: var(--on-felt);
    font-size: 0.625rem;
    pointer-events: none;
  }
</style>
