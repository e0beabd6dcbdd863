<script lang="ts">
  import Page from '../frame/Page.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { describeRefusal } from '../ui/refusals.ts';
  import Backup from './Backup.svelte';
  import HouseWords from './HouseWords.svelte';
  import People from './People.svelte';
  import ProblemReport from './ProblemReport.svelte';
  import WordImport from './WordImport.svelte';
  import WordLists from './WordLists.svelte';

  /** The owner's pages. */
  const { rest }: { rest: string } = $props();
  const host = useHost();
  const lobby = $derived(host.view?.lobby);
  const usualLanguage = $derived(lobby?.lists.find(({ id }) => id === lobby.usualList)?.language ?? 'english');
  const TITLES: Partial<Record<string, string>> = {
    words: t('Word lists'),
    backup: t('Backup'),
    report: t('Report a problem'),
  };
</script>

<Page title={TITLES[rest] ?? t('People')}>
  {#if !lobby}
    <!-- The view that has it is on its way. -->
  {:else if !lobby.owner}
    <section class="card">{describeRefusal({ code: 'owner-only' })}</section>
  {:else if rest === 'words'}
    <div class="stack">
      <WordLists {lobby} />
      <WordImport importing={lobby.owner.importing} {usualLanguage} />
    </div>
    <HouseWords words={lobby.owner.houseWords} {usualLanguage} />
  {:else if rest === 'backup'}
    <Backup />
  {:else if rest === 'report'}
    <ProblemReport />
  {:else}
    <People people={lobby.household} />
  {/if}
</Page>
