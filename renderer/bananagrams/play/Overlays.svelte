<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Ghost from '@lucide/svelte/icons/ghost';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import User from '@lucide/svelte/icons/user';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import { placedCount } from '../../../shared/bananagrams/layout.ts';
  import type { TileId } from '../../../shared/bananagrams/model.ts';
  import type { Seat } from '../../../shared/core/game.ts';
  import type { Camera } from '../../board/camera.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import AddWord from '../../table/AddWord.svelte';
  import type { TableClient } from '../../table/client.svelte.ts';
  import { describeHint } from '../../table/hints.ts';
  import PauseCover from '../../table/PauseCover.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Countdown from '../common/Countdown.svelte';
  import { guidanceFor, isDownToLastTiles } from '../common/guidance.ts';
  import Inspections from '../common/Inspections.svelte';
  import DoubtButtons from './DoubtButtons.svelte';
  import { liesAtTop } from './follow.svelte.ts';
  import { describeAdvice } from './hint.ts';
  import Moments from './Moments.svelte';
  import type { LocalPlayer } from './player.svelte.ts';

  interface Props {
    client: TableClient<Bananagrams>;
    player: LocalPlayer;
    leader: Seat | undefined;
    camera?: Camera;
    /** Brings tiles into view. */
    onfind?: (tiles: readonly TileId[]) => void;
  }

  /** Whatever lies over the table: what play is waiting for, a hint, the news, the countdown, an inspection, a pause. */
  const { client, player, leader, camera, onfind }: Props = $props();
  const { game, table } = $derived(client);
  const { seat, layout, marks } = $derived(player);
  const isSolitaire = $derived(game.rules.way === 'solitaire');
  const showsTip = $derived(game.phase === 'playing' && player.whyNotMove === undefined && layout.grid.length === 0);
  const hint = $derived(
    player.mayTakeHint
      ? describeHint(table.hint, (advice) => describeAdvice(advice, layout, player.shortestWord))
      : undefined,
  );
  /** Every game passes through its last tiles, so they must be in hand this long before the player counts as stuck. */
  const STUCK_MS = 20_000;
  const hasLastTiles = $derived(seat !== undefined && isDownToLastTiles(game, layout));
  let isStuck = $state(false);
  $effect(() => {
    isStuck = false;
    if (!hasLastTiles) return;
    const timer = setTimeout(() => (isStuck = true), STUCK_MS);
    return () => clearTimeout(timer);
  });
  const guidance = $derived(guidanceFor(game, table.seats, { seat, layout: game.layout && layout, marks, isStuck }));
  /** A message keeps off the tiles that it is about. */
  const atFault = $derived(hint ? [] : layout.grid.filter(({ id }) => guidance?.tiles.includes(id)));
  const isLow = $derived(camera !== undefined && liesAtTop(camera, atFault));
</script>

