<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { makeCoordinate } from '../../shared/scrabble/board.ts';
  import type { Candidate } from '../../shared/scrabble/scorekeeper/entry-line.ts';
  import Button from '../ui/Button.svelte';

  interface Props {
    places: readonly Candidate[];
    choice: number;
    onchoose: (choice: number) => void;
  }

  /** Where the typed word fits, a few at a time. */
  const { places, choice, onchoose }: Props = $props();
  const SHOWN = 4;
  const first = $derived(choice - (choice % SHOWN));
</script>

<div role="group" aria-label="Places where it fits">
  {#each places.slice(first, first + SHOWN) as { at, score }, index (first + index)}
    {const Arrow = $derived(at.direction === 'across' ? ArrowRight : ArrowDown)}
    <Button
      label="{score.total} {makeCoordinate(at)} {at.direction}"
      pressed={first + index === choice}
      onclick={() => onchoose(first + index)}
    >
      <strong>{score.total}</strong>
      <span>{makeCoordinate(at)}<Arrow size="1em" strokeWidth={3} /></span>
    </Button>
  {/each}
  {#if places.length > SHOWN}
    <Button
      look="quiet"
      shortcut="ArrowDown"
      onclick={() => onchoose(first + SHOWN < places.length ? first + SHOWN : 0)}
    >
      <strong>More</strong>
      <span>{choice + 1} of {places.length}</span>
    </Button>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.25rem;
  }
  div > :global(button) {
    padding: 0;
  }
  span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.1em;
    color: var(--ink-soft);
    font-size: 0.72rem;
    line-height: 1.1;
  }
</style>
