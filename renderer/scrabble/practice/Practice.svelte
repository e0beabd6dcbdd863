<script lang="ts">
  import Page from '../../frame/Page.svelte';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import { stored } from '../../ui/browser.ts';
  import { listChoices } from '../../ui/form/choices.ts';
  import Select from '../../ui/form/Select.svelte';
  import Drill from './Drill.svelte';
  import Drills from './Drills.svelte';
  import Ladder from './Ladder.svelte';
  import { DRILL_IDS } from './wording.ts';

  const { rest }: { rest: string } = $props();
  const host = useHost();
  const drill = $derived(DRILL_IDS.find((id) => id === rest));

  const lastList = stored<string>('device', 'practice-list');
  let chosenList = $state(lastList.read());
  const lobby = $derived(host.view?.lobby);
  const lists = $derived(lobby?.lists.filter(({ id, words }) => words !== 0 || id === lobby.usualList) ?? []);
  const list = $derived(lists.find(({ id }) => id === chosenList)?.id ?? lobby?.usualList);
</script>

{#if list === undefined}
  <!-- The lobby is on its way. -->
{:else if drill}
  {#key drill}<Drill {drill} {list} />{/key}
{:else}
  <Page title={t('Practice')}>
    <Drills {list}>
      <Select
        label={t('Word list')}
        value={list}
        choices={listChoices(lists)}
        onchange={(id) => lastList.write((chosenList = id))}
      />
    </Drills>
    <Ladder />
  </Page>
{/if}
