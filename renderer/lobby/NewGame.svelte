<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Tile from '../board/Tile.svelte';
  import { DIGITAL_KINDS, GAME_NAMES, type DigitalKind } from '../ui/game-names.ts';

  const { onchoose }: { onchoose: (kind: DigitalKind) => void } = $props();

  /** A little crossword for each game, four squares by three. */
  const PICTURES: Record<DigitalKind, string> = { scrabble: '.J..WORD.Y..', bananagrams: '..F.PEEL..W.' };
</script>

<section class="card stack" aria-labelledby="new-game">
  <h2 id="new-game">New game</h2>
  {#each DIGITAL_KINDS as kind (kind)}
    {const { title, blurb } = $derived(GAME_NAMES[kind])}
    <button aria-label="New game of {title}" onclick={() => onchoose(kind)}>
      <span class="picture {kind}" aria-hidden="true">
        {#each PICTURES[kind] as face, index (index)}
          {#if face === '.'}<i></i>{:else}<Tile {face} />{/if}
        {/each}
      </span>
      <span><strong>{title}</strong> <span class="small soft">{blurb}</span></span>
      <ChevronRight />
    </button>
  {/each}
</section>

<style>
  button {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: clamp(0.5rem, 2.5vw, 1rem);
    padding: 0.6rem;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    box-shadow: 0 2px 0 var(--line);
    text-align: left;
    transition: background 0.15s;
  }
  button:hover {
    background: var(--accent-wash);
  }
  strong {
    display: block;
    font-size: 1.25rem;
  }
  .picture {
    display: grid;
    grid: repeat(3, 1em) / repeat(4, 1em);
    padding: 0.25em;
    border-radius: 0.35em;
    background: var(--felt);
    font-size: clamp(1.15rem, 5.5vw, 1.9rem);
  }
  .scrabble i {
    margin: 0.04em;
    border-radius: 0.12em;
    background: var(--square);
  }
  .scrabble i:first-child {
    background: var(--triple-word);
  }
  .scrabble i:nth-child(4) {
    background: var(--triple-letter);
  }
  .scrabble i:nth-child(11) {
    background: var(--double-word);
  }
</style>
