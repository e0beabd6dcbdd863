<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { GameListing } from '../../shared/protocol/history.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goToTable } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import { askToConfirm } from '../ui/dialogs.svelte.ts';
  import { listed } from '../ui/format.ts';
  import { useWording } from './wording.ts';

  interface Props {
    game: GameListing;
    /** A finished game's table has its result, its review and its record. */
    offersResult?: boolean;
    ondeleted: () => void;
  }

  const { game, offersResult = false, ondeleted }: Props = $props();
  const { describeGame } = useWording();
  const host = useHost();
  const which = $derived(
    t('{title} with {names}', { title: describeGame(game), names: listed(game.seats.map(({ name }) => name)) }),
  );
  const toTable = (): void => goToTable(game.id);

  function remove(): void {
    const table = game.id;
    askToConfirm({
      title: t('Delete this game?'),
      text: t('{which} will be gone for good, with its result and any record set in it.', { which }),
      yes: t('Delete'),
      onyes: () => void host.send({ type: 'delete-table', table }).then(ondeleted),
    });
  }
</script>

{#if !game.finished}
  <Button look="primary" label={t('Resume: {which}', { which })} onclick={toTable}>{t('Resume')}</Button>
{:else if offersResult}
  <Button onclick={toTable}>{t('Open the result')}</Button>
{/if}
{#if host.view?.house.you.owner}
  <Button look="quiet" icon={Trash} label={t('Delete: {which}', { which })} onclick={remove} />
{/if}
