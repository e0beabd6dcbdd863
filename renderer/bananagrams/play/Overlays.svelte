<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import User from '@lucide/svelte/icons/user';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import { placedCount } from '../../../shared/bananagrams/layout.ts';
  import AddWord from '../../table/AddWord.svelte';
  import type { TableClient } from '../../table/client.svelte.ts';
  import PauseCover from '../../table/PauseCover.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Countdown from '../common/Countdown.svelte';
  import Inspections from '../common/Inspections.svelte';
  import { latestNews } from '../common/wording.ts';
  import Rounds from '../results/Rounds.svelte';
  import type { LocalPlayer } from './player.svelte.ts';

  /** Whatever lies over the table: the news, the countdown, an inspection, a pause. */
  const { client, player }: { client: TableClient<Bananagrams>; player: LocalPlayer } = $props();
  const { game, table, nameOf } = $derived(client);
  const news = $derived(latestNews(game, nameOf));
  const showsTip = $derived(
    game.phase === 'playing' && player.whyNotMove === undefined && player.layout.grid.length === 0,
  );
</script>

{#snippet lane(name: string, Icon: typeof User, placed: number)}
  <Icon size={16} />
  <span class="track" role="progressbar" aria-label={name} aria-valuenow={placed} aria-valuemax={game.rules.bunchSize}>
    <span style:scale="{placed / game.rules.bunchSize} 1"></span>
  </span>
  <span>{placed}</span>
{/snippet}

{#if showsTip}
  <p class="tip">
    Drag tiles here, or tap a square and then tiles{matchMedia('(hover: hover)').matches ? ', or just type' : ''}.
  </p>
{/if}
{#if table.ghost && game.phase === 'playing'}
  {const elapsed = $derived(client.now - (game.splitAt ?? 0))}
  <div class="ghost-race">
    {@render lane('You', User, placedCount(player.layout))}
    {@render lane('Your best run', Ghost, table.ghost.findLast(({ time }) => time <= elapsed)?.placed ?? 0)}
  </div>
{/if}
<div class="news" role="status" aria-label="News">
  {#key news?.number}{#if news}<p class="fades">{news.text}</p>{/if}{/key}
</div>

{#if game.phase === 'countdown'}
  <Countdown msLeft={(game.until ?? 0) - client.now} />
{:else if game.inspections.length > 0 && player.whyNotMove !== undefined}
  <div class="overlay cover" data-scrolls>
    <Inspections {client}>
      {#snippet actions({ seat, words })}
        {#if player.seat !== undefined}
          {const bad = $derived([...new Set(words.filter(({ verdict }) => verdict === 'bad').map(({ text }) => text))])}
          <div class="row">
            <Button onclick={() => client.propose({ type: 'accept-words', seat }, player.seat)}>
              {seat === player.seat ? 'Ask to accept' : 'Accept'}
              {bad.join(', ')}
            </Button>
            {#each bad.length === 1 ? bad : [] as word (word)}
              <Button onclick={() => void client.proposeWord({ word, forGood: true }, player.seat)}>
                Add it for good
              </Button>
            {/each}
            {#if seat === player.seat}
              <Button look="primary" onclick={() => player.send({ type: 'concede' })}>It’s rotten</Button>
            {/if}
          </div>
        {/if}
      {/snippet}
    </Inspections>
  </div>
{:else if game.phase === 'between-rounds'}
  <div class="overlay cover stack">
    <h2>Round {game.rounds.length} of {game.rules.rounds} is over</h2>
    <Rounds {client} />
    {#if player.seat !== undefined}
      <Button look="primary" onclick={() => player.send({ type: 'next-round' })}>Next round</Button>
    {/if}
  </div>
{:else if player.seat !== undefined}
  <div class="offers">
    {#if player.missingWords.length > 0}<AddWord {client} seat={player.seat} words={player.missingWords} />{/if}
    {#if game.lastPlayer === player.seat}
      <Button look="primary" onclick={() => player.send({ type: 'take-win' })}>Last one in: take the win</Button>
    {/if}
  </div>
{/if}

{#if table.pause}
  <PauseCover pause={table.pause} onresume={client.seats.length > 0 ? () => client.resume() : undefined} />
{/if}
<Notice within />

<style>
  .tip {
    position: absolute;
    inset: 18% 3.5rem auto;
    color: var(--on-felt);
    text-align: center;
    pointer-events: none;
  }
  .ghost-race {
    position: absolute;
    top: 0.45rem;
    right: 3.6rem;
    display: grid;
    grid-template-columns: auto min(34vw, 14rem) 1.6rem;
    align-items: center;
    gap: 0 0.35rem;
    padding: 0.2rem 0.4rem;
    border-radius: 10px;
    background: #102624d9;
    color: var(--on-felt);
    font-size: 0.8rem;
    font-weight: 800;
    pointer-events: none;
  }
  /* A narrow table has no room for this beside the arrow's buttons, so it takes the other edge. */
  @media (max-width: 640px), (max-height: 500px) {
    :global([role='toolbar'].atTop) ~ .ghost-race {
      inset: auto auto 0.45rem 0.4rem;
    }
  }
  .track {
    height: 0.4rem;
    border-radius: 1rem;
    overflow: hidden;
    background: #fff3;
  }
  .track span {
    display: block;
    height: 100%;
    background: var(--marker);
    transform-origin: 0;
    transition: scale 0.3s;
  }
  .track:nth-of-type(3) span {
    background: #b9d9ff;
  }
  .news {
    position: absolute;
    inset: 0.5rem 3.5rem auto 0.6rem;
    color: var(--marker);
    font-weight: 800;
    pointer-events: none;
  }
  :global([role='toolbar'].atTop) ~ .news {
    top: 3.6rem;
  }
  .news p {
    text-shadow: 0 1px 3px #000;
    opacity: 0;
    animation: show-briefly 2.5s;
  }
  .cover {
    padding: 0.75rem;
    overflow-y: auto;
    background: var(--paper-sunk);
  }
  @media (max-width: 599px), (max-height: 500px) {
    .cover {
      position: fixed;
      inset: 3.6rem 0 0;
      z-index: 2;
      border-radius: var(--radius) var(--radius) 0 0;
    }
  }
  .offers {
    position: absolute;
    top: 3.6rem;
    left: 0.4rem;
    display: flex;
    gap: 0.4rem;
    max-width: calc(100% - 0.8rem);
  }
  .offers > :global(.tool) {
    padding-inline: 0.5rem;
  }
  @keyframes show-briefly {
    0%,
    75% {
      opacity: 1;
    }
  }
</style>
