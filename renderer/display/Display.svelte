<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Maximize from '@lucide/svelte/icons/maximize';
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import MessageCircleOff from '@lucide/svelte/icons/message-circle-off';
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeOff from '@lucide/svelte/icons/volume-off';
  import { onMount } from 'svelte';
  import type { TableId } from '../../shared/protocol/views.ts';
  import LanguageButtons from '../frame/LanguageButtons.svelte';
  import SeatRequests from '../frame/seats/SeatRequests.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Banner from '../ui/Banner.svelte';
  import { preferences } from '../ui/preferences.svelte.ts';
  import { unlockAudio } from '../ui/sounds.ts';
  import { keepScreenOn } from '../ui/wake-lock.svelte.ts';
  import GameDisplay from './GameDisplay.svelte';
  import JoinScreen from './JoinScreen.svelte';
  import Overview from './Overview.svelte';
  import { restFocus } from './remote.ts';

  /** The house for a TV. The host sends only what is public, and chooses the table until the room picks one. */
  const host = useHost();
  const view = $derived(host.view);
  const hasSeveral = $derived((view?.display?.games.length ?? 0) > 1);
  const isPicked = $derived(view?.display?.picked === true);
  let showsLanguages = $state(false);
  let fullScreen = $state<Element | null>(null);

  keepScreenOn();

  const pick = (table?: TableId): void => host.watch({ at: 'display', table });

  function toggleSound(): void {
    preferences.sound = !preferences.sound;
    unlockAudio();
  }

  /** The buttons are in the way of the show, so they fade once nobody has moved a pointer or pressed a key for a while. */
  const IN_USE_MS = 5000;
  let isInUse = $state(true);
  let timer: ReturnType<typeof setTimeout> | undefined;
  function noteUse(): void {
    isInUse = true;
    clearTimeout(timer);
    timer = setTimeout(() => {
      isInUse = showsLanguages = false;
      restFocus();
    }, IN_USE_MS);
  }
  onMount(() => {
    noteUse();
    return () => clearTimeout(timer);
  });
</script>

<svelte:document
  bind:fullscreenElement={fullScreen}
  onpointermove={noteUse}
  onpointerdown={noteUse}
  onkeydown={noteUse}
/>

<main>
  {#if view?.display && hasSeveral && !isPicked}
    <Overview display={view.display} house={view.house} onpick={pick} />
  {:else if view?.table?.game && view.table.viewer === null}
    {#key view.table.id}<GameDisplay table={view.table} />{/key}
  {:else if view?.lobby}
    <JoinScreen house={view.house} lobby={view.lobby} table={view.table} />
  {/if}
</main>
<div class={['corner', { idle: !isInUse }]}>
  {#if !host.online}<Banner label={t('Connection')}>{t('Reconnecting…')}</Banner>{/if}
  <SeatRequests />
  {#if isPicked && view?.display?.games.some(({ id }) => id !== view.table?.id)}
    <button class="card" onclick={() => pick()}><LayoutGrid size="1.2em" /> {t('All tables')}</button>
  {/if}
  {#if showsLanguages}<div class="card languages"><LanguageButtons /></div>{/if}
  <button
    class="card"
    aria-label={t('Language')}
    aria-expanded={showsLanguages}
    onclick={() => (showsLanguages = !showsLanguages)}
  >
    <Languages size="1.2em" />
  </button>
  <button
    class="card"
    aria-label={t('Mute reactions')}
    aria-pressed={!preferences.reactions}
    onclick={() => (preferences.reactions = !preferences.reactions)}
  >
    {#if preferences.reactions}<MessageCircle size="1.2em" />{:else}<MessageCircleOff size="1.2em" />{/if}
  </button>
  <button class="card" aria-label={t('Mute sounds')} aria-pressed={!preferences.sound} onclick={toggleSound}>
    {#if preferences.sound}<Volume2 size="1.2em" />{:else}<VolumeOff size="1.2em" />{/if}
  </button>
  {#if !fullScreen && document.fullscreenEnabled}
    <button
      class="card"
      aria-label={t('Full screen')}
      onclick={() => void document.documentElement.requestFullscreen()}
    >
      <Maximize size="1.2em" />
    </button>
  {/if}
</div>

<style>
  /* Everything is sized in ems of the screen, so 720p and 4K look alike from the sofa. A 16:9 screen is 55 by 30. */
  main {
    position: fixed;
    inset: 3vmin;
    font-size: min(3.1vmin, 1.75vmax);
  }
  .corner {
    position: fixed;
    right: 1vmin;
    bottom: 1vmin;
    z-index: 6;
    display: flex;
    gap: 0.5em;
    font-size: max(1rem, 2.4vmin);
  }
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0.4em 0.6em;
    font-weight: 800;
  }
  .languages {
    position: absolute;
    right: 0;
    bottom: calc(100% + 0.5em);
    width: max-content;
    max-width: 98vw;
    padding: 0.5em;
  }
  button:focus-visible,
  .languages :global(:focus-visible) {
    outline: 0.2em solid var(--focus);
  }
  .idle button:not(:focus-visible) {
    opacity: 0;
  }
</style>
