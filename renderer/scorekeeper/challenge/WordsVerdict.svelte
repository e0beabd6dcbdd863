<script lang="ts">
  import { untrack } from 'svelte';
  import type { QuestionAbout } from '../../../shared/protocol/questions.ts';
  import type { Language } from '../../../shared/words/alphabet.ts';
  import Verdict from '../../frame/Verdict.svelte';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { describeRefusal } from '../../ui/refusals.ts';
  import { playSound } from '../../ui/sounds.ts';

  interface Props {
    words: readonly string[];
    language: Language;
    /** Away from a table, the house's usual list judges, and names no word. */
    at?: Pick<QuestionAbout<'judge'>, 'table' | 'list' | 'naming'>;
    onclose: () => void;
  }

  /** The verdict on a play that is on no sheet. It changes no score. */
  const { words, language, at, onclose }: Props = $props();
  const host = useHost();
  const answer = untrack(() => host.ask({ about: 'judge', line: words.join(' '), naming: false, ...at }));
  void answer.then((ruling) => playSound(ruling.ok && ruling.value.good ? 'turn' : 'refusal'));
</script>

<Dialog title={t('Challenge')} wide {onclose}>
  {#await answer}
    <p>{host.online ? t('Asking the judge…') : t('The judge is on the host, which cannot be reached just now.')}</p>
  {:then ruling}
    {#if ruling.ok}
      <div><Verdict {language} words={ruling.value.words} good={ruling.value.good} named={ruling.value.named} /></div>
    {:else}
      <p role="status">{describeRefusal(ruling.refusal)}</p>
    {/if}
  {/await}
  {#snippet actions()}<Button look="primary" onclick={onclose}>{t('OK')}</Button>{/snippet}
</Dialog>

<style>
  div {
    position: relative;
    height: min(26rem, 100dvh - 11rem);
    border-radius: var(--radius);
  }
</style>
