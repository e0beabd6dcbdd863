<script lang="ts">
  import { untrack } from 'svelte';
  import { splitWords } from '../../../shared/words/verdict.ts';
  import type { NameOf } from '../../table/seats.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Select from '../../ui/form/Select.svelte';
  import WordInput from '../../ui/form/WordInput.svelte';

  interface Props {
    /** The play's words, as far as the board knows them. */
    known: readonly string[];
    challengers: readonly number[];
    nameOf: NameOf;
    onjudge: (by: number, words: string[]) => void;
    onclose: () => void;
  }

  const { known, challengers, nameOf, onjudge, onclose }: Props = $props();
  let line = $state(untrack(() => known.join(' ')));
  let by = $state(untrack(() => challengers[0] ?? 0));
  const words = $derived(splitWords(line));

  function judge(event: SubmitEvent): void {
    event.preventDefault();
    onjudge(by, words);
  }
</script>

<Dialog title="Challenge" {onclose}>
  <form class="stack" onsubmit={judge}>
    <WordInput label="Every word of the play" bind:line />
    {#if challengers.length > 1}
      <Select
        label="Challenged by"
        value={by}
        choices={challengers.map((seat) => [seat, nameOf(seat)] as const)}
        onchange={(seat) => (by = seat)}
      />
    {/if}
    <Button submit look="primary" disabledBecause={words.length === 0 ? 'Type the words first.' : undefined}>
      Judge
    </Button>
  </form>
</Dialog>
