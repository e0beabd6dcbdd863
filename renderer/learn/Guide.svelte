<script lang="ts">
  import type { TableView } from '../../shared/protocol/views.ts';
  import Dialog from '../ui/Dialog.svelte';

  /** One table's rules or keys. The text is fetched when it is first wanted, to keep a phone's first load small. */
  const { table, topic, onclose }: { table: TableView; topic: 'rules' | 'keys'; onclose: () => void } = $props();
</script>

<Dialog title={topic === 'rules' ? 'The rules at this table' : 'Keys'} wide={topic === 'rules'} {onclose}>
  {#await import('./GuideText.svelte') then { default: GuideText }}
    <GuideText {table} {topic} />
  {:catch}
    <p>The host cannot be reached just now. Reload this page when it is back.</p>
  {/await}
</Dialog>
