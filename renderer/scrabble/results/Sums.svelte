<script lang="ts">
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { SeatSummary } from '../../../shared/protocol/views.ts';
  import { forfeiterOf } from '../../../shared/scrabble/ending.ts';
  import type { GameEnded } from '../../../shared/scrabble/model.ts';
  import type { View } from '../../../shared/scrabble/schemas.ts';
  import { t } from '../../locale/messages.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { formatPoints, formatSigned } from '../../ui/format.ts';
  import RackTile from '../common/RackTile.svelte';
  import { spokenTiles } from '../common/wording.ts';

  /** The final scores with their arithmetic. It scales with the font size. */
  const { game, result, seats }: { game: View; result: GameEnded; seats: readonly SeatSummary[] } = $props();
  const { resigned, setup } = $derived(game);
  const forfeiter = $derived(forfeiterOf(result.ending));
  const hasOvertime = $derived(result.tallies.some(({ overtime }) => overtime !== 0));
</script>

<table>
  <thead>
    <tr>
      <th scope="col">{t('Player')}</th>
      <th scope="col">{t('In play')}</th>
      <th scope="col">{t('Tiles left')}</th>
      {#if hasOvertime}<th scope="col">{t('Overtime')}</th>{/if}
      <th scope="col">{t('Final')}</th>
    </tr>
  </thead>
  <tbody>
    {#each result.standings as { seat, rank } (seat)}
      {const player = $derived(itemAt(seats, seat))}
      {const { before, rack, leftovers, overtime, total } = $derived(itemAt(result.tallies, seat))}
      <tr class={{ winner: rank === 1 }}>
        <th scope="row">
          <span class="one-row who"><Avatar {...player} /><span class="clip">{player.name}</span></span>
          {#if seat === forfeiter}
            <span class="note soft">{t('forfeited on time')}</span>
          {:else if rack.length > 0}
            <span class="left" role="img" aria-label={t('left with {tiles}', { tiles: spokenTiles(rack) })}>
              {#each rack as face, index (index)}<RackTile {face} tileSet={setup.tileSet} />{/each}
            </span>
          {:else if resigned.includes(seat)}
            <span class="note soft">{t('resigned')}</span>
          {:else if result.ending.how === 'went-out' && result.ending.seat === seat}
            <span class="note soft">{t('went out')}</span>
          {/if}
        </th>
        <td>{formatPoints(before)}</td>
        <td>{formatSigned(leftovers)}</td>
        {#if hasOvertime}<td>{formatSigned(overtime)}</td>{/if}
        <td class="total">{formatPoints(total)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
  }
  th,
  td {
    padding: 0.5em 0.4em;
    text-align: right;
  }
  thead th {
    color: var(--ink-soft);
    font-size: 0.8em;
    line-height: 1.1;
  }
  th:first-child {
    width: 55%;
    max-width: 0;
    text-align: left;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  .winner {
    background: var(--accent-wash);
  }
  .who {
    gap: 0.4em;
    font-weight: 800;
  }
  .left {
    display: flex;
    flex-wrap: wrap;
    margin-top: 0.2em;
    font-size: min(1.4em, 5.6vw);
  }
  .note {
    font-size: 0.85em;
    font-weight: 600;
  }
  .total {
    font-size: 1.5em;
    font-weight: 900;
  }
</style>
