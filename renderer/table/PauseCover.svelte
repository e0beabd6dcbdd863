<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { Pause as Why } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import Button from '../ui/Button.svelte';

  /** Covers its parent, so that nobody thinks on stopped time. */
  const { pause, onresume }: { pause: Why; onresume?: (() => void) | undefined } = $props();

  const host = useHost();
  const isOwn = $derived(onresume !== undefined && pause.why === 'asked' && pause.by === host.view?.house.you.name);

  const REASONS = {
    restart: 'Tilehouse was restarted, and the game is just as you left it.',
    sleep: 'The computer went to sleep. Nobody has lost any time.',
    'nobody-here': 'Everyone had left the table, so the clock was stopped.',
  };
</script>

<section class="overlay felt-message" aria-label="Paused">
  <Pause size="2.5em" />
  <h2>Paused</h2>
  <p>
    {#if isOwn}The game waits until you are ready.{:else}{pause.why === 'asked'
        ? `${pause.by} paused the game.`
        : REASONS[pause.why]}{/if}
  </p>
  {#if onresume}<Button look="primary" icon={Play} onclick={onresume}>Resume</Button>{/if}
</section>

<style>
  section {
    z-index: 3;
    justify-items: center;
    gap: 0.6em;
    padding: 1em;
  }
  h2 {
    font-size: 1.75em;
  }
</style>
