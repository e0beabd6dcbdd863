<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Gavel from '@lucide/svelte/icons/gavel';
  import { useLink } from '../link/link.svelte.ts';
  import { go } from '../link/route.svelte.ts';

  const link = useLink();
</script>

{#snippet entry(Icon: LucideIcon, { title, blurb }: { title: string; blurb: string }, onclick: () => void)}
  <button aria-label={title} {onclick}>
    <span class="picture"><Icon size={26} /></span>
    <span><strong>{title}</strong> <span class="small soft">{blurb}</span></span>
    <ChevronRight />
  </button>
{/snippet}

<section class="card stack" aria-labelledby="tableside">
  <h2 id="tableside">Beside a real board</h2>
  {@render entry(Gavel, { title: 'Word judge', blurb: 'One verdict on all the words of a play.' }, () =>
    go(`${link.way.base}/judge`),
  )}
</section>

<style>
  button {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: clamp(0.5rem, 2.5vw, 1rem);
    padding: 0.5rem 0.6rem;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    box-shadow: 0 2px 0 var(--line);
    text-align: left;
    transition: background 0.15s;
  }
  button:hover {
    background: var(--accent-wash);
  }
  strong {
    display: block;
    font-size: 1.1rem;
  }
  .picture {
    display: grid;
    padding: 0.7rem;
    border-radius: 0.6rem;
    background: var(--felt);
    color: var(--marker);
  }
</style>
