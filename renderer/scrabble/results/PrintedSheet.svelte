<script lang="ts">
  import { itemAt, range, sum } from '../../../shared/base/lists.ts';
  import type { TableSummary } from '../../../shared/protocol/views.ts';
  import { headStartOf } from '../../../shared/scrabble/fair-game.ts';
  import type { View } from '../../../shared/scrabble/schemas.ts';
  import { pointsOf } from '../../../shared/scrabble/score.ts';
  import { locale } from '../../locale/language.ts';
  import { t } from '../../locale/messages.ts';
  import { formatSigned } from '../../ui/format.ts';
  import FairGame from '../common/FairGame.svelte';
  import { describeFinalSums, describeLine } from './printed-lines.ts';

  /** A club-style score sheet, with a column for each player. It shows only on paper, and alone. */
  const { game, table }: { game: View; table: TableSummary } = $props();
  const columns = $derived(table.seats.map((_, seat) => game.turns.filter((turn) => turn.seat === seat)));
</script>

<article class="printed-sheet" aria-label={t('Score sheet')}>
  <h1>{t('Scrabble, {date}', { date: new Date(table.playedAt).toLocaleDateString(locale, { dateStyle: 'long' }) })}</h1>
  <FairGame setup={game.setup} seats={table.seats} />
  <table>
    <thead>
      <tr>
        <td></td>
        {#each table.seats as { name }, seat (seat)}<th colspan="3">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each range(Math.max(...columns.map(({ length }) => length))) as row (row)}
        <tr>
          <td>{row + 1}</td>
          {#each columns as turns, seat (seat)}
            {const turn = $derived(turns[row])}
            <td class={['what', { struck: turn && 'verdict' in turn && turn.verdict?.good === false }]}>
              {turn && describeLine(turn)}
            </td>
            <td>{turn && pointsOf(turn)}</td>
            <td>{turn && headStartOf(game.setup, seat) + sum(turns.slice(0, row + 1).map(pointsOf))}</td>
          {/each}
        </tr>
      {/each}
      {#if game.result}
        {const result = $derived(game.result)}
        <tr>
          <td>{t('End')}</td>
          {#each columns.keys() as seat (seat)}
            {const { leftovers, overtime, total } = $derived(itemAt(result.tallies, seat))}
            <td class="what">
              {describeFinalSums(result, seat)}
            </td>
            <td>{formatSigned(leftovers + overtime)}</td>
            <td><strong>{total}</strong></td>
          {/each}
        </tr>
      {/if}
    </tbody>
  </table>
</article>

<style>
  article {
    display: none;
  }
  @media print {
    :global(html:has(.printed-sheet)),
    :global(body:has(.printed-sheet)) {
      background: #fff;
    }
    :global(body:has(.printed-sheet) > :not(article)) {
      display: none !important;
    }
    article {
      display: block;
      color: #000;
    }
  }
  h1 {
    margin-bottom: 0.6em;
    font-size: 16pt;
  }
  table {
    width: 100%;
    font-size: 11pt;
  }
  th,
  td {
    padding: 0.25em 0.45em;
    border: 1px solid #777;
    text-align: right;
  }
  th,
  .what {
    overflow-wrap: anywhere;
    text-align: left;
  }
  .struck {
    text-decoration: line-through;
  }
</style>
