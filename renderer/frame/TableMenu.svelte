<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import BookPlus from '@lucide/svelte/icons/book-plus';
  import Bot from '@lucide/svelte/icons/bot';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import House from '@lucide/svelte/icons/house';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Menu from '@lucide/svelte/icons/menu';
  import Pause from '@lucide/svelte/icons/pause';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Share from '@lucide/svelte/icons/share';
  import Users from '@lucide/svelte/icons/users';
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { useHost } from '../link/host-client.svelte.ts';
  import { goHome } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { listName } from '../locale/names.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import { levelOf, useGames } from '../table/game-page.ts';
  import SeatClaims from '../table/SeatClaims.svelte';
  import { hasSeveralPeople, mayClaim } from '../table/seats.ts';
  import WordVote from '../table/WordVote.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Choice from '../ui/form/Choice.svelte';
  import { listed } from '../ui/format.ts';
  import Lazy from '../ui/Lazy.svelte';
  import { preferences } from '../ui/preferences.svelte.ts';
  import GuideDialog from './guide/GuideDialog.svelte';
  import Preferences from './Preferences.svelte';

  /** Buttons of a game's own. `closeAnd` closes the menu before it acts. */
  type Buttons = Snippet<[closeAnd: (act: () => void) => () => void]>;

  interface Props {
    client: Pick<TableClient, 'table' | 'seats' | 'pause' | 'proposeWord'>;
    /** Who speaks for this device, where it has more than one seat. */
    seat?: number | undefined;
    /** The one or two that are wanted most. */
    children?: Buttons;
    /** The rest, one level down. */
    more?: Buttons;
    /** The ways to take the game away: as a file, on paper or as a picture. */
    share?: Snippet;
  }

  const { client, seat, children, more, share }: Props = $props();
  const { table } = $derived(client);
  const host = useHost();
  const games = useGames();
  const page = $derived(games[table.kind]);
  let showing = $state<
    'menu' | 'more' | 'share' | 'claim' | 'hand-over' | 'invite' | 'guests' | 'word' | 'rules' | 'keys' | null
  >(null);
  const isPlaying = $derived(table.status === 'playing' && (client.seats.length > 0 || page.isTableside));
  const isRunning = $derived(isPlaying && !table.pause);
  // A page cannot ask whether there is a keyboard. A mouse or a trackpad comes with one.
  const hasKeys = new MediaQuery('any-pointer: fine');

  const canClaim = $derived(
    table.status === 'playing' &&
      !page.isTableside &&
      table.seats.some((card) => mayClaim(card, host.view?.house.you.id)),
  );
  // The last person cannot hand over, as computers do not play to an empty table.
  const replaceable = $derived(
    isPlaying && table.levels.length > 0 && hasSeveralPeople(table)
      ? table.seats.flatMap(({ here }, seat) => (!here || client.seats.includes(seat) ? seat : []))
      : [],
  );
  let chosenLevel = $state<string>();
  const level = $derived(chosenLevel ?? page.computers?.usualLevel ?? '');

  const close = (): void => void (showing = null);
  const closeAnd = (act: () => void) => (): void => {
    close();
    act();
  };

  function open(): void {
    chosenLevel = undefined;
    showing = 'menu';
  }

  function handOver(seat: number): void {
    void host.send({ type: 'hand-to-computer', table: table.id, seat, level });
  }
</script>

<Button icon={Menu} label={t('Menu')} onclick={open} />

{#if showing === 'menu'}
  <Dialog title={t('Menu')} onclose={close}>
    {#if host.view?.reactions && preferences.reactions && table.seats.length > 1}
      <div class="reactions">
        <Lazy module={import('./reactions/ReactionBar.svelte')}>
          {#snippet children(ReactionBar)}<ReactionBar onsent={close} />{/snippet}
        </Lazy>
      </div>
    {/if}
    <div class="big-buttons">
      <Button icon={House} onclick={closeAnd(goHome)}>{t('Home')}</Button>
      {#if isRunning}<Button icon={Pause} onclick={closeAnd(() => client.pause())}>{t('Pause')}</Button>{/if}
      {@render children?.(closeAnd)}
      <Button icon={ScrollText} onclick={() => (showing = 'rules')}>{t('Rules')}</Button>
      {#if share}<Button icon={Share} onclick={() => (showing = 'share')}>{t('Share')}</Button>{/if}
      <Button icon={Ellipsis} onclick={() => (showing = 'more')}>{t('More')}</Button>
    </div>
    <p class="small soft">{t('Every move is saved as it is made.')}</p>
  </Dialog>
{:else if showing === 'more'}
  <Dialog title={t('More')} onclose={close}>
    <div class="big-buttons">
      <Button icon={QrCode} onclick={() => (showing = 'invite')}>{t('Invite')}</Button>
      {#if host.view?.house.you.owner}
        <Button icon={Users} onclick={() => (showing = 'guests')}>{t('Guests')}</Button>
      {/if}
      {#if isRunning}<Button icon={BookPlus} onclick={() => (showing = 'word')}>{t('Add a word')}</Button>{/if}
      {#if hasKeys.current}<Button icon={Keyboard} onclick={() => (showing = 'keys')}>{t('Keys')}</Button>{/if}
      {#if canClaim}<Button icon={Armchair} onclick={() => (showing = 'claim')}>{t('Move a seat here')}</Button>{/if}
      {#if replaceable.length > 0}
        <Button icon={Bot} onclick={() => (showing = 'hand-over')}>{t('Let a computer take over')}</Button>
      {/if}
      {@render more?.(closeAnd)}
    </div>
    <Preferences />
    <p class="small soft">
      {t('Words: {words}.', { words: listed([listName(table.words.name), ...table.votedWords]) })}
    </p>
  </Dialog>
{:else if showing === 'share'}
  <Dialog title={t('Share')} onclose={close}>{@render share?.()}</Dialog>
{:else if showing === 'claim'}
  <Dialog title={t('Move a seat to this device')} onclose={close}><SeatClaims {table} onclaim={close} /></Dialog>
{:else if showing === 'hand-over'}
  <Dialog title={t('Let a computer take over')} onclose={close}>
    <Choice
      label={t('Level')}
      value={level}
      choices={table.levels.map((id) => [id, levelOf(page, id).title])}
      onchange={(id) => (chosenLevel = id)}
    />
    {#each replaceable as seat (seat)}
      <Button icon={Bot} onclick={closeAnd(() => handOver(seat))}>
        {t('Play for {name}', { name: table.seats[seat]?.name ?? '' })}
      </Button>
    {/each}
  </Dialog>
{:else if showing === 'invite'}
  <Lazy module={import('./InviteDialog.svelte')}>
    {#snippet children(InviteDialog)}<InviteDialog onclose={close} />{/snippet}
  </Lazy>
{:else if showing === 'guests'}
  <Dialog title={t('Guests')} onclose={close}>
    <Lazy module={import('./seats/Guests.svelte')}>{#snippet children(Guests)}<Guests />{/snippet}</Lazy>
  </Dialog>
{:else if showing === 'word'}
  <WordVote {client} {seat} onclose={close} />
{:else if showing}
  <GuideDialog {table} topic={showing} onclose={close} />
{/if}

<style>
  /* Its room is kept, so that the buttons do not move when it arrives. */
  .reactions {
    min-height: 3.6rem;
  }
</style>
