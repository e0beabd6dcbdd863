<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { TableSummary, TableView } from '../../shared/protocol/views.ts';
  import { t } from '../locale/messages.ts';
  import { useGamesOnDisplay } from '../table/game-page.ts';
  import { describeWinners, winnersOf } from '../table/seats.ts';
  import Avatar from '../ui/Avatar.svelte';
  import { formatPoints, listed } from '../ui/format.ts';
  import Lazy from '../ui/Lazy.svelte';

  interface Props {
    summary: TableSummary;
    /** With it, the card has a picture of the tiles. */
    table: TableView | undefined;
    /** Whether the picture goes beside the players, and not over them. */
    isWide: boolean;
    onpick: () => void;
  }

  const { summary, table, isWide, onpick }: Props = $props();
  const games = useGamesOnDisplay();
  const { seats, scores, standings, toAct } = $derived(summary);
  const page = $derived(games[summary.kind]);
  const picture = $derived(page.loadGlance?.());
  const nameOf = (seat: number): string => seats[seat]?.name ?? '';
  const toMove = $derived(toAct.length === 1 ? toAct[0] : undefined);
  const news = $derived.by(() => {
    if (standings) return describeWinners(standings, nameOf);
    if (table?.pause) return t('Paused');
    return page.describeStage?.(summary) ?? (toMove === undefined ? '' : t('{name}’s turn', { name: nameOf(toMove) }));
  });
</script>

<li class={['card', { wide: isWide, pictured: table && picture }]}>
  <h2 class="clip"><span>{page.title}</span> {news}</h2>
  {#if table?.game && picture}
    <div class="picture">
      <Lazy module={picture}>{#snippet children(Glance)}<Glance {table} />{/snippet}</Lazy>
    </div>
  {/if}
  <ol class={{ pairs: seats.length > 4 || (table && !isWide && seats.length > 2), crowded: seats.length > 4 }}>
    {#each seats as player, seat (seat)}
      <li class="one-row" aria-current={seat === toMove}>
        <Avatar {...player} size="1.6em" />
        <span class="clip grow">{player.name}</span>
        {#if standings && winnersOf(standings).includes(seat)}<Trophy size="1em" aria-label={t('Winner')} />{/if}
        {#if scores}<strong>{formatPoints(scores[seat] ?? 0)}</strong>{/if}
      </li>
    {/each}
  </ol>
  <button
    class="overlay"
    aria-label={t('Show {game}: {names}', { game: page.title, names: listed(seats.map(({ name }) => name)) })}
    onclick={onpick}
  ></button>
</li>

<style>
  .card {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4em 0.7em;
    padding: 0.5em 0.6em;
    border: 0.22em solid var(--frame);
    border-radius: 0.8em;
    background: var(--felt);
    color: var(--on-felt);
  }
  .pictured {
    grid-template-rows: auto minmax(0, 1fr) auto;
  }
  .wide.pictured {
    grid-template: auto minmax(0, 1fr) / 45% minmax(0, 1fr);
  }
  .wide .picture {
    grid-area: 1 / 1 / 3;
  }
  h2 {
    font-size: 1.4em;
    font-weight: 900;
  }
  h2 span {
    display: block;
    color: var(--marker);
    font-size: 0.68em;
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.1em 0.3em;
    min-height: 0;
    overflow: hidden;
    font-size: 1.15em;
    font-weight: 800;
  }
  .pairs {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .crowded {
    font-size: 0.9em;
  }
  ol li {
    gap: 0.3em;
    padding: 0.1em 0.5em 0.1em 0.1em;
    border-radius: 1em;
  }
  [aria-current='true'] {
    background: var(--marker);
    color: var(--on-marker);
  }
  strong {
    font-size: 1.2em;
    font-weight: 900;
  }
  button {
    width: 100%;
  }
  button:hover,
  button:focus-visible {
    outline: 0.22em solid var(--marker);
  }
</style>
