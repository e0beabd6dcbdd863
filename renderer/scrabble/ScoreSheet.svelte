<script lang="ts">
  import { itemAt, sum } from '../../shared/core/lists.ts';
  import type { SeatCard } from '../../shared/protocol/views.ts';
  import { makeCoordinate } from '../../shared/scrabble/coordinate.ts';
  import { pointsOf } from '../../shared/scrabble/ending.ts';
  import type { PublicTurn, View } from '../../shared/scrabble/view.ts';
  import { BLANK } from '../../shared/words/tile-sets.ts';
  import Avatar from '../ui/Avatar.svelte';
  import { counted, signed } from '../ui/phrases.ts';
  import { mainWord, wordVerdict } from './narration.ts';

  const { game, seats }: { game: View; seats: readonly SeatCard[] } = $props();
  const nameOf = (seat: number): string => seats[seat]?.name ?? '';

  const lines = $derived(
    game.turns
      .map((turn, number) => ({
        turn,
        number,
        total: sum(game.turns.slice(0, number + 1).map((other) => (other.seat === turn.seat ? pointsOf(other) : 0))),
      }))
      .reverse(),
  );

  function wordOther(turn: Exclude<PublicTurn, { type: 'played' }>): string {
    if (turn.type === 'exchanged') return `Exchanged ${counted(turn.count, 'tile')}`;
    if (turn.type === 'passed') return turn.timedOut ? 'Out of time' : 'Passed';
    return turn.type === 'turn-lost' ? 'Lost a turn' : 'Resigned';
  }
</script>

<ol aria-label="Moves">
  {#each lines as { turn, number, total } (number)}
    <li>
      <span class="who"><Avatar {...itemAt(seats, turn.seat)} /></span>
      <p>
        <span class="unseen">{nameOf(turn.seat)}:</span>
        {#if turn.type === 'played'}
          <strong class={{ struck: turn.verdict?.good === false }}>{mainWord(turn)}</strong>
          <span class="aside">
            {[makeCoordinate(turn.at), ...turn.score.words.slice(1).map(({ faces }) => faces.join(''))].join(' · ')}
            {#if turn.score.bonus > 0}· all seven, +{turn.score.bonus}{/if}
          </span>
          {#if turn.verdict}<span class="aside verdict">{wordVerdict(turn, nameOf)}</span>{/if}
        {:else}
          <span class="soft">{wordOther(turn)}</span>
        {/if}
      </p>
      <strong>{signed(pointsOf(turn))}</strong>
      <span class="total soft">{total}</span>
    </li>
  {/each}
  {#each game.draws.toReversed() as round, index (index)}
    <li class="draw aside">
      {index === game.draws.length - 1 ? 'Draw for first turn' : 'Tied, and drew again'}:
      {round.map(({ seat, face }) => `${nameOf(seat)} ${face === BLANK ? 'a blank' : face}`).join(', ')}
    </li>
  {:else}
    {#if lines.length === 0}<li class="draw aside">No moves yet.</li>{/if}
  {/each}
</ol>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto 2.2em;
    align-items: center;
    gap: 0.5em;
    padding: 0.3em 0;
    border-bottom: 1px solid var(--line);
  }
  li:last-child {
    border: 0;
  }
  p {
    position: relative;
  }
  .who {
    display: flex;
    font-size: 0.75em;
  }
  .aside {
    color: var(--ink-soft);
    font-size: 0.82em;
  }
  .verdict,
  .draw {
    display: block;
    overflow-wrap: anywhere;
  }
  .struck {
    text-decoration: line-through;
  }
  .total {
    text-align: right;
  }
</style>
