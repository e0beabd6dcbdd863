<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { useLookUp } from '../table/look-up.svelte.ts';
  import Button from '../ui/Button.svelte';

  interface Props {
    line: number;
    lines: number;
    /** What the turn spells, where that is known. */
    words: readonly string[];
    onturn: (line: number) => void;
  }

  /** Which turn of the sheet is on the line, and the way to those either side of it. */
  const { line, lines, words, onturn }: Props = $props();
  const lookUp = useLookUp();
</script>

<div>
  <Button
    icon={ChevronLeft}
    label="Previous turn"
    shortcut="ArrowUp"
    disabledBecause={line === 0 ? 'This is the first turn.' : undefined}
    onclick={() => onturn(line - 1)}
  />
  <strong class="small">Turn {line + 1} of {lines}</strong>
  <Button
    icon={ChevronRight}
    label="Next turn"
    shortcut="ArrowDown"
    disabledBecause={line + 1 < lines ? undefined : 'This is the last turn.'}
    onclick={() => onturn(line + 1)}
  />
  {#if words.length > 0 && lookUp.isOpen}
    <Button look="tool" icon={BookOpen} onclick={() => lookUp.show(words)}>Meaning</Button>
  {/if}
</div>

<style>
  /* In the columns of the tools beneath, so that the arrows stay put from turn to turn. */
  div {
    display: grid;
    grid-template-columns: auto 1fr auto calc((100% - 0.9rem) / 4);
    align-items: center;
    gap: 0.3rem;
    text-align: center;
  }
</style>
