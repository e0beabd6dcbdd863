<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { Companion } from '../../shared/bananagrams/companion/game.ts';
  import type { Options as RoundOptions } from '../../shared/bananagrams/companion/schemas.ts';
  import { optionsOf } from '../../shared/bananagrams/companion/setup.ts';
  import { isFinishedSolitaire } from '../../shared/bananagrams/companion/state.ts';
  import { BUNCH_SIZE } from '../../shared/words/tile-sets.ts';
  import { t } from '../locale/messages.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Options from './Options.svelte';
  import { whyNotPlay } from './setup.ts';
  import { answerStep, focusPrimary } from './steps.ts';

  const { client }: { client: TableClient<Companion> } = $props();
  const { game, table } = $derived(client);
  const last = $derived(game.rounds.at(-1));
  let nextOptions = $state.raw<RoundOptions | null>(null);
  let typed = $state('');
  const count = $derived(Number(typed));
  const isCount = $derived(Number.isInteger(count) && count >= 1 && count <= BUNCH_SIZE);

  function choose(): void {
    if (nextOptions) answerStep(client, { type: 'plan', options: nextOptions });
    nextOptions = null;
  }

  function countWords(event: SubmitEvent): void {
    event.preventDefault();
    answerStep(client, { type: 'count-words', count });
  }
</script>

{#if last && isFinishedSolitaire(last) && last.wordCount === null}
  <form class="one-row" onsubmit={countWords}>
    <input
      class="grow"
      type="text"
      inputmode="numeric"
      aria-label={t('Words in the grid')}
      placeholder={t('How many words? (optional)')}
      bind:value={typed}
    />
    <Button submit disabledBecause={isCount ? undefined : t('Type how many words the grid has.')}>{t('Save')}</Button>
  </form>
{/if}
<div class="choices" {@attach focusPrimary}>
  <Button onclick={() => (nextOptions = optionsOf(game.plan))}>{t('Change the way')}</Button>
  <Button look="primary" icon={Play} onclick={() => answerStep(client, { type: 'count-down' })}>
    {game.plan.way === 'cooperative' ? t('Begin') : t('Count down')}
  </Button>
</div>

{#if nextOptions}
  <Dialog title={t('The next round')} onclose={() => (nextOptions = null)}>
    <Options
      options={nextOptions}
      seats={table.seats.map((seat) => seat.options)}
      names={table.seats.map(({ name }) => name)}
      onchange={(next) => (nextOptions = next)}
    />
    {#snippet actions()}
      <Button
        look="primary"
        disabledBecause={nextOptions ? whyNotPlay(nextOptions, table.seats) : undefined}
        onclick={choose}
      >
        {t('Play this way')}
      </Button>
    {/snippet}
  </Dialog>
{/if}
