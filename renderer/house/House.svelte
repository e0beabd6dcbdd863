<script lang="ts">
  import Page from '../frame/Page.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { describeRefusal } from '../ui/refusals.ts';
  import Backup from './Backup.svelte';
  import HouseWords from './HouseWords.svelte';
  import People from './People.svelte';
  import ProblemReport from './ProblemReport.svelte';
  import WordLists from './WordLists.svelte';

  /** The owner's pages. */
  const { rest }: { rest: string } = $props();
  const host = useHost();
  const lobby = $derived(host.view?.lobby);
  const TITLES: Partial<Record<string, string>> = { words: 'Word lists', backup: 'Backup', report: 'Report a problem' };
</script>

<Page title={TITLES[rest] ?? 'People'}>
  {#if !lobby}
    <!-- The view that has it is on its way. -->
  {:else if !lobby.owner}
    <section class="card">{describeRefusal({ code: 'owner-only' })}</section>
  {:else if rest === 'words'}
    <div class="stack">
      <WordLists {lobby} importing={lobby.owner.importing} />
    </div>
    <HouseWords {lobby} words={lobby.owner.houseWords} />
  {:else if rest === 'backup'}
    <Backup />
  {:else if rest === 'report'}
    <ProblemReport />
  {:else}
    <People people={lobby.household} />
  {/if}
</Page>
