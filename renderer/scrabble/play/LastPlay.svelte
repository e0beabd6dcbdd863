<script lang="ts">
  import { useHost } from '../../link/host-client.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import { useLookUp } from '../../table/look-up.svelte.ts';
  import type { ScrabbleClient } from '../common/client.ts';
  import { latestNews, mainWord, wordsOf } from '../common/wording.ts';

  /** What has just happened, with the meaning of the word if that was a play. */
  const { client }: { client: ScrabbleClient } = $props();
  const { game, table, nameOf } = $derived(client);
  const host = useHost();
  const lookUp = useLookUp();
  const turn = $derived(game.turns.at(-1));
  const play = $derived(lookUp.isOpen && turn?.type === 'played' && turn.verdict?.good !== false ? turn : undefined);
  // A meaning would tell, unasked, that a word which can still be challenged is good.
  const word = $derived(play && game.challengers.length === 0 ? mainWord(play) : undefined);
  const id = $derived(table.id);
  const entry = $derived(word && host.ask({ about: 'word', word, table: id }));
</script>

{latestNews(game, nameOf)}
{#await entry then answer}
  {#if answer && answer.ok}<i class="soft" lang={answer.value.own === null ? 'en' : undefined}>
      {answer.value.own ?? answer.value.meanings?.[0]?.senses[0]?.gloss}
    </i>{/if}
{/await}
{#if play}<button aria-label={t('Look up the last play')} onclick={() => lookUp.show(wordsOf(play))}></button>{/if}

<style>
  button {
    position: absolute;
    inset: auto var(--beside, 0) 0 0;
    height: var(--target);
    border-radius: 10px;
  }
</style>
