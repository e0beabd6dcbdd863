<script lang="ts">
  import type { View } from '../../../shared/scrabble/schemas.ts';
  import type { NameOf } from '../../table/seats.ts';
  import RackTile from './RackTile.svelte';
  import { spokenTiles } from './wording.ts';

  /** Shows for a few seconds over the top of the board, and never gets in the way of a press. */
  const { game, nameOf }: { game: View; nameOf: NameOf } = $props();
  let showing = $state(true);
  $effect(() => {
    const timer = setTimeout(() => (showing = false), 5000);
    return () => clearTimeout(timer);
  });
</script>

{#if showing}
  <section class="card" aria-label="Draw for first turn">
    {#each game.draws as round, index (index)}
      {#if index > 0}<p class="soft">A tie, so again:</p>{/if}
      <ul>
        {#each round as { seat, face } (seat)}
          <li>
            <span class="tile" role="img" aria-label={spokenTiles([face])}>
              <RackTile {face} tileSet={game.setup.tileSet} />
            </span>
            <span class="clip">{nameOf(seat)}</span>
          </li>
        {/each}
      </ul>
    {/each}
    <p><strong>{nameOf(game.toMove)} starts</strong></p>
  </section>
{/if}

<style>
  section {
    position: absolute;
    top: 4%;
    left: 50%;
    width: max-content;
    max-width: 92%;
    padding: 0.6em 1em;
    font-size: max(0.85rem, 2.6cqmin);
    text-align: center;
    pointer-events: none;
    translate: -50%;
  }
  ul {
    display: flex;
    justify-content: center;
    gap: 0.75em;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    max-width: 5em;
  }
  .clip {
    max-width: 100%;
  }
  .tile {
    font-size: 2.6em;
    animation: turn-over 0.5s var(--settle);
  }
  @keyframes turn-over {
    from {
      transform: rotateY(90deg);
    }
  }
</style>
