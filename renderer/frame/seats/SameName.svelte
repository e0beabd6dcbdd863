<script lang="ts">
  import type { TableView } from '../../../shared/protocol/views.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';

  interface Props {
    table: TableView;
    seat: number;
    onkeep: () => void;
  }

  /** The host has numbered this seat's name, since the table already had one like it. This asks for a better one. */
  const { table, seat, onkeep }: Props = $props();
  const host = useHost();
  const numbered = $derived(table.seats[seat]?.name ?? '');
  let name = $state('');

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    void host.send({ type: 'name-seat', table: table.id, seat, name });
    // A namesake on their own phone would otherwise be taken for the other one again at the next table.
    const hasOwnDevice = table.seats.filter(({ device }) => device === host.view?.house.you.id).length === 1;
    if (hasOwnDevice) void host.send({ type: 'rename', name }, ['bad-name']);
    name = '';
  }
</script>

<Banner label={t('The same name')}>
  {t('Two players are called {name}. Choose a name that tells them apart.', { name: numbered.replace(/ \d$/, '') })}
  {#snippet actions()}
    <form class="row" onsubmit={rename}>
      <input
        type="text"
        aria-label={t('Another name')}
        placeholder={t('Another name')}
        autocomplete="off"
        bind:value={name}
      />
      <Button onclick={onkeep}>{t('Keep {name}', { name: numbered })}</Button>
      <Button submit look="primary" disabledBecause={name.trim() === '' ? t('Type a name first.') : undefined}>
        {t('Use this name')}
      </Button>
    </form>
  {/snippet}
</Banner>

<style>
  form {
    justify-content: flex-end;
  }
  input {
    flex: 1 1 100%;
  }
</style>
