<script lang="ts">
  import BookLock from '@lucide/svelte/icons/book-lock';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goToTable } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { useGames } from '../table/game-page.ts';
  import Button from '../ui/Button.svelte';
  import { listed } from '../ui/format.ts';
  import { describeRefusal } from '../ui/refusals.ts';

  const host = useHost();
  const games = useGames();
  const game = $derived(host.view?.house.shutBy);
</script>

<div class="stack">
  <BookLock size="2.5rem" />
  <p><strong>{t('The dictionary is shut.')}</strong></p>
  {#if game && game.table !== host.view?.watching}
    {const { table, kind, others } = $derived(game)}
    <p class="soft">
      {#if others.length > 0}
        {t('Your game of {title} with {names} allows no look-ups.', {
          title: games[kind].title,
          names: listed(others),
        })}
      {:else}
        {t('Your game of {title} allows no look-ups.', { title: games[kind].title })}
      {/if}
      {t('The dictionary opens when you finish or leave it.')}
    </p>
    <Button look="primary" onclick={() => goToTable(table)}>{t('Go to the game')}</Button>
  {:else}
    <p class="soft">{describeRefusal({ code: 'dictionary-shut' })}</p>
  {/if}
</div>

<style>
  div {
    justify-items: center;
    gap: 0.4rem;
    max-width: 26rem;
    margin: auto;
    padding: 1rem 0;
    text-align: center;
  }
</style>
