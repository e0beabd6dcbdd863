<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { GameListing } from '../../shared/protocol/history.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goToTable } from '../link/route.svelte.ts';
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
  const which = $derived(`${describeGame(game)} with ${listed(game.seats.map(({ name }) => name))}`);
  const toTable = (): void => goToTable(game.id);

  function remove(): void {
    const table = game.id;
    askToConfirm({
      title: 'Delete this game?',
      text: `${which} will be gone for good, with its result and any record set in it.`,
      yes: 'Delete',
      onyes: () => void host.send({ type: 'delete-table', table }).then(ondeleted),
    });
  }
</script>

{#if !game.finished}
  <Button look="primary" label="Resume: {which}" onclick={toTable}>Resume</Button>
{:else if offersResult}
  <Button onclick={toTable}>Open the result</Button>
{/if}
{#if host.view?.house.you.owner}<Button look="quiet" icon={Trash} label="Delete: {which}" onclick={remove} />{/if}
