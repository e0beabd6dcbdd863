<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { TableView } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Banner from '../ui/Banner.svelte';
  import Button from '../ui/Button.svelte';
  import { askToConfirm } from '../ui/dialogs.svelte.ts';
  import { useGames } from './game-page.ts';

  /** What the table can do about a player whom the owner has removed from the house. */
  const { table, seat, onwait }: { table: TableView; seat: number; onwait: () => void } = $props();
  const host = useHost();
  const games = useGames();
  const name = $derived(table.seats[seat]?.name ?? '');
  const level = $derived(table.levels.length > 0 ? games[table.kind].computers?.usualLevel : undefined);
  /** On a phone the buttons must share one row, or the banner would reach the board. */
  const narrow = new MediaQuery('(max-width: 599px), (max-height: 500px)');

  function playOn(): void {
    const command = { type: 'drop-seat', table: table.id, seat } as const;
    askToConfirm({
      title: t('Play on without {name}?', { name }),
      text: t('It counts as if {name} had left the game, which ends if too few players are left.', { name }),
      yes: t('Play on'),
      onyes: () => void host.send(command, ['not-your-seat', 'game-over']),
    });
  }
</script>

{#snippet answer(label: string, short: string, onclick: () => void, look?: 'primary')}
  <Button {label} {look} {onclick}>{narrow.current ? short : label}</Button>
{/snippet}

<Banner label={t('An empty seat')}>
  {t('{name} has been removed from the house.', { name })}
  {#snippet actions()}
    {@render answer(t('Wait a minute'), t('Wait'), onwait)}
    {@render answer(t('Play on without {name}', { name }), t('Play on'), playOn)}
    {#if level}
      {const command = $derived({ type: 'hand-to-computer', table: table.id, seat, level } as const)}
      {@render answer(t('Let a computer play'), t('Computer'), () => void host.send(command), 'primary')}
    {/if}
  {/snippet}
</Banner>
