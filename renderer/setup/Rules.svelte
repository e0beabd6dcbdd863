<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import type { Kind } from '../../shared/games.ts';
  import type { TableView } from '../../shared/protocol/views.ts';
  import GuideDialog from '../frame/guide/GuideDialog.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { listName } from '../locale/names.ts';
  import { digitalGames, useGames } from '../table/game-page.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Choice from '../ui/form/Choice.svelte';
  import SettingCards from '../ui/form/SettingCards.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import type { ChosenOptions } from './chosen-options.ts';

  /** The one choice that matters, with the finer rules and the words one level down. */
  const { table, chosen, canArrange }: { table: TableView; chosen: ChosenOptions; canArrange: boolean } = $props();
  const host = useHost();
  const games = useGames();
  const page = $derived(games[table.kind]);
  let showing = $state<'more' | 'words' | 'guide' | null>(null);
  const close = (): void => void (showing = null);

  const optionsProps = $derived({
    options: chosen.of(),
    seats: table.seats.map(({ options }) => options),
    names: table.seats.map(({ name }) => name),
    onchange: (options: unknown) => void chosen.choose(options),
  });
</script>

<section class="card stack" aria-label={t('Rules')}>
  <fieldset class="stack" disabled={!canArrange}>
    {#if !page.isTableside}
      <Choice
        label={t('Game')}
        unlabelled
        value={table.kind}
        choices={digitalGames(games).map(({ kind, title }) => [kind, title] as const)}
        onchange={(kind: Kind) => void host.send({ type: 'set-game', table: table.id, kind, usual: true })}
      />
    {/if}
    <page.Options {...optionsProps} />
    <Button icon={Languages} onclick={() => (showing = 'words')}>
      {table.usesHouseWords
        ? t('Words: {name}', { name: listName(table.words.name) })
        : t('Words: {name}, no house words', { name: listName(table.words.name) })}
    </Button>
  </fieldset>
  <div class="row">
    {#if canArrange && page.loadMoreOptions}
      <Button icon={SlidersHorizontal} onclick={() => (showing = 'more')}>{t('More rules')}</Button>
    {/if}
    <Button icon={ScrollText} onclick={() => (showing = 'guide')}>{t('Read these rules')}</Button>
  </div>
</section>

{#if showing === 'guide'}
  <GuideDialog {table} topic="rules" onclose={close} />
{:else if showing}
  <Dialog title={showing === 'more' ? t('More rules') : t('Words')} onclose={close}>
    {#if showing === 'words'}
      <Lazy module={import('./Words.svelte')}>
        {#snippet children(Words)}<Words {table} />{/snippet}
      </Lazy>
    {:else if page.loadMoreOptions}
      <!-- Another device may change the game meanwhile. -->
      {#key page}
        <Lazy module={page.loadMoreOptions()}>
          {#snippet children(MoreOptions)}<SettingCards><MoreOptions {...optionsProps} /></SettingCards>{/snippet}
        </Lazy>
      {/key}
    {/if}
    {#snippet actions()}<Button look="primary" onclick={close}>{t('Done')}</Button>{/snippet}
  </Dialog>
{/if}

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  .row > :global(*) {
    flex: 1 1 auto;
    padding: 0 0.6rem;
  }
</style>
