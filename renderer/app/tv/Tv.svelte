<script lang="ts">
  import { untrack } from 'svelte';
  import { bananagramsOnDisplay } from '../../bananagrams/on-display.ts';
  import { companionOnDisplay } from '../../companion/on-display.ts';
  import Display from '../../display/Display.svelte';
  import { moveFocus } from '../../display/remote.ts';
  import LanguageButtons from '../../frame/LanguageButtons.svelte';
  import MessageScreen from '../../frame/MessageScreen.svelte';
  import Reactions from '../../frame/reactions/Reactions.svelte';
  import { OWN_HOUSE } from '../../link/endpoint.ts';
  import { HostClient, provideHost } from '../../link/host-client.svelte.ts';
  import { currentRoute, takeCredentials } from '../../link/route.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import { scorekeeperOnDisplay } from '../../scorekeeper/on-display.ts';
  import { scrabbleOnDisplay } from '../../scrabble/on-display.ts';
  import { provideGamesOnDisplay, type GamesOnDisplay } from '../../table/game-page.ts';
  import Button from '../../ui/Button.svelte';
  import { applyPreferences, preferences } from '../../ui/preferences.svelte.ts';
  import { guardSecondPresses } from '../../ui/second-press.ts';
  import { unlockAudio } from '../../ui/sounds.ts';
  import Disconnected from '../Disconnected.svelte';
  import SeedLabel from '../SeedLabel.svelte';
  import CodeKeys from './CodeKeys.svelte';

  /** The display alone, for browsers too old for the rest of the app. */
  const host = provideHost(new HostClient(OWN_HOUSE));
  provideGamesOnDisplay({
    scrabble: scrabbleOnDisplay,
    bananagrams: bananagramsOnDisplay,
    scorekeeper: scorekeeperOnDisplay,
    companion: companionOnDisplay,
  } satisfies Record<keyof GamesOnDisplay, unknown> as unknown as GamesOnDisplay);
  const problem = $derived(host.lastingProblem);
  const isShowing = $derived(!problem && host.view !== null);
  const reactions = $derived((host.online && preferences.reactions && host.view?.reactions) || []);

  $effect.pre(applyPreferences);
  $effect(guardSecondPresses);

  $effect(() => {
    untrack(() => {
      host.watch({ at: 'display' });
      host.connect(takeCredentials());
    });
    return () => host.close();
  });

  // Every other screen is in the other build.
  $effect(() => {
    if (currentRoute().screen.name !== 'display') location.reload();
  });

  // The messages were drawn for a phone, and here they are read from a sofa.
  $effect(() => {
    document.documentElement.style.fontSize = isShowing ? '' : 'max(1rem, 2.5vmin)';
  });
</script>

<svelte:window onpointerup={unlockAudio} onkeydown={unlockAudio} onhashchange={() => host.connect(takeCredentials())} />
<svelte:document onkeydown={moveFocus} />

<svelte:boundary onerror={(error) => reportError(error)}>
  {#if problem}
    <Disconnected {problem}>
      {#snippet keys(code, onchange)}<CodeKeys {code} {onchange} />{/snippet}
    </Disconnected>
    <aside class="card"><LanguageButtons /></aside>
  {:else if isShowing}
    <Display />
    <SeedLabel table={host.view?.table} />
    {#if reactions.length > 0}<Reactions {reactions} onDisplay />{/if}
  {:else}
    <MessageScreen title={t('Knocking…')} />
  {/if}
  {#snippet failed()}
    <MessageScreen title={t('This screen cannot be shown')}>
      <Button look="primary" onclick={() => location.reload()}>{t('Reload')}</Button>
    </MessageScreen>
  {/snippet}
</svelte:boundary>

<style>
  aside {
    width: max-content;
    max-width: 96vw;
    margin: 0 auto 1rem;
    padding: 0.5rem;
  }
  @media (min-aspect-ratio: 3/2) {
    aside {
      position: fixed;
      right: 1rem;
      bottom: 0;
    }
  }
</style>
