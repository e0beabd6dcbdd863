<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack } from 'svelte';
  import type { Companion } from '../../shared/bananagrams/companion/game.ts';
  import Countdown from '../bananagrams/common/Countdown.svelte';
  import Word from '../board/Word.svelte';
  import Ending from '../ending/Ending.svelte';
  import { spellInTiles } from '../ending/spelling.ts';
  import Verdict from '../frame/Verdict.svelte';
  import { plural, t, tc } from '../locale/messages.ts';
  import Sentence from '../locale/Sentence.svelte';
  import type { TableClient } from '../table/client.svelte.ts';
  import PauseCover from '../table/PauseCover.svelte';
  import { describeWinners } from '../table/seats.ts';
  import { container } from '../ui/container.ts';
  import { formatStopwatch, listed } from '../ui/format.ts';
  import { distinctionOf } from './distinctions.ts';
  import {
    describeDeal,
    describeEntries,
    describeHandicaps,
    describeResult,
    describeRotten,
    tilesToTake,
    whatToTake,
  } from './wording.ts';

  /** What the whole table reads, on the TV and on the device alike. It has no controls but Resume. */
  const { client, onresume }: { client: TableClient<Companion>; onresume?: () => void } = $props();
  const { game, table, nameOf } = $derived(client);
  const { stage, plan } = $derived(game);
  const isNews = untrack(() => !game.standings);
</script>

