<script lang="ts">
  import MessageScreen from '../frame/MessageScreen.svelte';
  import { OWN_HOUSE } from '../link/endpoint.ts';
  import { HostClient } from '../link/host-client.svelte.ts';
  import { currentRoute } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { provideGames, provideGamesOnDisplay } from '../table/game-page.ts';
  import Button from '../ui/Button.svelte';
  import { applyPreferences } from '../ui/preferences.svelte.ts';
  import { guardSecondPresses } from '../ui/second-press.ts';
  import { unlockAudio } from '../ui/sounds.ts';
  import { GAME_PAGES } from './games.ts';
  import Router from './Router.svelte';

  const { visiting } = $derived(currentRoute());
  provideGames(GAME_PAGES);
  provideGamesOnDisplay(GAME_PAGES);
  $effect.pre(applyPreferences);
  $effect(guardSecondPresses);
</script>

<svelte:window onpointerup={unlockAudio} onkeydown={unlockAudio} />

{#key visiting}
  <svelte:boundary onerror={(error) => reportError(error)}>
    {#if visiting === null}
      <Router host={new HostClient(OWN_HOUSE)} />
    {:else}
      {#await import('../link/visit.ts') then { relayEndpoint }}
        <Router host={new HostClient(relayEndpoint(visiting))} />
      {:catch}
        {@render crashed()}
      {/await}
    {/if}
    {#snippet failed()}{@render crashed()}{/snippet}
  </svelte:boundary>
{/key}

{#snippet crashed()}
  <MessageScreen title={t('This screen cannot be shown')}>
    <p class="soft">{t('Every move that the host has had is saved.')}</p>
    <Button look="primary" onclick={() => location.assign('/')}>{t('Start again from home')}</Button>
  </MessageScreen>
{/snippet}
