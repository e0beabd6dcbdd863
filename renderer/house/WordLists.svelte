<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { LobbyView, WordListSummary } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { plural, t } from '../locale/messages.ts';
  import { listName } from '../locale/names.ts';
  import Button from '../ui/Button.svelte';
  import { askToConfirm } from '../ui/dialogs.svelte.ts';
  import { listChoices } from '../ui/form/choices.ts';
  import Choice from '../ui/form/Choice.svelte';

  const { lobby }: { lobby: LobbyView } = $props();
  const host = useHost();
  const lists = $derived(lobby.lists.filter(({ words }) => words !== 0));
  const TILES = {
    english: t('English tiles'),
    french: t('French tiles'),
    spanish: t('Spanish tiles'),
    german: t('German tiles'),
  };

  function remove({ id, name }: WordListSummary): void {
    askToConfirm({
      title: t('Delete {name}?', { name }),
      text: t('No new game can choose it. Games that began with it keep it.'),
      yes: t('Delete'),
      onyes: () => void host.send({ type: 'delete-list', list: id }),
    });
  }
</script>

<section class="card stack" aria-labelledby="lists">
  <h2 id="lists">{t('The house’s lists')}</h2>
  <ul class="stack">
    {#each lists as list (list.id)}
      <li class="one-row list" aria-label={listName(list.name)}>
        <div class="grow">
          <p class="clip"><strong>{listName(list.name)}</strong></p>
          <p class="small soft">
            {TILES[list.language]} · {list.words === null
              ? t('built in')
              : plural(list.words, '{count} word', '{count} words')}
          </p>
        </div>
        {#if list.imported}
          <Button
            look="quiet"
            icon={Trash}
            label={t('Delete {name}', { name: list.name })}
            onclick={() => remove(list)}
          />
        {/if}
      </li>
    {/each}
  </ul>
  <Choice
    label={t('New games use')}
    value={lobby.usualList}
    choices={listChoices(lists)}
    onchange={(list) => void host.send({ type: 'set-usual-list', list })}
  />
  <p class="small soft">
    {t('The built-in lists are not the official tournament ones. Any table can choose another list.')}
  </p>
</section>

<style>
  /* Like the spine of a book. */
  .list {
    padding: 0.45rem 0.4rem 0.45rem 0.75rem;
    border-left: 0.6rem solid var(--accent);
    border-radius: 4px 12px 12px 4px;
    background: var(--paper-sunk);
  }
</style>
