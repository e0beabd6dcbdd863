<script lang="ts" generics="Asked extends Question">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import type { Snippet } from 'svelte';
  import type { Result } from '../../shared/base/result.ts';
  import type { AnswerTo, Question } from '../../shared/protocol/questions.ts';
  import type { Refusal } from '../../shared/protocol/refusals.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { describeRefusal } from '../ui/refusals.ts';

  interface Props {
    question: Asked;
    /** For an answer that fills the page: the old one stays until the new one has come. */
    wholePage?: boolean;
    children: Snippet<[answer: AnswerTo<Asked>]>;
  }

  /** Asks the host, and again whenever the question changes. It shows the wait, the refusal or the answer. */
  const { question, wholePage = false, children }: Props = $props();
  const host = useHost();
  let answer = $state.raw<Result<AnswerTo<Asked>, Refusal>>();

  $effect.pre(() => {
    let wanted = true;
    if (!wholePage) answer = undefined;
    void host.ask(question).then((given) => wanted && (answer = given));
    return () => (wanted = false);
  });
</script>

{#if answer?.ok}
  {@render children(answer.value)}
{:else if answer}
  <p class={['one-row full-width refusal', { card: wholePage }]} role="alert">
    <CircleAlert size="1.25em" />{describeRefusal(answer.refusal)}
  </p>
{:else}
  <p class={['soft full-width', { card: wholePage }]}>
    {host.online ? t('Looking it up…') : t('Waiting for the host…')}
  </p>
{/if}

<style>
  .card {
    padding: 1.25rem;
  }
  .refusal {
    color: var(--bad);
    font-weight: 700;
  }
  /* Late, so that it does not flash by. */
  .soft {
    animation: reveal 0s 0.3s backwards;
  }
</style>
