<script lang="ts">
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
  import { t } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { ChallengeFlow } from './challenge-flow.svelte.ts';
  import ChallengeDialog from './ChallengeDialog.svelte';
  import WordsVerdict from './WordsVerdict.svelte';

  /** The dialogs of a challenge that is under way. */
  const { client, challenge }: { client: TableClient<Scorekeeper>; challenge: ChallengeFlow } = $props();
  const { game, table, nameOf } = $derived(client);
  const { step } = $derived(challenge);
  const onclose = (): void => void (challenge.step = null);
</script>

{#if step?.name === 'asking'}
  <ChallengeDialog
    known={step.known}
    challengers={step.challengers}
    unscored={step.unscored}
    {nameOf}
    onjudge={(answers) => void challenge.answer(step, answers)}
    {onclose}
  />
{:else if step?.name === 'words-only'}
  <WordsVerdict
    words={step.words}
    language={table.words.language}
    at={{ table: table.id, list: table.list ?? undefined, naming: game.setup.rules.nameBadWords }}
    {onclose}
  />
{:else if step}
  <Dialog title={t('What does the table say?')} {onclose}>
    <p>{t('These tiles have no word list here. Look the words up in your own dictionary, and give the verdict.')}</p>
    {#snippet actions()}
      <Button onclick={() => challenge.giveOwnVerdict(false)}>{t('Not valid')}</Button>
      <Button onclick={() => challenge.giveOwnVerdict(true)}>{t('Valid')}</Button>
    {/snippet}
  </Dialog>
{/if}
