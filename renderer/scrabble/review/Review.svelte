<script lang="ts">
  import { onMount } from 'svelte';
  import type { Result } from '../../../shared/base/result.ts';
  import type { Answers } from '../../../shared/protocol/questions.ts';
  import type { Refusal } from '../../../shared/protocol/refusals.ts';
  import { takesTurn } from '../../../shared/scrabble/scorekeeper/sheet.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import { describeRefusal } from '../../ui/refusals.ts';
  import type { ScrabbleClient } from '../common/client.ts';
  import Header from './Header.svelte';
  import ReviewedMoves from './ReviewedMoves.svelte';

  /** Fetches the first answer. Key it on the table. */
  const { client, onclose }: { client: ScrabbleClient; onclose: () => void } = $props();
  const host = useHost();
  let answer = $state.raw<Result<Answers['review'], Refusal>>();
  const back = $derived(client.game.result ? t('Back to the result') : t('Back to the game'));

  async function ask(): Promise<void> {
    answer = undefined;
    answer = await host.ask({ about: 'review', table: client.table.id });
  }

  onMount(() => void ask());
  // Another device may correct a scorekeeper's sheet meanwhile.
  onChange(() => JSON.stringify(client.game.turns), ask);
</script>

{#if answer?.ok && client.game.turns.some(takesTurn)}
  <ReviewedMoves {client} review={answer.value} {back} {onclose} />
{:else}
  <main class="stack">
    <Header title={t('Review')} {back} onback={onclose} />
    <div class="card row" role="status">
      {#if answer?.ok === false}
        {describeRefusal(answer.refusal)}
        <Button onclick={ask}>{t('Try again')}</Button>
      {:else}
        {answer ? t('No moves were made in this game.') : t('Going through the game…')}
      {/if}
    </div>
  </main>
{/if}

<style>
  main {
    max-width: 40rem;
    margin: auto;
    padding: clamp(4px, 1.5vmin, 1rem);
  }
  .card {
    padding: 1.25rem;
  }
</style>
