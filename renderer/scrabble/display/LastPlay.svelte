<script lang="ts">
  import { t } from '../../locale/messages.ts';
  import BigWord from '../common/BigWord.svelte';
  import type { ScrabbleClient } from '../common/client.ts';
  import { latestNews, mainWord } from '../common/wording.ts';

  /** What has just happened. A play has its word large, and its meaning once the host may tell it. */
  const { client, isShort }: { client: ScrabbleClient; isShort: boolean } = $props();
  const { game, table, nameOf } = $derived(client);
  const line = $derived(game.turns.findLastIndex(({ type }) => type !== 'turn-lost'));
  const play = $derived.by(() => {
    const turn = game.turns[line];
    return turn?.type === 'played' && !table.pause ? turn : undefined;
  });
  const settled = $derived(table.pause ? undefined : table.settledWord);
  const isSettled = $derived(play !== undefined && settled?.word === mainWord(play));
  const isShown = $derived(play !== undefined && !(isSettled && settled?.rude));
  const cameOff = $derived(play?.verdict?.good === false);
</script>

<section aria-label={t('Last play')}>
  {#key `${line} ${play && mainWord(play)}`}
    {#if play && !isShown}
      <p class="news large">{t('{name} scored {score}.', { name: nameOf(play.seat), score: play.score.total })}</p>
    {:else}
      <p class={['news', { large: !play }]}>{latestNews(game, nameOf)}</p>
    {/if}
    {#if play && isShown}
      <div class={['play', { short: isShort }]}>
        <div class="word"><BigWord faces={play.score.words[0]?.faces ?? []} look={cameOff ? 'bad' : 'fresh'} /></div>
        <strong class={{ off: cameOff }} aria-hidden="true">+{play.score.total}</strong>
      </div>
    {/if}
  {/key}
  {#if settled?.meaning}
    {#key settled.word}
      <p class={['meaning', { earlier: !isSettled }]} lang={table.words.language === 'english' ? 'en' : undefined}>
        <b>{settled.meaning.of}</b>
        {settled.meaning.gloss}
      </p>
    {/key}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    gap: 0.5em;
    min-height: 0;
    padding: 0.5em 0.8em;
    border: 0.25em solid var(--frame);
    border-radius: 0.8em;
    overflow: hidden;
    background: var(--felt);
    color: var(--on-felt);
    text-align: center;
  }
  .news {
    font-size: 1.15em;
    font-weight: 800;
    line-height: 1.2;
  }
  .large {
    font-size: 1.6em;
    animation: appear 0.4s;
  }
  .play {
    display: flex;
    flex: 0 1 8.6em;
    flex-direction: column;
    align-items: center;
    gap: 0.3em;
    min-height: 0;
  }
  .word {
    flex: 1;
    width: 100%;
    min-height: 0;
  }
  /* With little height, the score goes beside the word. */
  .short {
    flex-basis: 4.4em;
    flex-direction: row;
  }
  .short .word {
    align-self: stretch;
  }
  strong {
    color: var(--marker);
    font-size: 2.8em;
    font-weight: 900;
    line-height: 1;
    animation: pop 0.4s 0.5s cubic-bezier(0.3, 1.7, 0.5, 1) backwards;
  }
  .off {
    color: inherit;
    text-decoration: line-through;
  }
  .meaning {
    display: -webkit-box;
    flex: none;
    overflow: hidden;
    font-size: 1.2em;
    line-height: 1.25;
    animation: appear 0.5s 0.7s backwards;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .earlier {
    padding-top: 0.4em;
    border-top: 0.08em solid #fff3;
    font-size: 1em;
  }
  b {
    margin-right: 0.2em;
    color: var(--marker);
    font-weight: 900;
  }
  @keyframes pop {
    from {
      transform: scale(0);
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
