<script lang="ts">
  import BookPlus from '@lucide/svelte/icons/book-plus';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import type { TableClient } from './client.svelte.ts';
  import WordVote from './WordVote.svelte';

  /** Offers a vote on words that the list has just been found to lack. */
  const { client, seat, words }: { client: TableClient; seat?: number | undefined; words: readonly string[] } =
    $props();
  let asking = $state(false);
</script>

<Button look="tool" icon={BookPlus} onclick={() => (asking = true)}>{t('Add word')}</Button>
{#if asking}<WordVote {client} {seat} words={[...new Set(words)]} onclose={() => (asking = false)} />{/if}
