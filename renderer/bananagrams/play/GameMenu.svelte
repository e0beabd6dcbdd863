<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Handshake from '@lucide/svelte/icons/handshake';
  import LogOut from '@lucide/svelte/icons/log-out';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import type { Command } from '../../../shared/bananagrams/schemas.ts';
  import { isRace } from '../../../shared/bananagrams/setup.ts';
  import TableMenu from '../../frame/TableMenu.svelte';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { askToConfirm } from '../../ui/dialogs.svelte.ts';
  import { describeStop } from '../common/wording.ts';
  import type { LocalPlayer } from './player.svelte.ts';

  const { client, player }: { client: TableClient<Bananagrams>; player: LocalPlayer } = $props();
  const { game, table, nameOf } = $derived(client);
  const { way, rounds } = $derived(game.rules);
  const absent = $derived(table.seats.flatMap(({ here }, seat) => (here || game.players[seat]?.out ? [] : [seat])));

  function confirmAndSend(command: Command, title: string, text: string, yes: string): void {
    askToConfirm({ title, text, yes, onyes: () => player.send(command) });
  }

  function stop(): void {
    const onyes = (): void => client.propose({ type: 'stop' }, player.seat);
    if (game.players.filter(({ out }, seat) => !out && table.seats[seat]?.computer === null).length > 1) onyes();
    else askToConfirm({ title: 'End the game?', text: `${describeStop(game)}.`, yes: 'End it', onyes });
  }
</script>

<TableMenu {client} seat={player.seat}>
  {#snippet children(then)}
    {#if player.seat !== undefined && way === 'solitaire'}
      {#if game.phase === 'playing'}
        <Button
          icon={Flag}
          onclick={then(() =>
            confirmAndSend({ type: 'give-up' }, 'Give up?', 'You see how far you got. It sets no record.', 'Give up'),
          )}
        >
          Give up
        </Button>
      {/if}
      {#if rounds > 1}<Button icon={LogOut} onclick={then(stop)}>End game</Button>{/if}
    {:else if player.seat !== undefined}
      <Button icon={Handshake} onclick={then(stop)}>End game</Button>
    {/if}
  {/snippet}
  {#snippet more(then)}
    {#if player.seat !== undefined && way !== 'solitaire'}
      {#if table.seats.length > 1}
        {const text = $derived(
          isRace(way) ? 'Your tiles go back in the bunch, and the others play on.' : 'The others play on.',
        )}
        <Button
          icon={LogOut}
          onclick={then(() => confirmAndSend({ type: 'leave' }, 'Leave this game?', text, 'Leave'))}
        >
          Leave
        </Button>
      {/if}
      {#each absent as seat (seat)}
        <Button icon={UserMinus} onclick={then(() => client.propose({ type: 'remove', seat }, player.seat))}>
          Remove {nameOf(seat)}
        </Button>
      {/each}
    {/if}
  {/snippet}
</TableMenu>
