<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Handshake from '@lucide/svelte/icons/handshake';
  import LogOut from '@lucide/svelte/icons/log-out';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import { isRace } from '../../../shared/bananagrams/setup.ts';
  import TableMenu from '../../frame/TableMenu.svelte';
  import { t } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { askToConfirm } from '../../ui/dialogs.svelte.ts';
  import type { LocalPlayer } from './player.svelte.ts';

  const { client, player }: { client: TableClient<Bananagrams>; player: LocalPlayer } = $props();
  const { game, table, nameOf } = $derived(client);
  const { way, rounds } = $derived(game.rules);
  const absent = $derived(table.seats.flatMap(({ here }, seat) => (here || game.players[seat]?.out ? [] : [seat])));

  function leave(): void {
    const text = isRace(way) ? t('Your tiles go back in the bunch, and the others play on.') : t('The others play on.');
    askToConfirm({ title: t('Leave this game?'), text, yes: t('Leave'), onyes: () => player.send({ type: 'leave' }) });
  }
</script>

<TableMenu {client} seat={player.seat}>
  {#snippet children(then)}
    {#if player.seat !== undefined}
      {#if way === 'solitaire' && game.phase === 'playing'}
        <Button icon={Flag} onclick={then(() => player.giveUp())}>{t('Give up')}</Button>
      {/if}
      {#if way !== 'solitaire' || rounds > 1}
        <Button icon={way === 'solitaire' ? LogOut : Handshake} onclick={then(() => player.endGame())}>
          {t('End game')}
        </Button>
      {/if}
    {/if}
  {/snippet}
  {#snippet more(then)}
    {#if player.seat !== undefined && table.seats.length > 1}
      <Button icon={LogOut} onclick={then(leave)}>{t('Leave')}</Button>
      {#each absent as seat (seat)}
        <Button icon={UserMinus} onclick={then(() => client.propose({ type: 'remove', seat }, player.seat))}>
          {t('Remove {name}', { name: nameOf(seat) })}
        </Button>
      {/each}
    {/if}
  {/snippet}
</TableMenu>
