<script lang="ts">
  import type { TableView } from '../../../shared/protocol/views.ts';
  import { t } from '../../locale/messages.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';

  /** One table's rules or keys. */
  const { table, topic, onclose }: { table: TableView; topic: 'rules' | 'keys'; onclose: () => void } = $props();
</script>

<Dialog title={topic === 'rules' ? t('The rules at this table') : t('Keys')} wide {onclose}>
  <Lazy module={import('./GuideText.svelte')}>
    {#snippet children(GuideText)}<GuideText {table} {topic} />{/snippet}
  </Lazy>
</Dialog>
