<script lang="ts">
  import type { TableView } from '../../../shared/protocol/views.ts';
  import { useGames } from '../../table/game-page.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import KeyList from './KeyList.svelte';
  import RuleList from './RuleList.svelte';
  import { rulesOf } from './rules.ts';

  const { table, topic }: { table: TableView; topic: 'rules' | 'keys' } = $props();
  const games = useGames();
  const page = $derived(games[table.kind]);
</script>

<Lazy module={page.loadGuide()}>
  {#snippet children(guide)}
    {#if topic === 'rules'}
      <RuleList sections={rulesOf(table, guide)} />
    {:else}
      <KeyList games={[{ page, guide }]} />
    {/if}
  {/snippet}
</Lazy>
