<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_POINTS } from '../../../shared/scrabble/constants.ts';
  import { splitWords } from '../../../shared/words/verdict.ts';
  import { t } from '../../locale/messages.ts';
  import type { NameOf } from '../../table/seats.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/form/Field.svelte';
  import Select from '../../ui/form/Select.svelte';
  import WordInput from '../../ui/form/WordInput.svelte';
  import type { Answers } from './challenge-flow.svelte.ts';

  interface Props {
    /** The play's words, as far as the board knows them. */
    known?: readonly string[];
    challengers?: readonly number[];
    /** The player, if the play is not on the sheet yet and its score would put it there. */
    unscored?: number | undefined;
    nameOf: NameOf;
    onjudge: (answers: Answers) => void;
    onclose: () => void;
  }

  const { known = [], challengers = [], unscored, nameOf, onjudge, onclose }: Props = $props();
  let line = $state(untrack(() => known.join(' ')));
  let by = $state(untrack(() => challengers[0] ?? 0));
  let score = $state('');
  const words = $derived(splitWords(line));
  const points = $derived(score.trim() === '' ? undefined : Number(score));

  const problem = $derived.by(() => {
    if (words.length === 0) return t('Type the words first.');
    const isScore = points === undefined || (Number.isInteger(points) && points >= 0 && points <= MAX_POINTS);
    return isScore ? undefined : t('Type the score as a number, such as 24, or leave it empty.');
  });

  function judge(event: SubmitEvent): void {
    event.preventDefault();
    onjudge({ by, words, points });
  }
</script>

<Dialog title={t('Challenge')} {onclose}>
  <form class="stack" onsubmit={judge}>
    <WordInput label={t('Every word of the play')} bind:line />
    {#if unscored !== undefined}
      <Field label={t('{name}’s score for it', { name: nameOf(unscored) })}>
        {#snippet children(id)}
          <input {id} type="text" inputmode="numeric" autocomplete="off" bind:value={score} />
        {/snippet}
      </Field>
      <p class="small soft">{t('This play is not on the sheet yet. With no score, its words are only judged.')}</p>
    {/if}
    {#if challengers.length > 1}
      <Select
        label={t('Challenged by')}
        value={by}
        choices={challengers.map((seat) => [seat, nameOf(seat)] as const)}
        onchange={(seat) => (by = seat)}
      />
    {/if}
    <Button submit look="primary" disabledBecause={problem}>{t('Judge')}</Button>
  </form>
</Dialog>
