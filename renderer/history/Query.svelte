<script lang="ts" generics="Question extends HistoryQuestion">
  import { untrack, type Snippet } from 'svelte';
  import type { Result } from '../../shared/base/result.ts';
  import type { HistoryAnswers, HistoryQuestion } from '../../shared/protocol/history.ts';
  import type { Refusal } from '../../shared/protocol/refusals.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { describeRefusal } from '../ui/refusals.ts';

  type Value = HistoryAnswers[Question['about']];

  /** Asks the host, and again whenever the question changes. The old answer stays until the new one has come. */
  const { question, children }: { question: Question; children: Snippet<[Value]> } = $props();
  const host = useHost();
  let answer = $state.raw<Result<Value, Refusal>>();

  $effect(() => {
    let wanted = true;
    const asked = question;
    void untrack(() => host.ask(asked)).then((given) => wanted && (answer = given));
    return () => (wanted = false);
  });
</script>

{#if answer?.ok}
  {@render children(answer.value)}
{:else}
  <p class={['card', { waiting: !answer }]} role="status">
    {answer ? describeRefusal(answer.refusal) : 'Looking it up…'}
  </p>
{/if}

<style>
  p {
    grid-column: 1 / -1;
    padding: 1.25rem;
  }
  /* Late, so that it does not flash by. */
  .waiting {
    animation: reveal 0s 0.3s backwards;
  }
</style>
