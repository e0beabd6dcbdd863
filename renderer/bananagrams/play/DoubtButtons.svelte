<script lang="ts">
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import type { Inspection } from '../../../shared/bananagrams/schemas.ts';
  import { t } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { doubtedWords, judgesOf } from '../common/doubt.ts';
  import type { LocalPlayer } from './player.svelte.ts';

  /** What this player can do about a call whose words are in doubt. */
  const { client, player, call }: { client: TableClient<Bananagrams>; player: LocalPlayer; call: Inspection } =
    $props();
  const isMine = $derived(call.seat === player.seat);
  const judges = $derived(judgesOf(client.game, client.table.seats, call.seat));
  const bad = $derived(doubtedWords(call));
  const words = $derived(bad.join(', '));
</script>

{#if player.seat !== undefined}
  <div class="row">
    {#if judges !== 'computers'}
      <Button onclick={() => client.propose({ type: 'accept-words', seat: call.seat }, player.seat)}>
        {isMine && judges !== 'caller' ? t('Ask to accept {words}', { words }) : t('Accept {words}', { words })}
      </Button>
    {/if}
    {#each bad.length === 1 || judges === 'computers' ? bad : [] as word (word)}
      <Button onclick={() => void client.proposeWord({ word, forGood: true }, player.seat)}>
        {bad.length === 1 ? t('Add it for good') : t('Add {word} for good', { word })}
      </Button>
    {/each}
    {#if isMine}<Button look="primary" onclick={() => player.send({ type: 'concede' })}>{t('It’s rotten')}</Button>{/if}
  </div>
{/if}
