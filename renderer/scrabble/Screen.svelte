<script lang="ts">
  import { untrack } from 'svelte';
  import type { Scrabble } from '../../shared/scrabble/game.ts';
  import { t } from '../locale/messages.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import Button from '../ui/Button.svelte';
  import GameResult from './GameResult.svelte';
  import { playCues } from './play/announcements.svelte.ts';
  import Table from './play/Table.svelte';

  const { client }: { client: TableClient<Scrabble> } = $props();
  playCues(untrack(() => client));
</script>

<GameResult {client}>
  {#snippet children(showResult)}
    <Table {client}>
      {#snippet whenOver()}<Button look="primary" onclick={showResult}>{t('Result and rematch')}</Button>{/snippet}
    </Table>
  {/snippet}
</GameResult>
