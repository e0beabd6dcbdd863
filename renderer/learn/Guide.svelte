<script lang="ts">
  import type { TableView } from '../../shared/protocol/views.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Fetched from '../ui/Fetched.svelte';

  /** One table's rules or keys. */
  const { table, topic, onclose }: { table: TableView; topic: 'rules' | 'keys'; onclose: () => void } = $props();
</script>

<Dialog title={topic === 'rules' ? 'The rules at this table' : 'Keys'} wide {onclose}>
  <Fetched module={import('./GuideText.svelte')}>
    {#snippet children(GuideText)}<GuideText {table} {topic} />{/snippet}
  </Fetched>
</Dialog>
