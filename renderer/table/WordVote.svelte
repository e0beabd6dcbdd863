<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import WordInput from '../ui/form/WordInput.svelte';
  import type { TableClient } from './client.svelte.ts';
  import { useGames } from './game-page.ts';
  import { hasSeveralPeople } from './seats.ts';

  interface Props {
    client: Pick<TableClient, 'table' | 'proposeWord'>;
    /** Who asks, where this device has more than one seat. */
    seat?: number | undefined;
    /** Those that the list has just been found to lack. */
    words?: readonly string[];
    onclose: () => void;
  }

  const { client, seat, words = [], onclose }: Props = $props();
  const { table } = $derived(client);
  const games = useGames();
  let word = $state(untrack(() => words[0] ?? ''));
  const whyNot = $derived(word.trim() === '' ? t('Type the word first.') : undefined);

  async function propose(forGood: boolean): Promise<void> {
    const { refusal } = await client.proposeWord({ word: word.trim(), forGood }, seat);
    if (!refusal) onclose();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void propose(false);
  }
</script>

<Dialog title={t('Add a word')} {onclose}>
  <form class="stack" onsubmit={submit}>
    <WordInput label={t('The word')} focused={words.length === 0} bind:line={word} />
    {#if words.length > 1}
      <div class="row" role="group" aria-label={t('Not in the list')}>
        {#each words as other (other)}
          <Button pressed={other === word} onclick={() => (word = other)}>{other}</Button>
        {/each}
      </div>
    {/if}
    <p class="soft">
      {#if !games[table.kind].isTableside}
        {hasSeveralPeople(table) ? t('Everyone at the table must agree.') : t('You alone decide.')}
      {/if}
      {t('A word added for good counts in the house’s later games too. A game with an added word counts as assisted.')}
    </p>
    <div class="row answers">
      <Button disabledBecause={whyNot} onclick={() => void propose(true)}>{t('For good')}</Button>
      <Button submit look="primary" disabledBecause={whyNot}>{t('For this game')}</Button>
    </div>
  </form>
</Dialog>

<style>
  .answers > :global(button) {
    flex: auto;
  }
</style>
