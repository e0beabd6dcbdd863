<script lang="ts">
  import { untrack } from 'svelte';
  import MeaningDialog from '../dictionary/MeaningDialog.svelte';
  import MessageScreen from '../frame/MessageScreen.svelte';
  import Welcome from '../frame/you/Welcome.svelte';
  import Home from '../home/Home.svelte';
  import { provideHost, type HostClient } from '../link/host-client.svelte.ts';
  import { currentRoute, goHome, takeCredentials } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Setup from '../setup/Setup.svelte';
  import { useGames } from '../table/game-page.ts';
  import { openTable } from '../table/open-table.ts';
  import Button from '../ui/Button.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { preferences } from '../ui/preferences.svelte.ts';
  import { notify } from '../ui/notice.svelte.ts';
  import ConfirmDialog from './ConfirmDialog.svelte';
  import Disconnected from './Disconnected.svelte';
  import GameScreen from './GameScreen.svelte';
  import LazySection from './LazySection.svelte';
  import SeedLabel from './SeedLabel.svelte';

  /** Every screen of one house: our own, or one that we are visiting. */
  const props: { host: HostClient } = $props();
  const host = provideHost(untrack(() => props.host));
  const games = useGames();
  const { screen } = $derived(currentRoute());
  const house = $derived(host.view?.house);
  const table = $derived(host.view?.table);
  const reactions = $derived((host.online && preferences.reactions && host.view?.reactions) || []);
  const isNamed = $derived(Boolean(house?.you.name));

  $effect.pre(() => {
    if (screen.name === 'table') host.watch({ at: 'table', table: screen.id });
    // The clock judges words too, and like the judge it must keep the computer's screen lit.
    else if (screen.name === 'clock') host.watch({ at: 'judge' });
    else host.watch({ at: screen.name === 'display' || screen.name === 'judge' ? screen.name : 'home' });
  });

  $effect(() => {
    untrack(() => host.connect(takeCredentials()));
    return () => host.close();
  });

  $effect(() => {
    if (screen.name !== 'new' || !isNamed) return;
    const kind = Object.values(games).find(({ kind }) => kind === screen.kind)?.kind;
    untrack(() => {
      goHome('replace');
      if (kind) void openTable(host, { kind });
    });
  });

  // At a new address the browser has forgotten its settings, and only the house remembers.
  const needsLargeLetters = $derived(house?.you.largeLetters === true);
  $effect(() => {
    if (needsLargeLetters) preferences.largeLetters = true;
  });

  const isNewHouse = $derived(host.view?.lobby?.owner?.unchosen !== undefined);
  $effect(() => {
    if (!isNewHouse) return;
    void import('./new-house.ts').then(({ suitHouseToOwner }) => suitHouseToOwner(host));
  });

  // A guest's device gets in by its token, whatever link it opened.
  const isOldOwnerLink = $derived(host.cameAsOwner && host.online && house?.you.owner === false);
  $effect(() => {
    if (isOldOwnerLink)
      untrack(() =>
        notify(
          t('That owner’s link is out of date. Open the new one, which Tilehouse printed when it last started.'),
          'refusal',
        ),
      );
  });
</script>

<svelte:window onhashchange={() => host.connect(takeCredentials())} />

<!-- The clock with no sheet comes first, because it runs on when the host is gone. -->
{#if screen.name === 'clock'}
  <Lazy module={import('../scorekeeper/clock/ClockOnly.svelte')}>
    {#snippet children(ClockOnly)}<ClockOnly />{/snippet}
  </Lazy>
{:else if host.lastingProblem}
  <Disconnected problem={host.lastingProblem} />
{:else if !house}
  <MessageScreen title={t('Knocking…')} />
{:else if screen.name === 'display'}
  <Lazy module={import('../display/Display.svelte')}>
    {#snippet children(Display)}<Display />{/snippet}
  </Lazy>
{:else if screen.name === 'judge'}
  <Lazy module={import('../judge/Judge.svelte')}>
    {#snippet children(Judge)}<Judge />{/snippet}
  </Lazy>
{:else if !isNamed}
  <Welcome {house} />
{:else if screen.name === 'table'}
  {#key screen.id}
    {#if host.view?.watching !== screen.id}
      <MessageScreen title={t('Opening the table…')} />
    {:else if !table}
      <MessageScreen title={t('That game is no longer here')}>
        <Button look="primary" onclick={() => goHome()}>{t('Home')}</Button>
      </MessageScreen>
    {:else if table.status === 'gathering'}
      <Setup {table} />
    {:else}
      <GameScreen {table} />
    {/if}
  {/key}
{:else if screen.name === 'section'}
  <LazySection section={screen.section} rest={screen.rest} />
{:else if host.view?.lobby}
  <Home {house} lobby={host.view.lobby} />
  {#if screen.name === 'invite'}
    <Lazy module={import('../frame/InviteDialog.svelte')}>
      {#snippet children(InviteDialog)}<InviteDialog onclose={() => goHome('replace')} />{/snippet}
    </Lazy>
  {/if}
{:else}
  <MessageScreen title={t('On the way home…')} />
{/if}
{#if reactions.length > 0}
  {#await import('../frame/reactions/Reactions.svelte') then { default: Reactions }}
    <Reactions {reactions} onDisplay={screen.name === 'display'} />
  {:catch}
    <!-- Nothing is lost by missing one. -->
  {/await}
{/if}
<MeaningDialog />
<ConfirmDialog />
<SeedLabel {table} />
