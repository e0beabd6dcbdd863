<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import BookA from '@lucide/svelte/icons/book-a';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Settings from '@lucide/svelte/icons/settings';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { HouseView, LobbyView, TableSummary } from '../../shared/protocol/views.ts';
  import Page from '../frame/Page.svelte';
  import { openRecord } from '../link/files.ts';
  import { housePath, isVisiting, navigate } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { useGames } from '../table/game-page.ts';
  import { seatAwaiting } from '../table/seats.ts';
  import Button from '../ui/Button.svelte';
  import { dialogs } from '../ui/dialogs.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Doors from './Doors.svelte';
  import Greeting from './Greeting.svelte';
  import PlayAgain from './PlayAgain.svelte';
  import TableList from './TableList.svelte';
  import TodaysPuzzles from './TodaysPuzzles.svelte';

  const { house, lobby }: { house: HouseView; lobby: LobbyView } = $props();
  const games = useGames();
  const { you } = $derived(house);
  let showing = $state<'you' | 'settings' | 'more' | null>(null);
  const close = (): void => void (showing = null);

  const isMine = (table: TableSummary): boolean =>
    table.seats.some(({ device }) => device === you.id) || seatAwaiting(table, you) >= 0;
  // The host lists them by their last move, which on a busy night would shuffle them under a finger.
  const unfinished = $derived(
    lobby.tables.filter(({ status }) => status !== 'ended').sort((a, b) => b.playedAt - a.playedAt || b.id - a.id),
  );
  // Nobody needs a phone to sit down beside a real board.
  const wantsPlayers = ({ kind, status }: TableSummary): boolean => status === 'gathering' && !games[kind].isTableside;
  const joinable = $derived(unfinished.filter((table) => !isMine(table) && wantsPlayers(table)));
  const underWay = $derived(unfinished.filter((table) => !isMine(table) && !wantsPlayers(table)));
  const finished = $derived(lobby.tables.filter(({ status }) => status === 'ended'));

  function drop(event: DragEvent): void {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    // The dialog that opens records takes its own drops.
    if (file && dialogs.open.length === 0 && !isVisiting()) void openRecord(file);
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={drop} />

{#snippet navButton(icon: LucideIcon, title: string, path: string)}
  <Button {icon} onclick={() => navigate(housePath(path))}>{title}</Button>
{/snippet}

<Page>
  {#snippet heading()}
    {#if isVisiting()}<Button icon={ArrowLeft} label={t('Back to my house')} onclick={() => navigate('/')} />{/if}
    <Greeting {house} onface={() => (showing = 'you')} />
    <Button icon={Settings} label={t('Settings')} onclick={() => (showing = 'settings')} />
  {/snippet}

  <div class="stack full-width home">
    <TableList title={t('Your games')} tables={unfinished.filter(isMine)} {you} most={3} />
    <TableList title={t('Join a game')} tables={joinable} {you} most={2} />
    <div class="auto-columns quick" style:--column="18rem"><PlayAgain {lobby} /><TodaysPuzzles {lobby} {you} /></div>
    <Doors {house} {lobby} />
    <nav class="big-buttons" aria-label={t('Around the house')}>
      {@render navButton(GraduationCap, t('How to play'), '/learn')}
      {@render navButton(BookA, t('Dictionary'), '/dictionary')}
      {@render navButton(Trophy, t('History'), '/history')}
      {#if !isVisiting()}<Button icon={Ellipsis} onclick={() => (showing = 'more')}>{t('More')}</Button>{/if}
    </nav>
    {#if lobby.owner?.unreadable.length}
      {const { unreadable } = $derived(lobby.owner)}
      <Lazy module={import('./DamagedGames.svelte')}>
        {#snippet children(DamagedGames)}<DamagedGames tables={unreadable} />{/snippet}
      </Lazy>
    {/if}
    <TableList title={t('Games under way')} tables={underWay} {you} most={4} />
    <TableList title={t('Finished')} tables={finished} {you} most={2} />
  </div>
</Page>

{#if showing === 'you'}
  <Lazy module={import('../frame/you/YouDialog.svelte')}>
    {#snippet children(YouDialog)}<YouDialog onclose={close} />{/snippet}
  </Lazy>
{:else if showing === 'settings'}
  <Lazy module={import('./SettingsDialog.svelte')}>
    {#snippet children(SettingsDialog)}
      <SettingsDialog {house} onyou={() => (showing = 'you')} onclose={close} />
    {/snippet}
  </Lazy>
{:else if showing === 'more'}
  <Lazy module={import('./MoreDialog.svelte')}>
    {#snippet children(MoreDialog)}<MoreDialog owner={lobby.owner} onclose={close} />{/snippet}
  </Lazy>
{/if}

<style>
  .home {
    gap: 1rem;
  }
  .quick:empty {
    display: none;
  }
  nav {
    grid-template-columns: none;
    grid-auto-columns: minmax(min-content, 1fr);
    grid-auto-flow: column;
    gap: 0.4rem;
    font-size: clamp(0.75rem, 3.6vw, 1rem);
  }
</style>
