<script lang="ts">
  import type { TableView } from '../../../shared/protocol/views.ts';
  import KeyList from './KeyList.svelte';
  import RuleList from './RuleList.svelte';
  import { rulesOf } from './table-rules.ts';

  const { table, topic }: { table: TableView; topic: 'rules' | 'keys' } = $props();
</script>

{#if topic === 'rules'}<RuleList sections={rulesOf(table)} />{:else}<KeyList kinds={[table.kind]} />{/if}
