<script lang="ts">
  import { untrack } from 'svelte';
  import MeaningDialog from '../dictionary/MeaningDialog.svelte';
  import InviteDialog from '../frame/InviteDialog.svelte';
  import MessageScreen from '../frame/MessageScreen.svelte';
  import NameForm from '../frame/NameForm.svelte';
  import Home from '../home/Home.svelte';
  import { openTable } from '../home/open-table.ts';
  import { provideHost, type HostClient } from '../link/host-client.svelte.ts';
  import { currentRoute, goHome, takeCredentials } from '../link/route.svelte.ts';
  import ConfirmDialog from '../ui/ConfirmDialog.svelte';
  import { KINDS } from '../ui/game-names.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Disconnected from './Disconnected.svelte';
  import LazySection from './LazySection.svelte';
  import SeedMark from './SeedMark.svelte';
  import TableScreen from './TableScreen.svelte';

  /** Every screen of one house: our own, or one that we are visiting. */
  const props: { host: HostClient } = $props();
  const host = provideHost(untrack(() => props.host));
  const { screen } = $derived(currentRoute());
  const house = $derived(host.view?.house);
  const isNamed = $derived(Boolean(house?.you.name));

  $effect.pre(() => {
    if (screen.name === 'table') host.watch({ at: 'table', table: screen.id });
    else host.watch({ at: screen.name === 'display' || screen.name === 'judge' ? screen.name : 'home' });
  });

  $effect(() => {
    untrack(() => host.connect(takeCredentials()));
    return () => host.close();
  });

  $effect(() => {
    if (screen.name !== 'new' || !isNamed) return;
    const kind = KINDS.find((known) => known === screen.kind);
    untrack(() => {
      goHome(host.endpoint, 'replace');
      if (kind) void openTable(host, kind);
    });
  });

  // These pass in a moment, and the game stays on screen meanwhile.
  const isBlip = $derived(house !== undefined && ['too-fast', 'too-slow', 'no-answer'].includes(host.problem ?? ''));
</script>

<svelte:window onhashchange={() => host.connect(takeCredentials())} />

{#if host.problem && !isBlip}
  <Disconnected obstacle={host.problem} />
{:else if !house}
  <MessageScreen title="Knocking…" />
{:else if screen.name === 'display'}
  <Lazy module={import('../display/Display.svelte')}>
    {#snippet children(Display)}<Display />{/snippet}
  </Lazy>
{:else if screen.name === 'judge'}
  <Lazy module={import('../judge/Judge.svelte')}>
    {#snippet children(Judge)}<Judge />{/snippet}
  </Lazy>
{:else if !isNamed}
  <MessageScreen title={house.you.owner ? 'Welcome!' : `Welcome to ${house.name}`}>
    <p class="soft">What should the table call you?</p>
    <NameForm
      label="Your name"
      button="Let’s play"
      people={host.view?.lobby?.household}
      onname={(name) => void host.send({ type: 'rename', name })}
    />
  </MessageScreen>
{:else if screen.name === 'table'}
  {#key screen.id}<TableScreen id={screen.id} />{/key}
{:else if screen.name === 'section'}
  <LazySection section={screen.section} rest={screen.rest} />
{:else if host.view?.lobby}
  <Home {house} lobby={host.view.lobby} />
  {#if screen.name === 'invite'}<InviteDialog onclose={() => goHome(host.endpoint, 'replace')} />{/if}
{:else}
  <MessageScreen title="On the way home…" />
{/if}
<MeaningDialog />
<ConfirmDialog />
<SeedMark seed={host.view?.table?.seed ?? null} />