{#snippet banner(word: string)}
  <p class="banner" style:font-size="min(2.35em, {17 / word.length}em)">
    <Word faces={spellInTiles(word).flat()} label={word} />
  </p>
{/snippet}

{#snippet count()}<span class="count"><Word faces={[...String(tilesToTake(plan))]} /></span>{/snippet}

{#snippet stopwatch(elapsed: number, running: boolean)}
  {#if plan.way !== 'cooperative'}
    <p class={['stopwatch', { running }]} role="timer" aria-label={t('Stopwatch')}>{formatStopwatch(elapsed)}</p>
  {/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="felt" role="group" aria-label={t('Table')} tabindex="0" {@attach container}>
  <div class="words" aria-live="polite">
    {#if game.standings}
      {const isContest = $derived(game.wins.length > 1 && game.wins.some(Boolean))}
      <div class="ending">
        <Ending
          {client}
          {isNews}
          level={2}
          title={isContest ? describeWinners(game.standings, nameOf) : t('Well played')}
          text={plural(
            game.rounds.at(-1)?.number ?? 0,
            'The evening is over, after {count} round.',
            'The evening is over, after {count} rounds.',
          )}
          spelt={isContest ? undefined : tc('in tiles', 'Bananas')}
          finishers={game.standings.map(({ seat, rank }) => ({
            seat,
            isWinner: isContest && rank === 1,
            score: isContest ? game.wins[seat] : undefined,
            distinction: distinctionOf(game, seat),
          }))}
        />
      </div>
    {:else if stage.name === 'ready'}
      {const last = $derived(game.rounds.at(-1))}
      {#if last}
        <section class="result" aria-label={t('Last round')}>
          <h2>
            {#if last.winners.length > 0 && !last.tooQuick}<Trophy size="0.9em" />{/if}
            {describeResult(last, nameOf)}
          </h2>
          <p>{describeEntries(last, nameOf).join(' · ')}</p>
          {#if last.tooQuick}<p>{t('It sets no record. If it was a slip, Undo leads back to the watch.')}</p>{/if}
        </section>
      {/if}
      <section aria-label={t('Tiles to take')}>
        <p class="take"><Sentence parts={whatToTake(plan, nameOf, count, last !== undefined)} /></p>
        <ul class="row">
          {#each describeHandicaps(plan, nameOf) as handicap, index (index)}<li>{handicap}</li>{/each}
        </ul>
        <p>{describeDeal(plan)}</p>
      </section>
    {:else if stage.name === 'countdown'}
      <Countdown msLeft={stage.until - client.now} />
    {:else if stage.name === 'playing'}
      {#if stage.rotten.length > 0}
        <section aria-label={t('Rotten banana')}>
          <h2>{t('Rotten banana!')}</h2>
          {#each stage.rotten as call (call.seat)}<p class="lead">{describeRotten(call, plan, nameOf)}</p>{/each}
        </section>
      {:else}
        {@render banner(plan.way === 'cooperative' ? tc('in tiles', 'Together') : tc('in tiles', 'Split'))}
      {/if}
      {@render stopwatch(client.now - stage.splitAt, true)}
      <p>{onresume ? t('Any key or tap is Bananas.') : t('For Bananas, touch the computer or a phone.')}</p>
    {:else if stage.name === 'called'}
      {@render banner(tc('in tiles', 'Bananas'))}
      {@render stopwatch(stage.elapsed, false)}
      <p class="lead">{t('Hands off the tiles. Who called?')}</p>
    {:else if stage.name === 'comparison'}
      <h2>{stage.why === 'tie' ? t('A photo finish') : t('Stalemate')}</h2>
      <p class="lead">{listed(stage.contenders.map(nameOf))}</p>
      <p>
        {stage.why === 'stalemate' && plan.stalemate === 'fewest-unplaced'
          ? t('The fewest tiles unplaced wins. If that is level, the longest word.')
          : t('The longest good word wins. If that is level, the next longest.')}
      </p>
    {:else if stage.verdict}
      <Verdict {...stage.verdict} language={table.words.language} />
    {:else}
      {const hand = $derived(plan.hands.find(({ seat }) => seat === stage.waiting[0]))}
      {@render banner(tc('in tiles', 'Bananas'))}
      {@render stopwatch(stage.elapsed, false)}
      <p class="lead">
        {hand && plan.way !== 'cooperative'
          ? t('Inspect {name}’s grid.', { name: nameOf(hand.seat) })
          : t('Inspect the grid.')}
      </p>
      {#if hand && hand.shortestWord > 2}<p>{t('Every word needs {shortestWord} letters or more.', hand)}</p>{/if}
    {/if}
  </div>
  {#if table.pause}<PauseCover pause={table.pause} {onresume} />{/if}
</div>

<style>
  .felt {
    position: relative;
    overflow: hidden auto;
    border-radius: 0.8em;
    background: var(--felt);
    box-shadow: 0 0 0 0.2em var(--frame);
    color: var(--on-felt);
    contain: size layout;
    user-select: none;
    -webkit-user-select: none;
  }
  .words {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.7em;
    min-height: 100%;
    padding: 0.7em;
    font-size: max(0.85rem, min(4.8 * var(--cqw), 4.6 * var(--cqh)));
    text-align: center;
    text-wrap: balance;
  }
  h2 {
    color: var(--marker);
    font-size: 2.1em;
    font-weight: 900;
  }
  .ending {
    width: 100%;
    font-size: max(0.85rem, 0.72em);
  }
  .lead {
    font-size: 1.25em;
    font-weight: 800;
  }
  .banner {
    line-height: 1;
  }
  .stopwatch {
    font-size: 3em;
    font-weight: 900;
    line-height: 1;
    white-space: nowrap;
  }
  .running {
    font-size: 4.6em;
  }
  .result {
    padding-bottom: 0.8em;
    border-bottom: 0.08em solid #fff3;
  }
  .result h2 {
    font-size: 1.9em;
  }
  .result h2 > :global(svg) {
    vertical-align: -0.1em;
  }
  .take {
    margin-bottom: 0.3em;
    font-size: 1.5em;
    font-weight: 800;
  }
  .count {
    display: block;
    font-size: 2.8em;
    line-height: 1;
  }
  :global(.result + section) .count {
    display: inline;
    font-size: 1.6em;
  }
  ul {
    justify-content: center;
    gap: 0.3em;
  }
  li {
    margin-bottom: 0.3em;
    padding: 0.15em 0.7em;
    border-radius: 1em;
    background: var(--marker);
    color: var(--tile-ink);
    font-weight: 800;
    overflow-wrap: anywhere;
  }
</style>
