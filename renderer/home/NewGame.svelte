<script lang="ts" module>
  import type { LucideIcon } from '@lucide/svelte';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Gavel from '@lucide/svelte/icons/gavel';
  import Timer from '@lucide/svelte/icons/timer';
  import type { Kind } from '../../shared/games.ts';
  import Tile from '../board/Tile.svelte';
  import { openRecord } from '../link/files.ts';
  import { useHost, type HostClient } from '../link/host-client.svelte.ts';
  import { goToTable, housePath, isVisiting, navigate } from '../link/route.svelte.ts';
  import { useGames, type Thumbnail } from '../table/game-page.ts';
  import FileButton from '../ui/form/FileButton.svelte';

  /** Opens a table with this device's person in the first seat, and goes to it. */
  export async function openTable(host: HostClient, kind: Kind): Promise<void> {
    if (host.pending('open-table').length > 0) return;
    const { table } = await host.send({ type: 'open-table', kind });
    if (table !== undefined) goToTable(table);
  }
</script>

<script lang="ts">
  /** The home screen's buttons for the games on the screen, or for those beside real tiles. */
  const { tableside = false }: { tableside?: boolean } = $props();
  const host = useHost();
  const games = useGames();
  const id = $props.id();

  interface Entry {
    title: string;
    blurb: string;
    label?: string;
    icon?: LucideIcon;
    thumbnail?: Thumbnail;
  }

  const JUDGE = { title: 'Word judge', blurb: 'One verdict on all the words of a play.', icon: Gavel };
  const CLOCK = { title: 'Game clock', blurb: 'Just the clock, face to face, with no sheet.', icon: Timer };
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{tableside ? 'Beside a real board' : 'New game'}</h2>
  {#each Object.values(games).filter(({ isTableside }) => isTableside === tableside) as page (page.kind)}
    {@render entry(
      { ...page, label: tableside ? page.title : `New game of ${page.title}` },
      () => void openTable(host, page.kind),
    )}
  {/each}
  {#if tableside}
    {@render entry(CLOCK, () => navigate(housePath('/clock')))}
    {@render entry(JUDGE, () => navigate(housePath('/judge')))}
    {#if !isVisiting()}
      <FileButton onfile={(file) => void openRecord(file)}>Open a game record (GCG)</FileButton>
    {/if}
  {/if}
</section>

{#snippet entry({ title, blurb, label, icon: Icon, thumbnail }: Entry, onclick: () => void)}
  <button aria-label={label ?? title} {onclick}>
    {#if thumbnail}
      <span class="thumbnail" aria-hidden="true">
        {#each thumbnail.tiles as face, index (index)}
          {#if face === '.'}<i style:background={thumbnail.squareColour?.(index)}></i>{:else}<Tile {face} />{/if}
        {/each}
      </span>
    {:else}
      <span class="icon"><Icon size={26} /></span>
    {/if}
    <span><strong>{title}</strong> <span class="small soft">{blurb}</span></span>
    <ChevronRight />
  </button>
{/snippet}

<style>
  button {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: clamp(0.5rem, 2.5vw, 1rem);
    padding: 0.55rem 0.6rem;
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
    font-size: 1.15rem;
  }
  .icon {
    display: grid;
    padding: 0.7rem;
    border-radius: 0.6rem;
    background: var(--felt);
    color: var(--marker);
  }
  .thumbnail {
    display: grid;
    grid: repeat(3, 1em) / repeat(4, 1em);
    padding: 0.25em;
    border-radius: 0.35em;
    background: var(--felt);
    font-size: clamp(1.15rem, 5.5vw, 1.9rem);
  }
  i {
    margin: 0.04em;
    border-radius: 0.12em;
  }
</style>