{#snippet lane(name: string, Icon: typeof User, placed: number)}
  <Icon size={16} />
  <span class="track" role="progressbar" aria-label={name} aria-valuenow={placed} aria-valuemax={game.rules.bunchSize}>
    <span style:scale="{placed / game.rules.bunchSize} 1"></span>
  </span>
  <span>{placed}</span>
{/snippet}

{#if showsTip && !table.hint}
  <p class="tip">
    {matchMedia('(hover: hover)').matches
      ? t('Drag tiles here, or tap a square and then tiles, or just type.')
      : t('Drag tiles here, or tap a square and then tiles.')}
  </p>
{/if}
<div class={['messages', { low: isLow }]}>
  <!-- Somebody who is stuck needs to see their grid, and has no use for the race. -->
  {#if table.ghost && game.phase === 'playing' && !guidance?.offersToStop}
    {const elapsed = $derived(client.now - (game.splitAt ?? 0))}
    <div class="ghost-race">
      {@render lane(t('You'), User, placedCount(layout))}
      {@render lane(t('Your best run'), Ghost, table.ghost.findLast(({ time }) => time <= elapsed)?.placed ?? 0)}
    </div>
  {/if}
  <div role="status" aria-label={t('Hint')}>
    {#if hint}<p class="card one-row small"><Lightbulb size={18} />{hint}</p>{/if}
  </div>
  <div class="one-row">
    <div role="status" aria-label={t('What next')}>
      {#if guidance && !hint}<p class="card small">{guidance.text}</p>{/if}
    </div>
    {#if guidance && guidance.tiles.length > 0 && !hint && onfind}
      <Button icon={LocateFixed} label={t('Find it on the table')} onclick={() => onfind(guidance.tiles)} />
    {/if}
  </div>
  {#if seat !== undefined && game.phase === 'playing'}
    <div class="one-row offers">
      {#if player.missingWords.length > 0}<AddWord {client} {seat} words={player.missingWords} />{/if}
      {#if game.lastPlayer === seat}
        <Button look="primary" onclick={() => player.send({ type: 'take-win' })}>
          {t('Last one in: take the win')}
        </Button>
      {:else if guidance?.offersToStop && isSolitaire}
        <Button icon={Flag} onclick={() => player.giveUp()}>{t('Give up')}</Button>
      {:else if guidance?.offersToStop}
        <Button icon={Flag} onclick={() => player.endGame()}>{t('End game')}</Button>
      {/if}
    </div>
  {/if}
</div>
<Moments {client} me={seat} {leader} />

{#if game.phase === 'countdown'}
  <Countdown msLeft={(game.until ?? 0) - client.now} />
{:else if game.inspections.length > 0 && player.whyNotMove !== undefined}
  <div class="overlay cover" data-scrolls>
    <Inspections {client}>
      {#snippet actions(call)}<DoubtButtons {client} {player} {call} />{/snippet}
    </Inspections>
  </div>
{/if}

{#if table.pause}
  <!-- Alone, Enter resumes. In company, a key that was meant for the tiles must not undo somebody else's pause. -->
  <div style:border-radius="inherit" {@attach isSolitaire && ((cover) => cover.querySelector('button')?.focus())}>
    <PauseCover pause={table.pause} onresume={client.seats.length > 0 ? () => client.resume() : undefined} />
  </div>
{/if}
<Notice within />

<style>
  .tip {
    position: absolute;
    inset: 18% 3.5rem auto;
    color: var(--on-felt);
    font-weight: 700;
    text-align: center;
    pointer-events: none;
  }
  .messages {
    position: absolute;
    inset: 0.4rem 3.6rem auto 0.4rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    pointer-events: none;
  }
  :global([role='toolbar'].atTop) ~ .messages:not(.low) {
    top: 3.6rem;
  }
  .low {
    top: auto;
    bottom: 3.6rem;
  }
  .messages > * {
    align-items: start;
    gap: 0.3rem;
    max-width: 100%;
  }
  .messages :global(:is(button, dialog)) {
    pointer-events: auto;
  }
  .messages p {
    margin-bottom: 0.3rem;
    padding: 0.4rem 0.7rem;
    font-weight: 700;
    line-height: 1.2;
  }
  .ghost-race {
    display: grid;
    grid-template-columns: auto min(34vw, 14rem) 1.6rem;
    align-items: center;
    gap: 0 0.35rem;
    margin-bottom: 0.3rem;
    padding: 0.2rem 0.4rem;
    border-radius: 10px;
    background: #3d2604;
    color: #fff6df;
    font-size: 0.8rem;
    font-weight: 800;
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
    background: var(--banana);
    transform-origin: 0;
    transition: scale 0.3s;
  }
  .track:nth-of-type(3) span {
    background: #b9d9ff;
  }
  .cover {
    padding: 0.75rem;
    overflow-y: auto;
    background: var(--paper-sunk);
  }
  @media (max-width: 599px), (max-height: 500px) {
    .cover {
      position: fixed;
      inset: 3.8rem 0 0;
      z-index: 2;
      border-radius: var(--radius) var(--radius) 0 0;
    }
  }
  .offers > :global(.tool) {
    padding-inline: 0.5rem;
  }
</style>
