<script lang="ts">
  import Tile from '../board/Tile.svelte';
  import { DIGITAL_KINDS, GAME_NAMES, type DigitalKind } from '../ui/game-names.ts';
  import GameButton from './GameButton.svelte';

  const { onchoose }: { onchoose: (kind: DigitalKind) => void } = $props();

  /** A little crossword for each game, four squares by three. */
  const PICTURES: Record<DigitalKind, string> = { scrabble: '.J..WORD.Y..', bananagrams: '..F.PEEL..W.' };
</script>

<section class="card stack" aria-labelledby="new-game">
  <h2 id="new-game">New game</h2>
  {#each DIGITAL_KINDS as kind (kind)}
    <GameButton name={GAME_NAMES[kind]} label="New game of {GAME_NAMES[kind].title}" onclick={() => onchoose(kind)}>
      <span class="picture {kind}" aria-hidden="true">
        {#each PICTURES[kind] as face, index (index)}
          {#if face === '.'}<i></i>{:else}<Tile {face} />{/if}
        {/each}
      </span>
    </GameButton>
  {/each}
</section>

<style>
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
