<script lang="ts">
  import { onMount } from 'svelte';
  import type { View } from '../../../shared/scrabble/schemas.ts';
  import { BLANK } from '../../../shared/words/tile-sets.ts';
  import Tile from '../../board/Tile.svelte';
  import { t } from '../../locale/messages.ts';
  import type { NameOf } from '../../table/seats.ts';
  import RackTile from './RackTile.svelte';
  import { spokenTiles } from './wording.ts';

  /** Shows for a few seconds over the top of the board, and never gets in the way of a press. */
  const { game, nameOf }: { game: View; nameOf: NameOf } = $props();
  const { draws, toMove: starter } = $derived(game);
  const ROUND_MS = 800;
  const READING_MS = 4200;
  const winningFace = $derived(draws.at(-1)?.find(({ seat }) => seat === starter)?.face);

  let showing = $state(true);
  onMount(() => {
    const timer = setTimeout(() => (showing = false), draws.length * ROUND_MS + READING_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if showing}
  <section
    class="card"
    aria-label={t('Draw for first turn')}
    data-moment="draw"
    style:--decided="{draws.length * ROUND_MS + 200}ms"
  >
    {#each draws as round, index (index)}
      {const isLast = $derived(index === draws.length - 1)}
      <ul class={{ tied: !isLast }}>
        {#each round as { seat, face }, place (seat)}
          <li class={{ nearest: isLast && seat === starter }} style:--turns="{index * ROUND_MS + place * 130 + 300}ms">
            <span class="drawn" role="img" aria-label={spokenTiles([face])}>
              <span class="back"><Tile face="" /></span>
              <span class="front"><RackTile {face} tileSet={game.setup.tileSet} /></span>
            </span>
            <span class="clip">{nameOf(seat)}</span>
          </li>
        {/each}
      </ul>
      {#if !isLast}<p class="soft">{t('A tie, so again:')}</p>{/if}
    {/each}
    <p class="verdict">
      {winningFace === BLANK ? t('A blank comes before A.') : t('{face} is nearest to A.', { face: winningFace ?? '' })}
      <strong>{t('{name} starts', { name: nameOf(starter) })}</strong>
    </p>
  </section>
{/if}

<style>
  section {
    position: absolute;
    top: 4%;
    left: 50%;
    z-index: 2;
    width: max-content;
    max-width: 92%;
    padding: 1.1em 1.4em 0.7em;
    text-align: center;
    pointer-events: none;
    transform: translateX(-50%);
  }
  @supports (width: 1cqmin) {
    section {
      font-size: max(0.85rem, 2.6cqmin);
    }
  }
  ul {
    display: flex;
    justify-content: center;
    gap: 0.7em;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    min-width: 3.4em;
    max-width: 5.5em;
    font-weight: 800;
  }
  .clip {
    max-width: 100%;
  }
  .drawn {
    position: relative;
    display: grid;
    margin-bottom: 0.08em;
    font-size: 3.4em;
  }
  .tied .drawn {
    font-size: 1.8em;
  }
  .back,
  .front {
    grid-area: 1 / 1;
  }
  .back {
    transform: scaleX(0);
    animation: turn-away 0.16s var(--turns) ease-in backwards;
  }
  .front {
    animation: turn-up 0.2s calc(var(--turns) + 0.16s) ease-out backwards;
  }
  .nearest .drawn {
    transform: translateY(-0.08em) scale(1.15);
    animation: rise 0.3s var(--decided) var(--settle) backwards;
  }
  .nearest .drawn::before {
    position: absolute;
    inset: -0.05em;
    border-radius: 0.2em;
    background: var(--marker);
    box-shadow: 0 0 0.3em var(--marker);
    content: '';
  }
  .nearest .drawn::before,
  .verdict {
    animation: appear 0.3s var(--decided) backwards;
  }
  .soft {
    margin-bottom: 0.6em;
  }
  .verdict {
    margin-top: 0.3em;
  }
  strong {
    display: block;
    font-size: 1.5em;
    font-weight: 900;
  }
  @keyframes turn-away {
    from {
      transform: none;
    }
  }
  @keyframes turn-up {
    from {
      transform: scaleX(0);
    }
  }
  @keyframes rise {
    from {
      transform: none;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
