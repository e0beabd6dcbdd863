<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { Pause as Why } from '../../shared/protocol/views.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';

  /** Covers its parent, so that nobody thinks on stopped time. */
  const { pause, onresume }: { pause: Why; onresume?: (() => void) | undefined } = $props();

  const host = useHost();

  const REASONS = {
    restart: t('Tilehouse was restarted, and the game is just as you left it.'),
    sleep: t('The computer went to sleep. Nobody has lost any time.'),
    'nobody-here': t('Everyone had left the table, so the clock was stopped.'),
  };
  const reason = $derived.by(() => {
    if (pause.why !== 'asked') return REASONS[pause.why];
    const isOwn = onresume !== undefined && pause.by === host.view?.house.you.name;
    return isOwn ? t('The game waits until you are ready.') : t('{name} paused the game.', { name: pause.by });
  });
</script>

<section class="overlay felt-message" aria-label={t('Paused')}>
  <Pause size="2.5em" />
  <h2>{t('Paused')}</h2>
  <p>{reason}</p>
  {#if onresume}<Button look="primary" icon={Play} onclick={onresume}>{t('Resume')}</Button>{/if}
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
