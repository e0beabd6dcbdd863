<script lang="ts" generics="Asked extends DictionaryQuestion">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import type { Snippet } from 'svelte';
  import type { DictionaryQuestion } from '../../shared/protocol/dictionary.ts';
  import type { AnswerTo } from '../../shared/protocol/questions.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { describeRefusal } from '../ui/refusals.ts';

  /** Puts a question to the dictionary, and shows the wait, the refusal or the answer. */
  const { question, children }: { question: Asked; children: Snippet<[answer: AnswerTo<Asked>]> } = $props();
  const host = useHost();
  const pending = $derived(host.ask(question));
</script>

{#await pending}
  <p class="soft">{host.online ? 'Looking…' : 'Waiting for the host…'}</p>
{:then answer}
  {#if answer.ok}
    {@render children(answer.value)}
  {:else}
    <p class="refusal" role="alert"><CircleAlert size="1.25em" /> {describeRefusal(answer.refusal)}</p>
  {/if}
{/await}

<style>
  .refusal {
    display: flex;
    gap: 0.5rem;
    color: var(--bad);
    font-weight: 700;
  }
</style>
