<script lang="ts">
  /** Shares of a whole, as a picture of figures that stand beside it in words. */
  const { won, level = 0, lost }: { won: number; level?: number; lost: number } = $props();
</script>

<span class="bar" aria-hidden="true">
  {#each Object.entries({ won, level, lost }) as [part, count] (part)}
    {#if count > 0}<span class={part} style:flex-grow={count}></span>{/if}
  {/each}
</span>

<style>
  .bar {
    display: flex;
    gap: 2px;
    height: 0.6rem;
    overflow: hidden;
    border-radius: 0.3rem;
  }
  .won {
    background: var(--good);
  }
  .level {
    background: repeating-linear-gradient(135deg, var(--line-strong) 0 2px, transparent 0 5px);
  }
  .lost {
    background: var(--line);
  }
</style>
