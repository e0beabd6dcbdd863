<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Banana from '@lucide/svelte/icons/banana';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Gavel from '@lucide/svelte/icons/gavel';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import { useLink } from '../link/link.svelte.ts';
  import { go } from '../link/route.svelte.ts';
  import { GAME_NAMES, type GameName } from '../ui/game-names.ts';
  import { openTable } from './open-table.ts';
  import OpenRecord from './OpenRecord.svelte';

  const link = useLink();
  const JUDGE = { title: 'Word judge', blurb: 'One verdict on all the words of a play.' };
</script>

{#snippet entry(Icon: LucideIcon, { title, blurb }: GameName, onclick: () => void)}
  <button aria-label={title} {onclick}>
    <span class="picture"><Icon size={26} /></span>
    <span><strong>{title}</strong> <span class="small soft">{blurb}</span></span>
    <ChevronRight />
  </button>
{/snippet}

<section class="card stack" aria-labelledby="tableside">
  <h2 id="tableside">Beside a real board</h2>
  {@render entry(NotebookPen, GAME_NAMES.scorekeeper, () => void openTable(link, 'scorekeeper'))}
  {@render entry(Banana, GAME_NAMES.companion, () => void openTable(link, 'companion'))}
  {@render entry(Gavel, JUDGE, () => go(`${link.way.base}/judge`))}
  {#if link.way.base === ''}<OpenRecord />{/if}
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
