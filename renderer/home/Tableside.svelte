<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Banana from '@lucide/svelte/icons/banana';
  import Gavel from '@lucide/svelte/icons/gavel';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import { openRecord } from '../link/files.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { navigate } from '../link/route.svelte.ts';
  import FileButton from '../ui/form/FileButton.svelte';
  import { GAME_NAMES, type GameName } from '../ui/game-names.ts';
  import GameButton from './GameButton.svelte';
  import { openTable } from './open-table.ts';

  const host = useHost();
  const JUDGE = { title: 'Word judge', blurb: 'One verdict on all the words of a play.' };
</script>

{#snippet entry(Icon: LucideIcon, name: GameName, onclick: () => void)}
  <GameButton {name} {onclick}>
    <span class="picture"><Icon size={26} /></span>
  </GameButton>
{/snippet}

<section class="card stack" aria-labelledby="tableside">
  <h2 id="tableside">Beside a real board</h2>
  {@render entry(NotebookPen, GAME_NAMES.scorekeeper, () => void openTable(host, 'scorekeeper'))}
  {@render entry(Banana, GAME_NAMES.companion, () => void openTable(host, 'companion'))}
  {@render entry(Gavel, JUDGE, () => navigate(`${host.endpoint.basePath}/judge`))}
  {#if host.endpoint.basePath === ''}
    <FileButton onfile={(file) => void openRecord(file)}>Open a game record (GCG)</FileButton>
  {/if}
</section>

<style>
  .picture {
    display: grid;
    padding: 0.7rem;
    border-radius: 0.6rem;
    background: var(--felt);
    color: var(--marker);
  }
</style>
