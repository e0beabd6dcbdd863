<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import type { Companion } from '../../shared/bananagrams/companion/game.ts';
  import type { Inspection } from '../../shared/bananagrams/companion/schemas.ts';
  import { splitWords } from '../../shared/words/verdict.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import Button from '../ui/Button.svelte';
  import WordInput from '../ui/WordInput.svelte';
  import { answerStep, focusPrimary } from './steps.ts';

  const { client, inspection }: { client: TableClient<Companion>; inspection: Inspection } = $props();
  let line = $state('');
  const hasDoubts = $derived(splitWords(line).length > 0);
  const pass = (): void => answerStep(client, { type: 'pass' });
  const fail = (): void => answerStep(client, { type: 'rotten' });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    answerStep(client, hasDoubts ? { type: 'judge', line } : { type: 'pass' });
  }
</script>

{#if inspection.verdict}
  {const { good } = $derived(inspection.verdict)}
  <div class="choices" {@attach focusPrimary}>
    <Button onclick={good ? fail : pass}>{good ? 'Rotten anyway' : 'Allow it anyway'}</Button>
    <Button look="primary" onclick={good ? pass : fail}>{good ? 'The grid is good' : 'Rotten banana'}</Button>
  </div>
{:else}
  <form class="stack" onsubmit={submit}>
    <WordInput label="Doubtful words, if any" bind:line />
    <div class="choices">
      <Button onclick={fail}>Rotten banana</Button>
      <Button submit look="primary" icon={hasDoubts ? Gavel : undefined}>{hasDoubts ? 'Judge' : 'No doubts'}</Button>
    </div>
  </form>
{/if}
