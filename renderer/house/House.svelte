<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Backup from '../history/Backup.svelte';
  import { useLink } from '../link/link.svelte.ts';
  import { go } from '../link/route.svelte.ts';
  import Page from '../lobby/Page.svelte';
  import Button from '../ui/Button.svelte';
  import { wordRefusal } from '../ui/refusal-wording.ts';
  import HouseWords from './HouseWords.svelte';
  import Import from './Import.svelte';
  import Lists from './Lists.svelte';
  import People from './People.svelte';

  /** The owner's pages. */
  const { rest }: { rest: string } = $props();
  const link = useLink();
  const lobby = $derived(link.view?.lobby);
  const TITLES: Partial<Record<string, string>> = { words: 'Word lists', backup: 'Backup' };
</script>

<Page>
  {#snippet heading()}
    <Button icon={ArrowLeft} label="Home" onclick={() => go(`${link.way.base}/`)} />
    <h1>{TITLES[rest] ?? 'People'}</h1>
  {/snippet}

  {#if !lobby}
    <!-- The view that has it is on its way. -->
  {:else if !lobby.owner}
    <section class="card">{wordRefusal({ code: 'owner-only' })}</section>
  {:else if rest === 'words'}
    <div class="stack">
      <Import importing={lobby.owner.importing} />
      <Lists {lobby} />
    </div>
    <HouseWords {lobby} words={lobby.owner.houseWords} />
  {:else if rest === 'backup'}
    <Backup />
  {:else}
    <People people={lobby.household} />
  {/if}
</Page>
