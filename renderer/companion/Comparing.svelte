<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Companion } from '../../shared/bananagrams/companion/game.ts';
  import type { Comparison } from '../../shared/bananagrams/companion/schemas.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import WordInput from '../ui/WordInput.svelte';
  import { answerStep } from './steps.ts';

  const { client, comparison }: { client: TableClient<Companion>; comparison: Comparison } = $props();
  const { contenders } = $derived(comparison);
  const typed = $state<string[]>([]);

  /** Enter goes on to the next player's line, and compares after the last. */
  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const fields = [...event.currentTarget.querySelectorAll('input')];
    const next = fields.find((_, index) => fields[index - 1] === document.activeElement);
    if (next) next.focus();
    else answerStep(client, { type: 'compare', lines: contenders.map((_, index) => typed[index] ?? '') });
  }
</script>

<form class="stack" onsubmit={submit}>
  <div class="stack entries">
    {#each contenders as seat, index (seat)}
      {const name = $derived(client.nameOf(seat))}
      <div class="line">
        <Avatar {name} colour={client.table.seats[seat]?.colour ?? 0} />
        <WordInput
          label="{name}’s longest words"
          focused={index === 0}
          bind:line={() => typed[index] ?? '', (line) => (typed[index] = line)}
        />
        <Button
          look="tool"
          icon={Trophy}
          label="{name} wins"
          onclick={() => answerStep(client, { type: 'award', seats: [seat] })}
        >
          Wins
        </Button>
      </div>
    {/each}
  </div>
  <div class="choices">
    <Button onclick={() => answerStep(client, { type: 'award', seats: comparison.why === 'tie' ? contenders : [] })}>
      {comparison.why === 'tie' ? 'Share the win' : 'Nobody wins'}
    </Button>
    <Button submit look="primary">Compare</Button>
  </div>
</form>

<style>
  .entries {
    gap: 0.4rem;
    max-height: 30dvh;
    margin: -5px;
    padding: 5px;
    overflow-y: auto;
    font-size: 0.85em;
  }
</style>
