<script lang="ts">
  import Tile from '../../board/Tile.svelte';
  import { t } from '../../locale/messages.ts';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import { playSound } from '../../ui/sounds.ts';

  /** Over its parent, in the seconds before Split. */
  const { msLeft }: { msLeft: number } = $props();
  const seconds = $derived(Math.max(Math.ceil(msLeft / 1000), 1));
  onChange(
    () => seconds,
    () => playSound('tile'),
  );
</script>

<div class="overlay felt-message" role="timer" aria-label={t('Until Split')}>
  <p>{t('Get ready to Split')}</p>
  {#key seconds}<strong><Tile face={String(seconds)} /></strong>{/key}
</div>

<style>
  div {
    justify-items: center;
    gap: 0.5em;
    font-size: 1.4em;
    font-weight: 900;
  }
  strong {
    font-size: 5.5em;
    animation: drop-in 0.4s var(--settle);
  }
</style>
